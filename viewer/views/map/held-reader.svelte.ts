import { idsIn, shownConflicts } from "../../../protocol/graph/where-we-stand.ts";
import type { Reader } from "../../reader/reader.svelte.ts";

/** The same reader with the map's graph, so that all inside the map draws, and acts on, one revision. */
export function heldReader(reader: Reader): Reader {
  const graph = $derived(reader.mapHold.graph);
  const conflicts = $derived(shownConflicts(graph));
  const inConflict = $derived(idsIn(conflicts));
  const held: Record<string | symbol, () => unknown> = {
    graph: () => graph,
    trailingGraph: () => graph,
    conflicts: () => conflicts,
    inConflict: () => inConflict,
  };
  // Runes are private fields, which only the reader itself can be asked for.
  return new Proxy(reader, {
    get: (_, key) => (Object.hasOwn(held, key) ? held[key]?.() : Reflect.get(reader, key)),
    set: (_, key, value) => Reflect.set(reader, key, value),
  });
}
