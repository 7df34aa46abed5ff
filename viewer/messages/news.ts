import type { NewsKind } from "../../protocol/graph/news.ts";

const en = {
  title: "Since last time",
  kinds: {
    decided: "Decided",
    reversed: "Reversed or corrected",
    answered: "Answered",
    done: "Done",
    new: "New",
  },
  count: (kind: NewsKind, count: number): string => `${count} ${kind}`,
  more: (count: number): string => `${count} more`,
  lastHere: (moment: string): string => `You were last here on ${moment}.`,
  dismiss: "Dismiss the changes",
};

const zh: typeof en = {
  title: "上次离开后",
  kinds: {
    decided: "已决定",
    reversed: "已推翻或更正",
    answered: "已解答",
    done: "已完成",
    new: "新增",
  },
  count: (kind, count) =>
    `${{ decided: "决定", reversed: "变更", answered: "解答", done: "完成", new: "新增" }[kind]} ${count}`,
  more: (count) => `还有 ${count} 项`,
  lastHere: (moment) => `上次查看：${moment}`,
  dismiss: "不再显示这些变化",
};

export const NEWS_MESSAGES = { en: { news: en }, zh: { news: zh } };
