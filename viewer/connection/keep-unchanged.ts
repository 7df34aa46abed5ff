import equal from "fast-deep-equal";
import type { Graph } from "../../protocol/graph/types.ts";

/** Gives unchanged claims and topics their old identity, so that a redraw touches only what changed. */
export function keepUnchanged(before: Graph | undefined, now: Graph): Graph {
  if (!before) return now;
  return {
    ...now,
    claims: keepEqual(before.claims, now.claims),
    topics: keepEqual(before.topics, now.topics),
  };
}

function keepEqual<Item extends { id: string }>(before: Item[], now: Item[]): Item[] {
  const earlier = new Map(before.map((item) => [item.id, item]));
  return now.map((item) => {
    const same = earlier.get(item.id);
    return same && equal(same, item) ? same : item;
  });
}
