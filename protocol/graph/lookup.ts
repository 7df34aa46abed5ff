import type { Claim, Graph, Relation, Topic } from "./types.ts";

export interface Lookup {
  claims: Map<string, Claim>;
  topics: Map<string, Topic>;
  claimsByTopic: Map<string, Claim[]>;
  /** The claims that each claim directly superseded. */
  predecessors: Map<string, Claim[]>;
  /** By the id of a claim at either end. */
  relationsByEnd: Map<string, Relation[]>;
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

const lookups = new WeakMap<Graph, Lookup>();

/** A graph's parts by id, built on first use. */
export function lookup(graph: Graph): Lookup {
  const known = lookups.get(graph);
  if (known) return known;
  const built: Lookup = {
    claims: new Map(),
    topics: new Map(graph.topics.map((topic) => [topic.id, topic])),
    claimsByTopic: new Map(),
    predecessors: new Map(),
    relationsByEnd: new Map(),
  };
  for (const claim of graph.claims) {
    built.claims.set(claim.id, claim);
    addTo(built.claimsByTopic, claim.primaryTopicId, claim);
    if (claim.successorId !== undefined) addTo(built.predecessors, claim.successorId, claim);
  }
  for (const relation of graph.relations) {
    if (!relation.fromTopic) addTo(built.relationsByEnd, relation.fromId, relation);
    if (!relation.toTopic) addTo(built.relationsByEnd, relation.toId, relation);
  }
  lookups.set(graph, built);
  return built;
}

export function claimsWithIds(graph: Graph, ids: string[]): Claim[] {
  return ids.flatMap((id) => lookup(graph).claims.get(id) ?? []);
}

export function claimsIn(graph: Graph, topic: Topic): Claim[] {
  return lookup(graph).claimsByTopic.get(topic.id) ?? [];
}

/** Topics in order of first appearance, with those of one domain kept together. */
export function groupedTopics(graph: Graph): Topic[] {
  return graph.topics.toSorted((a, b) => a.group - b.group);
}

/** Most recently touched first; within one turn, the later one first. */
export function byRecency<T extends { lastTurn: number }>(items: T[]): T[] {
  return items.toReversed().sort((a, b) => b.lastTurn - a.lastTurn);
}
