const topics = (count: number): string => `${count} ${count === 1 ? "topic" : "topics"}`;

const en = {
  topics: "Topics",
  topicCount: topics,
  claimCount: (count: number): string => `${count} ${count === 1 ? "claim" : "claims"}`,
  inView: "In view",
  position: "Position in the map",
  restsOn: "Rests on",
  restsOnIt: "Basis for",
  keys: { topics: "List the topics", nextTopic: "Previous or next topic" },
};

const zh: typeof en = {
  topics: "主题",
  topicCount: (count) => `${count} 个主题`,
  claimCount: (count) => `${count} 个观点`,
  inView: "当前位置",
  position: "在脑图中的位置",
  restsOn: "它的前提",
  restsOnIt: "以它为前提",
  keys: { topics: "列出所有主题", nextTopic: "上一个或下一个主题" },
};

export const WAYFINDING = { en, zh };
