import { addTo } from "../base/collections.ts";
import type { Theme } from "../base/vocabulary.ts";
import type { Mend } from "../facts/session.ts";
import type { Claim, Relation, Topic, TurnView } from "./types.ts";

/** The derived canvas. Its own fields are plain data, so an export can embed it. */
export class Graph {
  declare readonly id: string;
  /** Empty while the canvas has neither a name nor a topic. */
  declare readonly title: string;
  declare readonly revision: number;
  declare readonly updatedAt: string;
  declare readonly theme: Theme;
  declare readonly overview: string;
  /** The number of the newest picked turn, or 0. */
  declare readonly lastTurn: number;
  declare readonly turns: TurnView[];
  declare readonly topics: Topic[];
  declare readonly claims: Claim[];
  declare readonly relations: Relation[];
  declare readonly mends: Mend[];
  #lookup?: Lookup;

  constructor(data: GraphData) {
    Object.assign(this, data);
  }

  /** Its parts by id, built on first use. */
  get lookup(): Lookup {
    return (this.#lookup ??= lookupOf(this));
  }
}

export type GraphData = Omit<Graph, "lookup">;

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

function lookupOf(graph: GraphData): Lookup {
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
  return built;
}

function hangOptions(
  graph: GraphData,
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
