// The texts of catching up, erasing and the share preview.
import { LIMITS } from "../../protocol/limits.ts";
import type { LeftOut } from "../../protocol/wire/routes.ts";

const figure = (count: number): string => count.toLocaleString("en");
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
const present = (parts: (string | 0)[]): string[] => parts.filter((part) => part !== 0);

const en = {
  notMapped: "Not mapped yet",
  mappedOf: (mapped: number, all: number): string =>
    `${figure(mapped)} of ${counted(all, "earlier turn")} mapped`,
  toGoOn: "To go on, say “Map the earlier turns” in the chat.",
  nothingMapped: {
    title: "These turns are not mapped yet",
    advice: "You can read them already. The map grows as the assistant works through them.",
  },

  erasing: {
    turn: (number: number): string => `Erase turn ${number}`,
    text: "Erase this text",
    turnTitle: (number: number): string => `Erase turn ${number} for good?`,
    textTitle: "Erase this text for good?",
    counting: "Counting the places…",
    turnPlaces: (count: number): string =>
      `This erases the message, its reply and what was mapped from it: ${counted(count, "place")} in this canvas.`,
    textPlaces: (count: number): string =>
      `This erases it wherever it stands: ${counted(count, "place")} in this canvas.`,
    files: (count: number): string =>
      `${counted(count, "backup or saved export", "backups or saved exports")} that may hold it will be deleted.`,
    final: "It cannot be undone.",
    elsewhere: "The host’s own transcript, other canvases and copies made elsewhere still hold it.",
    tooShort: `That text is too short or too common: erasing it everywhere would shred the canvas. Select at least ${LIMITS.shortestErasure} letters or digits, or erase the whole turn.`,
    cancel: "Cancel",
    confirm: "Erase",
    erased: "Erased",
    mark: "Erased text",
  },

  sharing: {
    format: "Format",
    preview: "Preview",
    loading: "Preparing the preview…",
    picture: "The map, as it will be exported",
    actualSize: "Actual size",
    more: (count: number): string =>
      `The preview stops here. The export has ${counted(count, "more character")}.`,
    htmlHolds: "The file holds the viewer, and this:",
    leftOut({ turns, hiddenClaims, retellings, replies }: LeftOut): string {
      const parts = present([
        turns && `${counted(turns, "turn")} not picked`,
        hiddenClaims && `${counted(hiddenClaims, "claim")} you hid`,
        retellings && `${counted(retellings, "wording")} by the assistant that may retell those`,
        replies && `${counted(replies, "reply", "replies")} (only quoted proposals are shared)`,
      ]);
      return parts.length > 0 ? `Left out: ${parts.join(", ")}.` : "Nothing is held back.";
    },
    jsonWarning:
      "JSON leaves nothing out: it holds un-picked turns, hidden claims and every reply. Read it before you share it.",
    isPresent: "You are replaying the past. The export is the canvas as it is now.",
    saveHint: "Save writes the file into the workspace.",
    downloading: "Handed to the browser. If no file arrives, use Save.",
    failed: {
      preview: "No preview.",
      copy: "Not copied.",
      download: "The download failed.",
      save: "Not saved.",
    },
  },
  unreachable: "The server did not answer.",
};

const zh: typeof en = {
  notMapped: "尚未整理",
  mappedOf: (mapped, all) => `较早的 ${figure(all)} 轮中已整理 ${figure(mapped)} 轮`,
  toGoOn: "要继续，请在聊天中说“整理较早的对话”。",
  nothingMapped: {
    title: "这些对话尚未整理",
    advice: "现在就可以阅读。助手整理到哪里，脑图就长到哪里。",
  },

  erasing: {
    turn: (number) => `抹除第 ${number} 轮`,
    text: "抹除这段文字",
    turnTitle: (number) => `永久抹除第 ${number} 轮？`,
    textTitle: "永久抹除这段文字？",
    counting: "正在统计…",
    turnPlaces: (count) => `将抹除这条发言、它的回复和由它整理出的内容：本画板中共 ${count} 处。`,
    textPlaces: (count) => `将抹除它出现的每个地方：本画板中共 ${count} 处。`,
    files: (count) => `可能含有它的 ${count} 个备份或已保存的导出文件将被删除。`,
    final: "此操作无法撤销。",
    elsewhere: "宿主自己的对话记录、其他画板和别处的副本中仍然留有它。",
    tooShort: `这段文字太短或太常见，全部抹除会毁掉画板。请至少选择 ${LIMITS.shortestErasure} 个字母或数字（一个汉字算两个），或抹除整轮。`,
    cancel: "取消",
    confirm: "抹除",
    erased: "已抹除",
    mark: "已抹除的文字",
  },

  sharing: {
    format: "格式",
    preview: "预览",
    loading: "正在生成预览…",
    picture: "将要导出的脑图",
    actualSize: "实际大小",
    more: (count) => `预览到此为止，导出内容还有 ${figure(count)} 个字符。`,
    htmlHolds: "文件中包含查看器，以及以下内容：",
    leftOut({ turns, hiddenClaims, retellings, replies }) {
      const parts = present([
        turns && `${figure(turns)} 轮未选取的发言`,
        hiddenClaims && `${figure(hiddenClaims)} 条你隐藏的观点`,
        retellings && `${figure(retellings)} 处可能转述这些内容的助手措辞`,
        replies && `${figure(replies)} 条回复（只分享被引用的提议）`,
      ]);
      return parts.length > 0 ? `不包含：${parts.join("、")}。` : "没有内容被扣下。";
    },
    jsonWarning: "JSON 不作任何省略：包含未选取的发言、隐藏的观点和全部回复。分享前请先检查。",
    isPresent: "你正在回放过去。导出的是画板现在的内容。",
    saveHint: "“保存”会把文件写入工作区。",
    downloading: "已交给浏览器下载。如果没有收到文件，请用“保存”。",
    failed: {
      preview: "无法预览。",
      copy: "未能复制。",
      download: "下载失败。",
      save: "未能保存。",
    },
  },
  unreachable: "服务没有响应。",
};

export const SHARING = { en, zh };
