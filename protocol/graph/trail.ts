// What has replaced what.
import type { Graph } from "./graph.ts";
import { isHidden } from "./status.ts";
import type { Claim, Relation } from "./types.ts";

/** Everything a claim replaced, directly or not, oldest first. */
export function trailOf(graph: Graph, claim: Claim): Claim[] {
  const { predecessors } = graph.lookup;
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

/** False for a `supersedes` that the user has since turned around, or an answer they have dropped. */
export function stillHolds(graph: Graph, { fromId, toId, type }: Relation): boolean {
  const target = graph.lookup.claims.get(toId);
  if (type === "answers" && target)
    return (
      target.answerIds.includes(fromId) || target.reports.some(({ claimId }) => claimId === fromId)
    );
  return type !== "supersedes" || target?.successorId === fromId;
}
