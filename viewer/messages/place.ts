const en = {
  waiting: (count: number): string => `${count} ${count === 1 ? "change waits" : "changes wait"}`,
  toStand: "Back to the top for what changed",
  sharedSpan: (count: number): string =>
    `Show on the map. ${count} claims quote this: each visit takes the next.`,
  missing: "The place in this link is not on the canvas. It may be un-picked or erased.",
  viewKeys: "Go to the map, structure or turns, where you left it",
  backKey: "Back to the map node that you came from",
};

const zh: typeof en = {
  waiting: (count) => `有 ${count} 处变化待查看`,
  toStand: "回到顶部查看变化",
  sharedSpan: (count) => `在脑图中查看。有 ${count} 个观点引用了这段话，每次点击前往下一个。`,
  missing: "链接指向的位置不在画板上，可能已被取消或抹除。",
  viewKeys: "前往脑图、结构或对话，回到上次的位置",
  backKey: "回到刚才离开的脑图节点",
};

export const PLACE = { en: { place: en }, zh: { place: zh } };
