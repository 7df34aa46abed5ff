// Why a decision was made, and which decision matters most.
import { changesStatus, hasFallen } from "../base/vocabulary.ts";
import { isHidden, type Claim, type Graph, type TurnView } from "./graph.ts";
import { neighboursOf, optionsOf, questionOf, reasonsOf, type Reason } from "./options.ts";
import { stillHolds, trailOf } from "./relations.ts";

/** Past this many, more claims resting on a decision no longer change its place. */
const DEPENDENTS_COUNTED = 200;

export interface Rationale {
  question?: Claim;
  reasons: Reason[];
  /** What it `depends_on`. */
  conditions: Claim[];
  /** The question's other options that were not chosen. */
  beaten: Claim[];
  /** What it superseded, oldest first. */
  replaced: Claim[];
  decidedIn?: TurnView;
}

export function isDecision({ type, outcome }: Claim): boolean {
  return type === "decision" || outcome === "chosen";
}

export function isProposerKnown({ author, lostProposal }: Claim): boolean {
  return author !== "user" || !lostProposal;
}

export function rationaleOf(graph: Graph, decision: Claim): Rationale {
  const question = questionOf(graph, decision);
  const outgoing = neighboursOf(graph, decision, "toId");
  const settlements = outgoing.filter(
    ([, relation]) => changesStatus(relation.type) && stillHolds(graph, relation),
  );
  const firstQuote = decision.evidence.find(({ earlierWording }) => earlierWording === undefined);
  const number = Math.max(
    (firstQuote ?? decision.evidence[0])?.turnNumber ?? decision.lastTurn,
    ...settlements.map(([, { turnNumber }]) => turnNumber),
  );
  return {
    question,
    reasons: reasonsOf(graph, decision),
    conditions: outgoing.filter(([, { type }]) => type === "depends_on").map(([claim]) => claim),
    beaten: question ? optionsOf(graph, question).filter((option) => !isDecision(option)) : [],
    replaced: trailOf(graph, decision),
    decidedIn: graph.lookup.turns.get(number),
  };
}

/** The standing claims that `claim` directly rests on. */
export function premisesOf(graph: Graph, claim: Claim): Claim[] {
  return resting(graph, claim, "toId", "fromId");
}

/** The standing claims that directly rest on `claim`. */
export function dependentsOf(graph: Graph, claim: Claim): Claim[] {
  return resting(graph, claim, "fromId", "toId");
}

/** The standing decisions, first the one that most else rests on; then the most argued, and the newest. */
export function mainDecisionsFirst(graph: Graph): Claim[] {
  return graph.claims
    .filter((claim) => isDecision(claim) && !hasFallen(claim) && !isHidden(claim))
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
    ...neighboursOf(graph, claim, dependsEnd).filter(([, { type }]) => type === "depends_on"),
    ...neighboursOf(graph, claim, supportsEnd).filter(
      ([, { type }]) => type === "supports" || type === "causes",
    ),
  ].map(([other]) => other);
  return [...new Set(claims)].filter((other) => !hasFallen(other));
}
