// The canvas's own terms, shared by the page and the exports.
import { lookup } from "./graph/lookup.ts";
import { hasFallen } from "./graph/status.ts";
import type { Claim, Graph, Topic } from "./graph/types.ts";
import { isHidden, stillHolds } from "./graph/where-we-stand.ts";
import {
  UNSORTED_TOPIC_ID,
  type ClaimStatus,
  type ClaimType,
  type Language,
  type RelationType,
} from "./vocabulary.ts";

const en = {
  untitled: "Thinking canvas",
  unsorted: "Unsorted",
  untitledTopic: "Untitled topic",
  whereWeStand: "Where we stand",
  stand: {
    decisions: "Decisions",
    questions: "Open questions",
    actions: "Actions",
    reported: "Settled by the assistant’s account",
    conflicts: "Conflicts",
    shaken: "Shaken premises",
  },
  topics: "Topics",
  type: {
    fact: "Fact",
    judgment: "Judgment",
    cause: "Cause",
    decision: "Decision",
    question: "Question",
    action: "Action",
    meta: "Reflection",
    insight: "Insight",
  } satisfies Record<ClaimType, string>,
  status: {
    active: "Standing",
    superseded: "Superseded",
    retracted: "Retracted",
    answered: "Answered",
    done: "Done",
  } satisfies Record<ClaimStatus, string>,
  /** As read from the start of a relation, and from its end. */
  relation: {
    causes: ["Causes", "Caused by"],
    supports: ["Supports", "Supported by"],
    contradicts: ["Contradicts", "Contradicts"],
    depends_on: ["Depends on", "Needed by"],
    example_of: ["Example of", "For example"],
    related_to: ["Related to", "Related to"],
    supersedes: ["Replaces", "Replaced by"],
    answers: ["Answers", "Answered by"],
  } satisfies Record<RelationType, [string, string]>,
  relatedTopic: "Also under",
  replaced: "Replaced",
  answer: "Answer",
  earlierWording: "Earlier wording",
  restedOn: "Rested on",
  versus: "vs",
  byAssistant: "Added by the assistant",
  proposed: "From the assistant’s reply",
  accepted: "Proposed by the assistant, accepted by you",
  answeredByAssistant: "Answered by the assistant",
  doneByAssistant: "Reported done by the assistant",
  you: "You",
  assistant: "Assistant",
  assistantOverview: "Assistant’s overview",
  colon: ": ",
  turn: (number: number): string => `Turn ${number}`,
};

export type Words = typeof en;

const zh: Words = {
  untitled: "思考画板",
  unsorted: "未归类",
  untitledTopic: "未命名主题",
  whereWeStand: "当前结论",
  stand: {
    decisions: "决定",
    questions: "待解问题",
    actions: "行动",
    reported: "助手称已解决",
    conflicts: "冲突",
    shaken: "前提已动摇",
  },
  topics: "主题",
  type: {
    fact: "事实",
    judgment: "判断",
    cause: "原因",
    decision: "决定",
    question: "问题",
    action: "行动",
    meta: "反思",
    insight: "洞察",
  },
  status: {
    active: "有效",
    superseded: "已取代",
    retracted: "已撤回",
    answered: "已解答",
    done: "已完成",
  },
  relation: {
    causes: ["导致", "起因"],
    supports: ["支持", "依据"],
    contradicts: ["矛盾", "矛盾"],
    depends_on: ["依赖", "被依赖"],
    example_of: ["例证", "例如"],
    related_to: ["相关", "相关"],
    supersedes: ["取代", "已改为"],
    answers: ["解答", "答案"],
  },
  relatedTopic: "也属于",
  replaced: "取代了",
  answer: "答案",
  earlierWording: "此前表述",
  restedOn: "原有前提",
  versus: "对立",
  byAssistant: "助手补充",
  proposed: "出自助手的回复",
  accepted: "由助手提出，你已采纳",
  answeredByAssistant: "助手已作答",
  doneByAssistant: "助手称已完成",
  you: "你",
  assistant: "助手",
  assistantOverview: "助手概述",
  colon: "：",
  turn: (number) => `第 ${number} 轮`,
};

export const WORDS: Record<Language, Words> = { en, zh };

/** From a locale such as `zh-CN` or `en_GB.UTF-8`. */
export function languageOfLocale(locale: string): Language {
  return /^zh/i.test(locale) ? "zh" : "en";
}

export function topicTitle({ id, title }: Topic, words: Words): string {
  return id === UNSORTED_TOPIC_ID && title === id ? words.unsorted : title || words.untitledTopic;
}

export interface Connection {
  phrase: string;
  text: string;
  kind: "claim" | "topic";
  id: string;
  type?: RelationType;
}

/** A claim's relations and related topics, each as read from the claim. */
export function connectionsOf(graph: Graph, claim: Claim, words: Words): Connection[] {
  const { claims, topics, relationsByEnd } = lookup(graph);
  const toTopic = (id: string, phrase: string): Connection[] => {
    const topic = topics.get(id);
    return topic ? [{ phrase, text: topicTitle(topic, words), kind: "topic", id }] : [];
  };
  const relations = (relationsByEnd.get(claim.id) ?? []).filter((each) => stillHolds(graph, each));
  // A replaced answer passes to its successor, which has no link of its own.
  for (const fromId of claim.answerIds) {
    if (!relations.some((each) => each.type === "answers" && each.fromId === fromId))
      relations.push({ fromId, toId: claim.id, type: "answers" });
  }
  return [
    ...relations.flatMap(
      ({ fromId, toId, type, fromTopic, toTopic: endsAtTopic }): Connection[] => {
        const [forward, backward] = words.relation[type];
        const [id, phrase] =
          fromId === claim.id && !fromTopic ? [toId, forward] : [fromId, backward];
        if (fromTopic || endsAtTopic) return toTopic(id, phrase);
        const other = claims.get(id);
        if (!other || isHidden(other)) return [];
        // "Replaces" says so already.
        const status =
          hasFallen(other) && type !== "supersedes" ? ` (${words.status[other.status]})` : "";
        return [{ phrase, text: other.text + status, kind: "claim", id, type }];
      },
    ),
    ...claim.relatedTopicIds.flatMap((id) => toTopic(id, words.relatedTopic)),
  ];
}
