import type { ClaimType } from "../vocabulary.ts";
import { claimsWithIds, lookup } from "./lookup.ts";
import { hasFallen } from "./status.ts";
import type { Claim, Graph, Relation, Report } from "./types.ts";

export type Conflict = [Claim, Claim];

export interface WhereWeStand {
  decisions: Claim[];
  questions: Claim[];
  actions: Claim[];
  /** What only the assistant says is settled. It is in neither `questions` nor `actions`. */
  reported: Claim[];
  conflicts: Conflict[];
  shaken: Claim[];
}

export function isHidden(claim: Claim): boolean {
  return claim.mark === "hidden";
}

/** The contradictions whose two sides both still stand. */
export function conflictsIn(graph: Graph): Conflict[] {
  const { claims } = lookup(graph);
  return graph.relations.flatMap(({ fromId, toId, type, fromTopic, toTopic }): Conflict[] => {
    if (type !== "contradicts" || fromTopic || toTopic) return [];
    const [from, to] = [claims.get(fromId), claims.get(toId)];
    return from && to && !hasFallen(from) && !hasFallen(to) ? [[from, to]] : [];
  });
}

/** The conflicts that a reader sees. The model is told of the others too, by id. */
export function shownConflicts(graph: Graph): Conflict[] {
  return conflictsIn(graph).filter((sides) => !sides.some(isHidden));
}

export function whereWeStand(graph: Graph): WhereWeStand {
  const standing = graph.claims.filter((claim) => !hasFallen(claim) && !isHidden(claim));
  const ofType = (type: ClaimType): Claim[] => standing.filter((claim) => claim.type === type);
  const isReported = (claim: Claim): boolean => reportsOn(graph, claim).length > 0;
  return {
    decisions: ofType("decision"),
    questions: ofType("question").filter(
      (claim) => claim.status === "active" && !isReported(claim),
    ),
    actions: ofType("action").filter((claim) => !isReported(claim)),
    reported: standing.filter(isReported),
    conflicts: shownConflicts(graph),
    shaken: standing.filter(({ fallenPremiseIds }) => fallenPremiseIds.length > 0),
  };
}

/** Everything a claim replaced, directly or not, oldest first. */
export function trailOf(graph: Graph, claim: Claim): Claim[] {
  const { predecessors } = lookup(graph);
  if (!predecessors.has(claim.id)) return [];
  const trail = new Set([claim]);
  for (const step of trail) {
    for (const earlier of predecessors.get(step.id)?.toReversed() ?? []) trail.add(earlier);
  }
  return [...trail]
    .slice(1)
    .reverse()
    .filter((step) => !isHidden(step));
}

export function answersTo(graph: Graph, question: Claim): Claim[] {
  return claimsWithIds(graph, question.answerIds).filter((claim) => !isHidden(claim));
}

/** Those whose answer the user has not hidden. */
export function reportsOn(graph: Graph, { reports }: Claim): Report[] {
  return reports.filter(
    ({ claimId }) => claimId === undefined || !claimsWithIds(graph, [claimId]).some(isHidden),
  );
}

export function fallenPremisesOf(graph: Graph, claim: Claim): Claim[] {
  return claimsWithIds(graph, claim.fallenPremiseIds).filter((premise) => !isHidden(premise));
}

/** False for a `supersedes` that the user has since turned around, or an answer they have dropped. */
export function stillHolds(graph: Graph, { fromId, toId, type }: Relation): boolean {
  const target = lookup(graph).claims.get(toId);
  if (type === "answers" && target)
    return (
      target.answerIds.includes(fromId) || target.reports.some(({ claimId }) => claimId === fromId)
    );
  return type !== "supersedes" || target?.successorId === fromId;
}
