// The texts of catching up, erasing and the share preview.
import { LIMITS } from "../../protocol/base/limits.ts";
import type { ErasedPlace, GateChange, LeftOut } from "../../protocol/wire/sharing.ts";

const figure = (count: number): string => count.toLocaleString("en");
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${figure(count)} ${count === 1 ? one : many}`;
const present = (parts: (string | 0)[]): string[] => parts.filter((part) => part !== 0);

const en = {
  notMapped: "Not mapped yet",
  mappedOf: (mapped: number, all: number): string =>
    `${figure(mapped)} of ${counted(all, "earlier turn")} mapped`,
  toGoOn: (canvasId: string): string =>
    `To go on, say in a chat in this workspace: “Open the Vibe Canvas ${canvasId}. Map the earlier turns.”`,
  nothingMapped: {
    title: "These turns are not mapped yet",
    advice: "You can read them already. The map grows as the assistant works through them.",
  },

  erasing: {
    turn: (number: number): string => `Erase turn ${number}`,
    text: "Erase this text",
    turnTitle: (number: number): string => `Erase turn ${number} for good?`,
    textTitle: "Erase this text for good?",
    credentialTitle: "Erase this turn’s keys for good?",
    inLongerWords: (count: number): string =>
      `It stays inside longer words or numbers: ${counted(count, "place")}`,
    counting: "Counting the places…",
    turnPlaces: (count: number): string =>
      `This erases the message, its reply and what was mapped from it: ${counted(count, "place")} in this canvas.`,
    textPlaces: (count: number): string =>
      `This erases it wherever it stands: ${counted(count, "place")} in this canvas.`,
    files: (count: number): string =>
      `${counted(count, "backup or saved export", "backups or saved exports")} will be deleted:`,
    goes: "What goes",
    more: (count: number): string => `And ${counted(count, "more place")}.`,
    placeCount: (count: number): string => counted(count, "place"),
    kinds: {
      message: "Your message",
      reply: "Reply",
      wrapper: "Context from the host",
      wording: "Claim",
      owner: "Owner",
      date: "Due date",
      name: "Title or topic",
      remark: "Overview or summary",
      id: "Id",
    } satisfies Record<ErasedPlace["kind"], string>,
    remaining: (words: string[]): string => `Some of its words stay elsewhere: ${words.join(", ")}`,
    alsoWord: (word: string): string => `Erase “${word}” too`,
    alsoElsewhere: (canvases: number, records: number): string =>
      `Erase it in ${present([
        canvases && counted(canvases, "other canvas", "other canvases"),
        records && "the decision records",
      ]).join(" and ")} too`,
    staysInRecords: "It stays in these decision records, until they are updated:",
    history: "Git’s history may still hold it.",
    unnamedCanvases: (count: number): string =>
      `It stays in ${counted(count, "other canvas", "other canvases")}. Open this page by its whole link to see which.`,
    otherFiles: "It stays in these files, which this canvas did not save:",
    hasChanged: "The canvas has changed, so nothing was erased. This is what would go now.",
    holdsCredential: "This looks like it holds a key or password.",
    credential: "Erase key",
    final: "It cannot be undone.",
    elsewhere: "The host’s own transcript and copies made elsewhere still hold it.",
    tooShort: `That text is too short or too common to erase everywhere. Select at least ${LIMITS.shortestErasure} letters or digits, with the words around a common one, or erase the whole turn.`,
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
    leftOut({ turns, hiddenClaims, replies }: LeftOut): string {
      const parts = present([
        turns && `${counted(turns, "turn")} not picked`,
        hiddenClaims && `${counted(hiddenClaims, "claim")} you hid`,
        replies && `${counted(replies, "reply", "replies")} (only quoted proposals are shared)`,
      ]);
      return parts.length > 0 ? `Left out: ${parts.join(", ")}.` : "No turn or claim is left out.";
    },
    masked: "What looks like a key, token or password is masked.",
    changes: (count: number): string => `Changed for sharing (${figure(count)})`,
    kinds: {
      title: "Title",
      overview: "Overview",
      topic: "Topic",
      claim: "Claim",
      owner: "Owner",
      earlierWording: "Earlier wording",
      proposal: "From the reply",
      turn: "Your message",
    } satisfies Record<GateChange["kind"], string>,
    causes: {
      retelling: "retells what you took out",
      hidden: "a hidden claim quotes it",
      credential: "masked",
    } satisfies Record<GateChange["cause"], string>,
    jsonWarning:
      "JSON leaves nothing out: it holds un-picked turns, hidden claims, keys and every reply. Read it before you share it.",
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
  toGoOn: (canvasId) =>
    `要继续，请在此工作区的聊天中说：“打开 Vibe Canvas ${canvasId}，整理较早的对话。”`,
  nothingMapped: {
    title: "这些对话尚未整理",
    advice: "现在就可以阅读。助手整理到哪里，脑图就长到哪里。",
  },

  erasing: {
    turn: (number) => `抹除第 ${number} 轮`,
    text: "抹除这段文字",
    turnTitle: (number) => `永久抹除第 ${number} 轮？`,
    textTitle: "永久抹除这段文字？",
    credentialTitle: "永久抹除这一轮的密钥？",
    inLongerWords: (count) => `有 ${count} 处是更长的词或数字的一部分，将保留`,
    counting: "正在统计…",
    turnPlaces: (count) => `将抹除这条发言、它的回复和由它整理出的内容：本画板中共 ${count} 处。`,
    textPlaces: (count) => `将抹除它出现的每个地方：本画板中共 ${count} 处。`,
    files: (count) => `将删除 ${count} 个备份或已保存的导出文件：`,
    goes: "将抹除的内容",
    more: (count) => `还有 ${count} 处。`,
    placeCount: (count) => `${count} 处`,
    kinds: {
      message: "你的发言",
      reply: "回复",
      wrapper: "宿主附带的上下文",
      wording: "观点",
      owner: "负责人",
      date: "截止日期",
      name: "标题或主题",
      remark: "概述或摘要",
      id: "标识",
    },
    remaining: (words) => `其中一些词仍留在别处：${words.join("、")}`,
    alsoWord: (word) => `一并抹除“${word}”`,
    alsoElsewhere: (canvases, records) =>
      `同时在${present([canvases && `另外 ${canvases} 个画板`, records && "决策记录"]).join("和")}中抹除`,
    staysInRecords: "在更新之前，这些决策记录中仍留有它：",
    history: "它可能仍留在 Git 历史里。",
    unnamedCanvases: (count) => `另有 ${count} 个画板仍留有它。用完整链接打开本页即可查看。`,
    otherFiles: "这些文件不是本画板保存的，其中仍留有它：",
    hasChanged: "画板已有变化，因此没有抹除。以上是现在将抹除的内容。",
    holdsCredential: "这一轮似乎含有密钥或密码。",
    credential: "抹除密钥",
    final: "此操作无法撤销。",
    elsewhere: "宿主自己的对话记录和别处的副本中仍然留有它。",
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
    leftOut({ turns, hiddenClaims, replies }) {
      const parts = present([
        turns && `${figure(turns)} 轮未选取的发言`,
        hiddenClaims && `${figure(hiddenClaims)} 条你隐藏的观点`,
        replies && `${figure(replies)} 条回复（只分享被引用的提议）`,
      ]);
      return parts.length > 0 ? `不包含：${parts.join("、")}。` : "没有发言或观点被略去。";
    },
    masked: "疑似密钥、令牌或密码的内容已遮盖。",
    changes: (count) => `分享时改动的内容（${figure(count)}）`,
    kinds: {
      title: "标题",
      overview: "概述",
      topic: "主题",
      claim: "观点",
      owner: "负责人",
      earlierWording: "此前表述",
      proposal: "出自回复",
      turn: "你的发言",
    },
    causes: { retelling: "转述了你去掉的内容", hidden: "被隐藏的观点引用", credential: "已遮盖" },
    jsonWarning:
      "JSON 不作任何省略：包含未选取的发言、隐藏的观点、密钥和全部回复。分享前请先检查。",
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
