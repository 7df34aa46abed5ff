import type { Graph } from "./graph.ts";
import type { Claim, Topic } from "./types.ts";

export function claimsWithIds(graph: Graph, ids: string[]): Claim[] {
  return ids.flatMap((id) => graph.lookup.claims.get(id) ?? []);
}

export function claimsIn(graph: Graph, topic: Topic): Claim[] {
  return graph.lookup.claimsByTopic.get(topic.id) ?? [];
}

/** Topics in order of first appearance, with those of one domain kept together. */
export function groupedTopics(graph: Graph): Topic[] {
  return graph.topics.toSorted((a, b) => a.group - b.group);
}

/** Most recently touched first; within one turn, the later one first. */
export function byRecency<T extends { lastTurn: number }>(items: T[]): T[] {
  return items.toReversed().sort((a, b) => b.lastTurn - a.lastTurn);
}
