// What the two gates share: the graph without hidden quotes, and without prose that retells what is out.
import type { Range } from "../../protocol/facts/session.ts";
import { addTo } from "../../protocol/graph/lookup.ts";
import { isHidden } from "../../protocol/graph/status.ts";
import type { Claim, Evidence, Graph, Proposal } from "../../protocol/graph/types.ts";
import { reportsOn } from "../../protocol/graph/where-we-stand.ts";
import { Mask } from "./mask.ts";
import type { Withheld } from "./withheld.ts";

/** Hidden claims keep their id, type and place. `title` is the canvas's own, or empty. */
export function redact(graph: Graph, title: string, withheld: Withheld): Graph {
  const masks = masksOf(graph, withheld);
  const unlessRetold = (text: string): string => (withheld.isRetoldIn(text) ? "" : text);
  const claims = graph.claims.flatMap((claim): Claim[] => {
    if (isHidden(claim)) return [emptied(claim)];
    const shown = redactClaim(claim, graph, masks, withheld);
    if (shown.evidence.length > 0 || !withheld.isRetoldIn(shown.text)) return [shown];
    // The model's wording may tell more than the proposal that it rests on.
    return shown.proposals.slice(0, 1).map(({ quote }) => ({ ...shown, text: quote }));
  });

  return withOnly(claims, {
    ...graph,
    title: withheld.isTakenOutIn(title) ? "" : title,
    overview: unlessRetold(graph.overview),
    turns: graph.turns.map((turn) => {
      const mask = masks.get(turn.id);
      return mask ? { ...turn, userText: mask.text } : turn;
    }),
    topics: graph.topics.map((topic) => ({
      ...topic,
      title: unlessRetold(topic.title),
      question: unlessRetold(topic.question ?? "") || undefined,
    })),
  });
}

/** The graph with these claims, and no reference to any other. */
export function withOnly(claims: Claim[], graph: Graph): Graph {
  if (claims.length === graph.claims.length) return { ...graph, claims };
  const ids = new Set(claims.map(({ id }) => id));
  const stays = (id: string): boolean => ids.has(id);
  return {
    ...graph,
    claims: claims.map((claim) => ({
      ...claim,
      successorId: stays(claim.successorId ?? "") ? claim.successorId : undefined,
      answerIds: claim.answerIds.filter(stays),
      reports: claim.reports.filter(({ claimId }) => claimId === undefined || stays(claimId)),
      fallenPremiseIds: claim.fallenPremiseIds.filter(stays),
    })),
    relations: graph.relations.filter(
      ({ fromId, toId, fromTopic, toTopic }) =>
        (fromTopic || stays(fromId)) && (toTopic || stays(toId)),
    ),
  };
}

/** An unnamed canvas goes by the first topic that still has a name. */
export function withStandInTitle(graph: Graph): Graph {
  return { ...graph, title: graph.title || (graph.topics.find(({ title }) => title)?.title ?? "") };
}

/** Words that a shown claim quotes too stay, unless they would give the hidden one away. */
function masksOf({ turns, claims }: Graph, withheld: Withheld): Map<string, Mask> {
  const { hiddenRanges } = withheld;
  if (hiddenRanges.size === 0) return new Map();
  const spared = new Map<string, Range[]>();
  for (const { turnId, start, end, quote } of claims.flatMap((claim) =>
    isHidden(claim) ? [] : claim.evidence,
  )) {
    if (hiddenRanges.has(turnId) && !withheld.isRetoldIn(quote))
      addTo(spared, turnId, [start, end]);
  }
  return new Map(
    turns
      .filter(({ id }) => hiddenRanges.has(id))
      .map(({ id, userText }) => [id, new Mask(userText, hiddenRanges.get(id), spared.get(id))]),
  );
}

function emptied(claim: Claim): Claim {
  return {
    ...claim,
    text: "",
    owner: undefined,
    due: undefined,
    evidence: [],
    proposals: [],
    reports: [],
    earlierWordings: [],
    statusEvidence: undefined,
  };
}

function redactClaim(
  claim: Claim,
  graph: Graph,
  masks: Map<string, Mask>,
  withheld: Withheld,
): Claim {
  const { earlierWordings, proposals, reports, owner } = claim;
  if (masks.size + earlierWordings.length + proposals.length + reports.length === 0 && !owner)
    return claim;
  const mayLeave = ({ quote }: Proposal): boolean => !withheld.isTakenOutIn(quote);
  const redactQuote = (evidence: Evidence): Evidence => {
    const mask = masks.get(evidence.turnId);
    const [start, end] = mask?.moved([evidence.start, evidence.end]) ?? [
      evidence.start,
      evidence.end,
    ];
    const { earlierWording: wording } = evidence;
    return {
      ...evidence,
      start,
      end,
      quote: mask?.text.slice(start, end) ?? evidence.quote,
      earlierWording: wording && withheld.isRetoldIn(wording) ? "…" : wording,
    };
  };
  const evidence = claim.evidence.map(redactQuote);
  return {
    ...claim,
    text:
      evidence[claim.evidence.findIndex(({ quote }) => quote === claim.text)]?.quote ?? claim.text,
    // Two quotes from inside one gap have become the same.
    evidence: [
      ...new Map(
        evidence.map((each) => [`${each.turnId} ${each.start} ${each.end}`, each]),
      ).values(),
    ],
    owner: owner && !withheld.isRetoldIn(owner) ? owner : undefined,
    proposals: proposals.filter(mayLeave),
    reports: reportsOn(graph, claim).filter(mayLeave),
    earlierWordings: earlierWordings.filter((wording) => !withheld.isRetoldIn(wording)),
    statusEvidence: claim.statusEvidence && redactQuote(claim.statusEvidence),
  };
}
