import type { Claim, Graph, Relation, Topic, TurnView } from "./types.ts";

export interface Lookup {
  claims: Map<string, Claim>;
  topics: Map<string, Topic>;
  /** By number, since a shared graph lacks some. */
  turns: Map<number, TurnView>;
  claimsByTopic: Map<string, Claim[]>;
  optionsByQuestion: Map<string, Claim[]>;
  /** The questions that a claim answers, and then those that it is an option for. */
  questionsByAnswer: Map<string, Claim[]>;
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
    turns: new Map(graph.turns.map((turn) => [turn.number, turn])),
    claimsByTopic: new Map(),
    optionsByQuestion: new Map(),
    questionsByAnswer: new Map(),
    predecessors: new Map(),
    relationsByEnd: new Map(),
  };
  for (const claim of graph.claims) {
    built.claims.set(claim.id, claim);
    addTo(built.claimsByTopic, claim.primaryTopicId, claim);
    for (const id of claim.answerIds) addTo(built.questionsByAnswer, id, claim);
    if (claim.successorId !== undefined) addTo(built.predecessors, claim.successorId, claim);
  }
  for (const relation of graph.relations) {
    if (!relation.fromTopic) addTo(built.relationsByEnd, relation.fromId, relation);
    if (!relation.toTopic) addTo(built.relationsByEnd, relation.toId, relation);
  }
  hangOptions(graph, built);
  lookups.set(graph, built);
  return built;
}

function hangOptions(
  graph: Graph,
  { claims, relationsByEnd, questionsByAnswer, optionsByQuestion }: Lookup,
): void {
  for (const option of graph.claims) {
    if (!option.outcome) continue;
    const questions = new Set(questionsByAnswer.get(option.id));
    for (const { fromId, toId, type, toTopic } of relationsByEnd.get(option.id) ?? []) {
      const question = fromId === option.id && !toTopic && claims.get(toId);
      if (question && (type === "option_for" || type === "answers")) questions.add(question);
    }
    questionsByAnswer.set(option.id, [...questions]);
    for (const { id } of questions) addTo(optionsByQuestion, id, option);
  }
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
