// Why a decision was made, and which decision matters most.
import { changesStatus, hasFallen } from "../base/vocabulary.ts";
import {
  isClicked,
  isHidden,
  type Claim,
  type Evidence,
  type Graph,
  type Proposal,
  type TurnView,
} from "./graph.ts";
import { neighboursOf, optionsOf, questionOf, reasonsOf, type Reason } from "./options.ts";
import { lineOf, partsOf } from "./parts.ts";
import { stillHolds, trailOf } from "./relations.ts";

/** Past this many, more claims resting on a decision no longer change its place. */
const DEPENDENTS_COUNTED = 200;

export interface Rationale {
  question?: Claim;
  reasons: Reason[];
  /** What it `depends_on`. */
  conditions: Claim[];
  /** The question's other options that were not chosen, whether rejected or not. */
  beaten: Claim[];
  /** What it superseded, oldest first. */
  replaced: Claim[];
  /** Undefined if the user decided it on the page. */
  decidedIn?: TurnView;
  /** An ISO time. */
  decidedAt?: string;
  /** The user's words that decided it, and the assistant's that those accept. */
  quote?: Evidence;
  proposal?: Proposal;
  /** The user decided it, by their words or on the page. */
  isAccepted: boolean;
}

export function isDecision({ type, outcome }: Claim): boolean {
  return type === "decision" || outcome === "chosen";
}

export function isStandingDecision(claim: Claim): boolean {
  return isDecision(claim) && !hasFallen(claim);
}

/** A click proposes nothing, nor does adopting the assistant's parts. A reply that was taken out names nobody. */
export function isProposerKnown(graph: Graph, claim: Claim): boolean {
  const [first] = claim.evidence;
  if (claim.author !== "user" || !first) return true;
  const wasOffered = ({ proposals }: Claim): boolean =>
    proposals.some(({ turnNumber }) => turnNumber < first.turnNumber);
  return !claim.lostProposal && !isClicked(graph, first) && !partsOf(graph, claim).some(wasOffered);
}

/** The turn in which it first came up, in either voice. */
export function proposedIn({ evidence, proposals }: Claim): number | undefined {
  return (proposals[0] ?? evidence[0])?.turnNumber;
}

export function rationaleOf(graph: Graph, decision: Claim): Rationale {
  const question = questionOf(graph, decision);
  const outgoing = neighboursOf(graph, decision, "toId");
  const { turnNumber, quote, at } = decidingOf(graph, decision);
  const decidedIn = at ? undefined : graph.lookup.turns.get(turnNumber);
  return {
    question,
    reasons: reasonsOf(graph, decision),
    conditions: outgoing.filter(([, { type }]) => type === "depends_on").map(([claim]) => claim),
    beaten: question ? optionsOf(graph, question).filter((option) => !isDecision(option)) : [],
    replaced: trailOf(graph, decision),
    decidedIn,
    decidedAt: at ?? decidedIn?.at,
    quote,
    proposal: decision.proposals.findLast((each) => each.turnNumber <= turnNumber),
    isAccepted:
      at !== undefined || decision.outcome === "chosen" || decision.author !== "assistant",
  };
}

/** The last thing that made it a decision: its wording, its type, a choice or a replacement. `at` is for one by hand. */
export function decidingOf(
  graph: Graph,
  { id, evidence, retyped, lastTurn }: Claim,
): { turnNumber: number; quote?: Evidence; at?: string } {
  const first = evidence.find(({ earlierWording }) => earlierWording === undefined) ?? evidence[0];
  const settlements = (graph.lookup.relationsByEnd.get(id) ?? [])
    .filter((each) => each.fromId === id && changesStatus(each.type) && stillHolds(graph, each))
    .map(({ turnNumber, quoteStart, mendedAt: at }) => ({ turnNumber, quoteStart, at }));
  const steps: { turnNumber: number; quoteStart?: number; at?: string }[] = [
    { turnNumber: first?.turnNumber ?? (settlements.length > 0 ? 0 : lastTurn) },
    ...(retyped ? [retyped] : []),
    ...settlements,
  ];
  const { turnNumber, quoteStart, at } = steps.reduce((last, step) =>
    step.turnNumber + Number(Boolean(step.at)) / 2 >= last.turnNumber + Number(Boolean(last.at)) / 2
      ? step
      : last,
  );
  const there = at ? [] : evidence.filter((each) => each.turnNumber === turnNumber);
  return { turnNumber, at, quote: there.find(({ start }) => start === quoteStart) ?? there[0] };
}

/** The standing claims that `claim` directly rests on. */
export function premisesOf(graph: Graph, claim: Claim): Claim[] {
  return resting(graph, claim, "toId", "fromId");
}

/** The standing claims that directly rest on `claim`. */
export function dependentsOf(graph: Graph, claim: Claim): Claim[] {
  return resting(graph, claim, "fromId", "toId");
}

const rankedDecisions = new WeakMap<Graph, Claim[]>();

/** The standing decisions, without the parts of one. First the one that most else rests on; then the most argued, and the newest. */
export function mainDecisionsFirst(graph: Graph): Claim[] {
  const ranked = rankedDecisions.get(graph) ?? rankDecisions(graph);
  rankedDecisions.set(graph, ranked);
  return [...ranked];
}

function rankDecisions(graph: Graph): Claim[] {
  const stands = (claim: Claim): boolean => isStandingDecision(claim) && !isHidden(claim);
  return graph.claims
    .filter((claim) => stands(claim) && !lineOf(claim, graph.lookup.claims).slice(1).some(stands))
    .map((claim) => {
      const dependents = new Set([claim]);
      for (const reached of dependents) {
        if (dependents.size > DEPENDENTS_COUNTED) break;
        for (const next of dependentsOf(graph, reached)) dependents.add(next);
      }
      const { reasons, beaten, replaced } = rationaleOf(graph, claim);
      return {
        claim,
        rests: dependents.size,
        argued: reasons.length + beaten.length + replaced.length,
      };
    })
    .sort((a, b) => b.rests - a.rests || b.argued - a.argued || b.claim.lastTurn - a.claim.lastTurn)
    .map(({ claim }) => claim);
}

function resting(
  graph: Graph,
  claim: Claim,
  dependsEnd: "fromId" | "toId",
  supportsEnd: "fromId" | "toId",
): Claim[] {
  const claims = [
    ...neighboursOf(graph, claim, dependsEnd).filter(
      ([, { type }]) => type === "depends_on" || type === "part_of",
    ),
    ...neighboursOf(graph, claim, supportsEnd).filter(
      ([, { type }]) => type === "supports" || type === "causes",
    ),
  ].map(([other]) => other);
  return [...new Set(claims)].filter((other) => !hasFallen(other));
}
