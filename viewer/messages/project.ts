// The texts of the project's page.
const en = {
  title: "Project",
  sections: { holds: "What holds", timeline: "Timeline", canvases: "Canvases" },
  sectionsLabel: "Sections",
  lists: {
    rules: "Rules",
    decisions: "Decisions",
    questions: "Open questions",
    tasks: "Tasks to do",
    ruledOut: "Ruled out",
  },
  nothingHolds: "No rule, decision, open question or task yet. They gather here from every canvas.",
  nothingDecided: "Decisions and their reversals will show here.",
  showMore: (step: number, rest: number): string => `Show ${step} more of ${rest}`,
  question: "Question",
  reversed: "Reversed later",
  withoutWords: "On the page",
  noQuote: "No words of yours are quoted for it.",
  openInCanvas: "Open in its canvas",
  leaveOut: "Leave out",
  leaveOutHint: "What this canvas says stops counting in the project. Nothing is deleted.",
  takeBack: "Take back in",
  leftOut: "Left out",
  thisIsLeftOut: "This canvas is left out of the project.",
  takenBack: "Taken back in",
  nothingNoted: (count: number): string =>
    `${count} ${count === 1 ? "canvas" : "canvases"} in which nothing was noted`,
  unreadable: (count: number): string =>
    count === 1
      ? "1 file cannot be read, and what it holds is missing here"
      : `${count} files cannot be read, and what they hold is missing here`,
};

const zh: typeof en = {
  title: "项目",
  sections: { holds: "当前结论", timeline: "时间线", canvases: "画板" },
  sectionsLabel: "栏目",
  lists: {
    rules: "规则",
    decisions: "决定",
    questions: "待解问题",
    tasks: "待办事项",
    ruledOut: "已排除",
  },
  nothingHolds: "还没有规则、决定、待解问题或待办事项。各个画板里的这些内容会汇总到这里。",
  nothingDecided: "做出和推翻的决定会显示在这里。",
  showMore: (step, rest) => `再显示 ${step} 条（还有 ${rest} 条）`,
  question: "问题",
  reversed: "后被推翻",
  withoutWords: "在页面上操作",
  noQuote: "这一条没有引用你的原话。",
  openInCanvas: "在画板中打开",
  leaveOut: "移出项目",
  leaveOutHint: "这个画板的内容不再计入项目，但不会被删除。",
  takeBack: "放回项目",
  leftOut: "已移出",
  thisIsLeftOut: "此画板已移出项目。",
  takenBack: "已放回",
  nothingNoted: (count) => `${count} 个还没有记下内容的画板`,
  unreadable: (count) => `有 ${count} 个文件无法读取，其中的内容未列在这里`,
};

export const PROJECT = { en, zh };
