import type { MapState } from "./map-state.svelte.ts";

/** Shows the hidden claims alone, or goes back to the whole map. */
export function toggleHidden(map: MapState): void {
  const wasShown = map.statuses.has("hidden");
  map.clearFilters();
  if (!wasShown) map.statuses.add("hidden");
}
