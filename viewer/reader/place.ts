import type { Graph } from "../../protocol/graph/graph.ts";
// The reader's place. The page follows the conversation until the reader moves; after that nothing
// moves under them, and news waits behind one control that leads to it.

export const VIEWS = ["map", "structure", "turns"] as const;
export type View = (typeof VIEWS)[number];

/** Somewhere that the reader can be taken. */
export interface Goal {
  kind: "claim" | "topic" | "turn";
  id: string;
}

/** Pointing keeps one row still and lets news in around it. Scrolling keeps every row in sight still. */
export type Move = "pointed" | "scrolled";

export interface Hold {
  by: Move;
  /** The newest turn when the reader took hold, and the newest whose news they have seen. */
  since: number;
  seen: number;
}

export interface Place {
  /** The one view that a narrow pane shows. */
  view: View;
  /** A view with no hold follows the conversation. */
  holds: Partial<Record<View, Hold>>;
  /** Where the reader was last taken, until they turn to something else. */
  goal?: Goal;
  /** The claim whose quote led there. */
  fromClaimId?: string;
}

export const START: Place = { view: "map", holds: {} };

function withHold(place: Place, view: View, hold: Hold | undefined): Place {
  return { ...place, holds: { ...place.holds, [view]: hold } };
}

export function move(place: Place, view: View, by: Move, newestTurn: number): Place {
  const hold = place.holds[view];
  if (hold?.by === by || hold?.by === "scrolled") return place;
  return withHold(place, view, { by, since: newestTurn, seen: hold?.seen ?? newestTurn });
}

export function follow(place: Place, view: View): Place {
  return place.holds[view] ? withHold(place, view, undefined) : place;
}

export function hasNews(place: Place, view: View, newestTurn: number): boolean {
  return newestTurn > (place.holds[view]?.seen ?? Infinity);
}

/** The reader has come upon the news without the control. */
export function see(place: Place, view: View, newestTurn: number): Place {
  const hold = place.holds[view];
  return hold && newestTurn > hold.seen
    ? withHold(place, view, { ...hold, seen: newestTurn })
    : place;
}

export function turnTo({ holds }: Place, view: View): Place {
  return { view, holds };
}

export function goTo(place: Place, goal: Goal, newestTurn: number, fromClaimId?: string): Place {
  const view = goal.kind === "turn" ? "turns" : "map";
  return { ...move(place, view, "pointed", newestTurn), view, goal, fromClaimId };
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
