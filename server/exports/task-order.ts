// What a task waits for or rests on.
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { linked } from "./links.ts";

export function prerequisitesOf(graph: Graph, claim: Claim): Claim[] {
  return linked(graph, claim, "toId", "depends_on");
}

/** Each task after those it depends on, through any claims between. A cycle is cut where it closes. */
export function dependenciesFirst(graph: Graph, tasks: Claim[]): Claim[] {
  const ordered: Claim[] = [];
  const reached = new Set<Claim>();
  // A stack of its own, since a chain may be thousands long.
  const stack = tasks.toReversed().map((claim) => ({ claim, isReady: false }));
  for (let step = stack.pop(); step; step = stack.pop()) {
    const { claim, isReady } = step;
    if (isReady) ordered.push(claim);
    if (reached.has(claim)) continue;
    reached.add(claim);
    stack.push({ claim, isReady: true });
    for (const before of prerequisitesOf(graph, claim).reverse())
      stack.push({ claim: before, isReady: false });
  }
  const wanted = new Set(tasks);
  return ordered.filter((claim) => wanted.has(claim));
}
