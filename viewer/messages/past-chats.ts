// The texts of the card that offers a workspace's past conversations.
import { counted } from "./sharing.ts";

const en = {
  title: "Past conversations",
  offered: (hosts: [name: string, count: number][]): string =>
    `${hosts.map(([name, count]) => `${count} from ${name}`).join(" and ")}, not yet in this project`,
  bringIn: (count: number): string => (count === 1 ? "Bring it in" : "Bring them in"),
  list: "Titles and dates",
  importing: (done: number, total: number): string =>
    total > 0 ? `Bringing them in: ${done} of ${counted(total, "file")}` : "Bringing them in…",
  unmapped: (turns: number, conversations: number): string =>
    `${counted(turns, "turn")} in ${counted(conversations, "conversation")} ${turns === 1 ? "awaits" : "await"} mapping.`,
  say: "Say in a chat in this workspace:",
  sentence: "Map this project's conversations with Vibe Canvas.",
  skipped: (count: number): string => `${counted(count, "problem")} while reading them`,
  failed: "Not all were brought in.",
  unread: "They could not be looked for.",
  retry: "Try again",
};

const zh: typeof en = {
  title: "以往的对话",
  offered: (hosts) =>
    `${hosts.map(([name, count]) => `${count} 段 ${name} 对话`).join("和 ")}还不在项目里`,
  bringIn: (count) => (count === 1 ? "导入" : "全部导入"),
  list: "标题和日期",
  importing: (done, total) => (total > 0 ? `正在导入：${done} / ${total} 个文件` : "正在导入…"),
  unmapped: (turns, conversations) => `${conversations} 段对话中有 ${turns} 轮等待整理。`,
  say: "在这个工作区的对话里说：",
  sentence: "用思考画板整理这个项目的所有对话。",
  skipped: (count) => `读取时遇到 ${count} 个问题`,
  failed: "未能全部导入。",
  unread: "无法查找以往的对话。",
  retry: "重试",
};

export const PAST_CHATS = { en, zh };
