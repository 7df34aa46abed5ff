// A graph's parts by id. Most revisions are asked for few of these, so each is built on first use.
import { addTo } from "../base/collections.ts";
import type { Topic } from "../ledger/topics.ts";
import type { TurnView } from "../ledger/turn-view.ts";
import type { Claim, Relation } from "./elements.ts";

interface Parts {
  turns: TurnView[];
  topics: Topic[];
  claims: Claim[];
  guests: Claim[];
  relations: Relation[];
}

type Index<Item> = Map<string, Item[]>;

export class Lookup {
  private readonly built: Partial<Record<keyof Lookup, unknown>> = {};

  constructor(private readonly graph: Parts) {}

  /** Guests too. */
  get claims(): Map<string, Claim> {
    return this.once("claims", () => byId(this.graph.claims, this.graph.guests));
  }

  get topics(): Map<string, Topic> {
    return this.once("topics", () => byId(this.graph.topics));
  }

  /** By number, since a shared graph lacks some. */
  get turns(): Map<number, TurnView> {
    return this.once("turns", () => new Map(this.graph.turns.map((turn) => [turn.number, turn])));
  }

  get claimsByTopic(): Index<Claim> {
    return this.once("claimsByTopic", () => indexOf(this.graph.claims, (it) => it.primaryTopicId));
  }

  get partsByWhole(): Index<Claim> {
    return this.once("partsByWhole", () => indexOf(this.graph.claims, (it) => it.wholeId));
  }

  /** The claims that each claim directly superseded. */
  get predecessors(): Index<Claim> {
    return this.once("predecessors", () => indexOf(this.claims.values(), (it) => it.successorId));
  }

  /** The question that the assistant has answered with a claim. */
  get questionByReport(): Map<string, Claim> {
    return this.once("questionByReport", () => {
      const questions = new Map<string, Claim>();
      for (const { reported, fromId, toId } of this.graph.relations) {
        const question = reported && this.claims.get(toId);
        if (question) questions.set(fromId, question);
      }
      return questions;
    });
  }

  /** By the id of a claim at either end. */
  get relationsByEnd(): Index<Relation> {
    return this.once("relationsByEnd", () => {
      const index: Index<Relation> = new Map();
      for (const relation of this.graph.relations) {
        if (!relation.fromTopic) addTo(index, relation.fromId, relation);
        if (!relation.toTopic) addTo(index, relation.toId, relation);
      }
      return index;
    });
  }

  /** The questions that a claim answers, and then those that it is an option for. */
  get questionsByAnswer(): Index<Claim> {
    return this.once("questionsByAnswer", () => {
      const index: Index<Claim> = new Map();
      for (const claim of this.claims.values())
        for (const id of claim.answerIds) addTo(index, id, claim);
      for (const { id } of this.graph.claims.filter(isRival))
        index.set(id, [...new Set([...(index.get(id) ?? []), ...this.questionsLinkedFrom(id)])]);
      return index;
    });
  }

  get optionsByQuestion(): Index<Claim> {
    return this.once("optionsByQuestion", () => {
      const index: Index<Claim> = new Map();
      for (const option of this.graph.claims.filter(isRival))
        for (const { id } of this.questionsByAnswer.get(option.id) ?? []) addTo(index, id, option);
      return index;
    });
  }

  private questionsLinkedFrom(optionId: string): Claim[] {
    return (this.relationsByEnd.get(optionId) ?? [])
      .filter(({ fromId, toTopic }) => fromId === optionId && !toTopic)
      .filter(({ type }) => type === "option_for" || type === "answers")
      .flatMap(({ toId }) => this.claims.get(toId) ?? []);
  }

  private once<Value>(name: keyof Lookup, build: () => Value): Value {
    return (this.built[name] ??= build()) as Value;
  }
}

/** A part is no rival of its whole, whatever question it was offered for. */
function isRival({ outcome, wholeId }: Claim): boolean {
  return outcome !== undefined && wholeId === undefined;
}

function byId<Item extends { id: string }>(...lists: Item[][]): Map<string, Item> {
  const items = new Map<string, Item>();
  for (const list of lists) for (const item of list) items.set(item.id, item);
  return items;
}

function indexOf(
  claims: Iterable<Claim>,
  keyOf: (claim: Claim) => string | undefined,
): Index<Claim> {
  const index: Index<Claim> = new Map();
  for (const claim of claims) {
    const key = keyOf(claim);
    if (key !== undefined) addTo(index, key, claim);
  }
  return index;
}
