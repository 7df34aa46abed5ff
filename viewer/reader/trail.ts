// The places that the reader was taken to, as the browser's history.
import { on } from "svelte/events";
import { linkToPlace } from "../connection/address.ts";
import type { Goal, View } from "./place.ts";

/** Ids only: the browser keeps it, out of an erasure's reach. */
export interface Stop {
  view: View;
  goal?: Goal;
}

export function addStop(left: Stop, reached: Stop): void {
  if (JSON.stringify(left) === JSON.stringify(reached)) return;
  history.replaceState(left, "", linkToPlace(left.goal));
  history.pushState(reached, "", linkToPlace(reached.goal));
}

export function onReturn(arrive: (stop: Stop) => void): () => void {
  return on(window, "popstate", ({ state }) => state && arrive(state as Stop));
}
