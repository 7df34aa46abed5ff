import type { Graph } from "../../protocol/graph/graph.ts";
import type { Goal } from "./place.ts";

/** A claim's id today: its own, or that of the claim which a merge has made it part of. */
export function survivorOf(graph: Graph, id: string): string | undefined {
  if (graph.lookup.claims.has(id)) return id;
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
