// Where the reader is, and where they were last taken.
import type { Graph } from "../../protocol/graph/graph.ts";

export const VIEWS = ["map", "structure", "turns"] as const;
export type View = (typeof VIEWS)[number];

/** Somewhere that the reader can be taken. */
export interface Goal {
  kind: "claim" | "topic" | "turn";
  id: string;
}

export interface Place {
  /** The one view that a narrow pane shows. */
  view: View;
  /** Where the reader was last taken, until they turn to something else. */
  goal?: Goal;
  /** The claim whose quote led there. */
  fromClaimId?: string;
}

/** Of the claims that share a span: the one that the reader came from, and after that each in turn. */
export function claimBehind(
  { fromClaimId }: Place,
  claimIds: string[],
  selectedId = "",
): string | undefined {
  if (fromClaimId !== undefined && claimIds.includes(fromClaimId)) return fromClaimId;
  return claimIds[(claimIds.indexOf(selectedId) + 1) % claimIds.length];
}

/** A claim's id today: its own, or that of the claim which a merge has made it part of. */
export function survivorOf(graph: Graph, id: string): string | undefined {
  const claim = graph.lookup.claims.get(id);
  // Another canvas's claim has no place here.
  if (claim && !claim.home) return id;
  return graph.claims.find(({ mergedIds }) => mergedIds.includes(id))?.id;
}

export function goalNamed(ids: { claimId?: string; turnId?: string }): Goal | undefined {
  if (ids.claimId) return { kind: "claim", id: ids.claimId };
  return ids.turnId ? { kind: "turn", id: ids.turnId } : undefined;
}

/** The goal as the canvas has it now, if it does. */
export function found(graph: Graph, goal: Goal): Goal | undefined {
  if (goal.kind === "claim") {
    const id = survivorOf(graph, goal.id);
    return id === undefined ? undefined : { kind: "claim", id };
  }
  const all = goal.kind === "turn" ? graph.turns : graph.topics;
  return all.some(({ id }) => id === goal.id) ? goal : undefined;
}
