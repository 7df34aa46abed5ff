// Words that only exports use.
import type { Language } from "../../protocol/base/vocabulary.ts";
import { WORDS } from "../../protocol/graph/words.ts";

const en = {
  ...WORDS.en,
  noLongerHolds: "No longer holds",
  fallenPremise: "A premise that no longer holds",
  topic: "Topic",
  proposedBy: "Proposed by",
  /** A recipient is not the "you" of the canvas. */
  user: "User",
  byAssistantAccepted: "Assistant, accepted by the user",
  semicolon: "; ",
  claimsLeftOut: (count: number): string =>
    `${count} more ${count === 1 ? "claim" : "claims"} left out`,
  adr: {
    title: "Decision records",
    none: "No decision has been made yet.",
    status: "Status",
    accepted: "Accepted",
    proposed: "Proposed",
    date: "Date",
    context: "Context and Problem Statement",
    drivers: "Decision Drivers",
    options: "Considered Options",
    outcome: "Decision Outcome",
    chosen: "Chosen option",
    consequences: "Consequences",
    prosAndCons: "Pros and Cons of the Options",
    because: { for: "Good, because: ", against: "Bad, because: " },
    superseded: "Supersedes",
    quotes: "Quotes",
  },
  tasks: {
    title: "Tasks",
    none: "There are no tasks.",
    after: "After",
    serves: "For the decision",
    reported: "Reported done by the assistant, not confirmed",
  },
  brief: {
    title: "Brief",
    none: "Nothing has been recorded yet.",
    aim: "Aim",
    constraints: "Constraints and facts",
    rejected: "Rejected or set aside",
    next: "Next tasks",
    other: "Also noted",
    why: "Why",
    more: (count: number): string => `${count} more left out`,
  },
};

export type ExportWords = typeof en;

const zh: ExportWords = {
  ...WORDS.zh,
  noLongerHolds: "已不成立",
  fallenPremise: "已不成立的前提",
  topic: "主题",
  proposedBy: "提出者",
  user: "用户",
  byAssistantAccepted: "助手（用户已采纳）",
  semicolon: "；",
  claimsLeftOut: (count) => `另有 ${count} 项未列出`,
  adr: {
    title: "决策记录",
    none: "尚未做出任何决定。",
    status: "状态",
    accepted: "已采纳",
    proposed: "提议中",
    date: "日期",
    context: "背景与问题",
    drivers: "决策因素",
    options: "备选方案",
    outcome: "决策结果",
    chosen: "选定方案",
    consequences: "影响",
    prosAndCons: "各方案的利弊",
    because: { for: "支持理由：", against: "反对理由：" },
    superseded: "取代了",
    quotes: "原话",
  },
  tasks: {
    title: "任务清单",
    none: "暂无任务。",
    after: "前置事项",
    serves: "对应决定",
    reported: "助手称已完成，尚未确认",
  },
  brief: {
    title: "交接简报",
    none: "尚无记录。",
    aim: "目标",
    constraints: "约束与事实",
    rejected: "已否决或搁置",
    next: "下一步任务",
    other: "其他要点",
    why: "理由",
    more: (count) => `另有 ${count} 项未列出`,
  },
};

export const EXPORT_WORDS: Record<Language, ExportWords> = { en, zh };
