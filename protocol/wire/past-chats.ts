// The workspace's past Codex and Claude Code conversations, as the project's page offers them.
import * as z from "zod";

/** By the format of their transcripts. */
export const HOST_NAMES: Record<string, string> = { codex: "Codex", "claude-code": "Claude Code" };

const pastChatSchema = z.object({
  format: z.string().describe("Which host wrote it."),
  title: z.string(),
  turns: z.number(),
  at: z.string().describe("When its last message was said."),
});

const statusSchema = z.object({
  unmapped: z
    .object({ conversations: z.number(), turns: z.number() })
    .describe("What was imported, and awaits mapping."),
  importing: z
    .object({ done: z.number(), total: z.number() })
    .optional()
    .describe("In files, while an import runs."),
});

const importSchema = z.object({
  imported: z.number(),
  problems: z.array(z.string()).describe("One message for each thing that was skipped."),
});

export type PastChat = z.infer<typeof pastChatSchema>;
export type PastChatStatus = z.infer<typeof statusSchema>;
export type PastChatImport = z.infer<typeof importSchema>;

const path = "/api/library/past-chats";

export const PAST_CHAT_ROUTES = {
  pastChats: {
    method: "GET",
    path,
    meaning:
      "The workspace's Codex and Claude Code conversations that have no canvas, newest first. Needs the library's key.",
    reply: z.object({ chats: z.array(pastChatSchema) }),
  },
  importPastChats: {
    method: "POST",
    path,
    meaning: "Makes a canvas of each of them, and answers when it is done. Needs the same key.",
    reply: importSchema,
  },
  pastChatStatus: {
    method: "GET",
    path: `${path}/status`,
    meaning:
      "How far that import is, and how much awaits mapping. It reads no transcript. Needs the same key.",
    reply: statusSchema,
  },
} as const;
