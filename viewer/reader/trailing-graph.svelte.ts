import equal from "fast-deep-equal";
import { untrack } from "svelte";
import type { Graph } from "../../protocol/graph/types.ts";

/**
 * The graph for the long lists. It follows one frame behind, so that the map never waits for them,
 * and unchanged claims and topics keep their identity, so that their rows are not redrawn.
 */
export class TrailingGraph {
  current: Graph;

  constructor(read: () => Graph) {
    this.current = $state.raw(untrack(read));
    $effect(() => {
      const graph = read();
      // A hidden tab gets no frames, and would keep what has been erased.
      if (document.hidden) untrack(() => this.follow(graph));
      else requestAnimationFrame(() => requestAnimationFrame(() => this.follow(read())));
    });
  }

  private follow(graph: Graph): void {
    this.current = {
      ...graph,
      claims: keepEqual(this.current.claims, graph.claims),
      topics: keepEqual(this.current.topics, graph.topics),
    };
  }
}

function keepEqual<Item extends { id: string }>(before: Item[], now: Item[]): Item[] {
  const earlier = new Map(before.map((item) => [item.id, item]));
  return now.map((item) => {
    const same = earlier.get(item.id);
    return same && equal(same, item) ? same : item;
  });
}
