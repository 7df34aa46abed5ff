// The canvas's own terms, shared by the page and the exports.
import {
  hasFallen,
  UNSORTED_TOPIC_ID,
  type ClaimStatus,
  type ClaimType,
  type Language,
  type Outcome,
  type RelationType,
} from "../base/vocabulary.ts";
import { isClicked, isHidden, type Claim, type Evidence, type Graph, type Topic } from "./graph.ts";
import { isPassedOver, questionOf } from "./options.ts";
import { stillHolds } from "./relations.ts";

const en = {
  untitled: "Thinking canvas",
  unsorted: "Unsorted",
  whereWeStand: "Where we stand",
  stand: {
    rules: "Rules",
    constraints: "Constraints",
    decisions: "Decisions",
    parked: "Parked questions",
    questions: "Open questions",
    actions: "Actions",
    reported: "Settled by the assistant’s account",
    conflicts: "Conflicts",
    weighed: "Options",
    shaken: "Shaken premises",
    revisit: "Worth another look",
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
    option: "Option",
    constraint: "Constraint",
    rule: "Rule",
  } satisfies Record<ClaimType, string>,
  status: {
    active: "Standing",
    superseded: "Superseded",
    retracted: "Retracted",
    answered: "Answered",
    done: "Done",
    rejected: "Rejected",
    parked: "Parked",
  } satisfies Record<ClaimStatus, string>,
  outcome: {
    open: "Open",
    chosen: "Chosen",
    rejected: "Rejected",
    parked: "Parked",
  } satisfies Record<Outcome, string>,
  notChosen: "Not chosen",
  moot: "Dropped with its question",
  fellWithWhole: "Dropped with its design",
  side: { for: "For", against: "Against" },
  owner: "Owner",
  due: "Due",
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
    option_for: ["Option for", "Option"],
    opposes: ["Counts against", "Against"],
    part_of: ["Part of", "Part"],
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
  clicked: (speaker: string): string => `${speaker} (clicked)`,
  assistant: "Assistant",
  assistantOverview: "Assistant’s overview",
  colon: ": ",
  inCanvas: (title: string): string => `in “${title}”`,
  turn: (number: number): string => `Turn ${number}`,
};

export type Words = typeof en;

const zh: Words = {
  untitled: "思考画板",
  unsorted: "未归类",
  whereWeStand: "当前结论",
  stand: {
    rules: "规则",
    constraints: "约束",
    decisions: "决定",
    parked: "已搁置的问题",
    questions: "待解问题",
    actions: "行动",
    reported: "助手称已解决",
    conflicts: "冲突",
    weighed: "选项",
    shaken: "前提已动摇",
    revisit: "值得再看",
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
    option: "选项",
    constraint: "约束",
    rule: "规则",
  },
  status: {
    active: "有效",
    superseded: "已取代",
    retracted: "已撤回",
    answered: "已解答",
    done: "已完成",
    rejected: "已否决",
    parked: "已搁置",
  },
  outcome: { open: "待定", chosen: "已选定", rejected: "已否决", parked: "已搁置" },
  notChosen: "未选用",
  moot: "随问题一并放弃",
  fellWithWhole: "随所属方案一并放弃",
  side: { for: "支持", against: "反对" },
  owner: "负责人",
  due: "截止",
  relation: {
    causes: ["导致", "起因"],
    supports: ["支持", "依据"],
    contradicts: ["矛盾", "矛盾"],
    depends_on: ["依赖", "被依赖"],
    example_of: ["例证", "例如"],
    related_to: ["相关", "相关"],
    supersedes: ["取代", "已改为"],
    answers: ["解答", "答案"],
    option_for: ["备选于", "选项"],
    opposes: ["不利于", "反对理由"],
    part_of: ["属于", "组成部分"],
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
  clicked: (speaker) => `${speaker}（点选）`,
  assistant: "助手",
  assistantOverview: "助手概述",
  colon: "：",
  inCanvas: (title) => `见“${title}”`,
  turn: (number) => `第 ${number} 轮`,
};

export const WORDS: Record<Language, Words> = { en, zh };

/** From a locale such as `zh-CN` or `en_GB.UTF-8`. */
export function languageOfLocale(locale: string): Language {
  return /^zh/i.test(locale) ? "zh" : "en";
}

export function topicTitle({ id, title }: Topic, words: Words): string {
  return !title || (id === UNSORTED_TOPIC_ID && title === id) ? words.unsorted : title;
}

/** Names the user as a quote's speaker. A click is named as one, since its wording is not theirs. */
export function userIn(graph: Graph, quote: Evidence, words: Words, name = words.you): string {
  return isClicked(graph, quote) ? words.clicked(name) : name;
}

/** A part of a design is stored as an option while its whole is one, but it is no rival of anything. */
export function typeLabel({ type, wholeId }: Claim, words: Words): string {
  return type === "option" && wholeId !== undefined ? words.relation.part_of[1] : words.type[type];
}

/** What a reader is told of a claim's state, if it is not simply standing. */
export function stateLabel(graph: Graph, claim: Claim, words: Words): string | undefined {
  if (claim.fellWithId !== undefined) return words.fellWithWhole;
  if (claim.outcome === "open" && hasFallen(questionOf(graph, claim) ?? claim)) return words.moot;
  // Every fallen option's outcome is `rejected`, even one that was only replaced.
  if (claim.outcome && !hasFallen(claim))
    return isPassedOver(graph, claim) ? words.notChosen : words.outcome[claim.outcome];
  return claim.status === "active" ? undefined : words.status[claim.status];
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
  const { claims, topics, relationsByEnd } = graph.lookup;
  const toTopic = (id: string, phrase: string): Connection[] => {
    const topic = topics.get(id);
    return topic ? [{ phrase, text: topicTitle(topic, words), kind: "topic", id }] : [];
  };
  const relations = (relationsByEnd.get(claim.id) ?? []).filter((each) => stillHolds(graph, each));
  // A replaced answer passes to its successor, which has no link of its own.
  for (const fromId of claim.answerIds) {
    if (!relations.some((each) => each.type === "answers" && each.fromId === fromId))
      relations.push({ fromId, toId: claim.id, type: "answers", turnNumber: claim.lastTurn });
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
