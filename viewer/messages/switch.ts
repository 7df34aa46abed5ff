// The texts of the project's switch.
const en = {
  title: "Tell every new task",
  on: "On: each new task here is recorded, and told what holds.",
  off: "Turn it on to record each new task here, and tell it what holds.",
  cost: (atStart: number, eachMessage: number): string =>
    `It costs about ${atStart.toLocaleString("en")} tokens a task, and ${eachMessage} a message.`,
  told: "What a new task is told",
  needsHooks: "It also gets its own link. Codex needs trusted hooks for this.",
  hooksOff: (host: string): string =>
    `${host} is not running this plugin’s hooks, so its new tasks get nothing. ${host === "Codex" ? "Trust them under /hooks in Codex, or run" : "Run"} “vibe-canvas doctor”.`,
};

const zh: typeof en = {
  title: "告诉每个新任务",
  on: "已开启：这里的每个新任务都会被记录，并获知当前结论。",
  off: "开启后，这里的每个新任务都会被记录，并获知当前结论。",
  cost: (atStart, eachMessage) => `每个任务约 ${atStart} 个 token，每条消息约 ${eachMessage} 个。`,
  told: "新任务会收到的内容",
  needsHooks: "此外还有它自己的链接。Codex 需要先信任 hooks。",
  hooksOff: (host) =>
    `${host} 没有运行本插件的 hooks，它的新任务收不到这些内容。请${host === "Codex" ? "在 Codex 的 /hooks 中信任它们，或" : ""}运行“vibe-canvas doctor”。`,
};

export const SWITCH = { en, zh };
