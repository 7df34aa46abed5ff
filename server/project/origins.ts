// When, and in which words, the user said what a claim is, and what became of it.
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { decidingOf, isDecision } from "../../protocol/graph/decisions.ts";
import type { Origin } from "../../protocol/graph/elsewhere.ts";
import type { Claim, Evidence, Graph } from "../../protocol/graph/graph.ts";
import { lineOf } from "../../protocol/graph/parts.ts";

/** Without its canvas, which a digest names once. */
export type Saying = Pick<Origin, "turnId" | "at" | "quote">;

export function sayingIn(graph: Graph, turnNumber: number, evidence?: Evidence): Saying {
  const turn = graph.lookup.turns.get(evidence?.turnNumber ?? turnNumber);
  return { turnId: turn?.id, at: turn?.at || graph.updatedAt, quote: evidence?.quote ?? "" };
}

/** A decision's deciding words, or the first for its present wording. A part may have only its whole's. */
export function sayingOf(graph: Graph, claim: Claim): Saying {
  const [own = claim] = isDecision(claim)
    ? lineOf(claim, graph.lookup.claims).filter(({ evidence }) => evidence.length > 0)
    : [];
  const { turnNumber, quote, at } = decidingOf(graph, own);
  const first = own.evidence.find(({ earlierWording }) => earlierWording === undefined);
  const said = sayingIn(
    graph,
    own.proposals[0]?.turnNumber ?? turnNumber,
    quote ?? first ?? own.evidence[0],
  );
  return at && isDecision(claim) ? { ...said, at } : said;
}

/** The whole that took it along in its fall, or else the claim itself. */
function fallingWith(graph: Graph, claim: Claim): Claim {
  const whole = graph.lookup.claims.get(claim.fellWithId ?? "");
  return whole ? fallingWith(graph, whole) : claim;
}

/** What gave it its status here. Undefined if nothing did, or another canvas did. */
export function settlingOf(graph: Graph, part: Claim): Saying | undefined {
  const { claims, relationsByEnd } = graph.lookup;
  const claim = fallingWith(graph, part);
  if (claim.settledIn) return undefined;
  const byId = claim.successorId ?? claim.answerIds.at(-1);
  const link = relationsByEnd
    .get(claim.id)
    ?.findLast(
      ({ fromId, toId, type }) =>
        toId === claim.id && (type === "answers" || (type === "supersedes" && fromId === byId)),
    );
  const mendedAt = claim.mends.findLast(({ operation }) => operation.op === "set_status")?.at;
  // A guest's words are its own canvas's, so a return to one has only those of its status.
  if (byId !== undefined && link && !claims.get(link.fromId)?.home) {
    const there = claims
      .get(link.fromId)
      ?.evidence.filter((each) => each.turnNumber === link.turnNumber);
    const words = there?.find(({ start }) => start === link.quoteStart) ?? there?.[0];
    return link.mendedAt
      ? { at: link.mendedAt, quote: "" }
      : sayingIn(graph, link.turnNumber, words);
  }
  if (claim.statusEvidence) return sayingIn(graph, 0, claim.statusEvidence);
  if (mendedAt) return { at: mendedAt, quote: "" };
  return claim.status !== "active" ? sayingIn(graph, claim.lastTurn) : undefined;
}

/** Where another canvas settled it, or the whole that it fell with. */
export function settledElsewhere(graph: Graph, claim: Claim): Origin | undefined {
  return fallingWith(graph, claim).settledIn;
}

/** A part has that of its whole. */
export function successorOf(graph: Graph, claim: Claim): Claim | undefined {
  return graph.lookup.claims.get(fallingWith(graph, claim).successorId ?? "");
}

/** The user said it, chose it or made it a decision on the page, or did so for its whole. */
export function isUsers(graph: Graph, claim: Claim): boolean {
  return lineOf(claim, graph.lookup.claims).some(
    (each) =>
      each.author !== "assistant" ||
      each.outcome === "chosen" ||
      decidingOf(graph, each).at !== undefined,
  );
}

export function shakenBy(fallenPremises: Claim[]): "fell" | "unchosen" | undefined {
  if (fallenPremises.length === 0) return undefined;
  return fallenPremises.some(hasFallen) ? "fell" : "unchosen";
}
