// The places that the reader was taken to, as the browser's history.
import { on } from "svelte/events";
import { address, linkToPlace } from "../connection/address.ts";
import type { Goal, View } from "./place.ts";

/** Ids only: the browser keeps it, out of an erasure's reach. */
export interface Stop {
  view: View;
  goal?: Goal;
}

export function addStop(left: Stop, reached: Stop): void {
  if (JSON.stringify(left) === JSON.stringify(reached)) return;
  replaceStop(left);
  history.pushState(reached, "", linkOf(reached));
}

export function replaceStop(stop: Stop): void {
  history.replaceState(stop, "", linkOf(stop));
}

/** An export keeps its address, which a preview or a sandbox would not let it change. */
function linkOf({ goal }: Stop): string | undefined {
  return address.canvasId ? linkToPlace(goal) : undefined;
}

export function onReturn(arrive: (stop: Stop) => void): () => void {
  return on(window, "popstate", ({ state }) => state && arrive(state as Stop));
}
