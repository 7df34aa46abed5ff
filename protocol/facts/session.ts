// The session file: facts only. Everything a reader sees is derived from it through the ledger.
import * as z from "zod";
import { operationSchema } from "../ledger/operations.ts";
import { flag, range, replyRange } from "../operations/fields.ts";
import { AI_PICKS, MARKS, THEMES } from "../vocabulary.ts";

export const FORMAT_VERSION = 2;

const id = z.string();
const stamp = { revision: z.number(), at: z.string() };

const syncSchema = z.object({
  ...stamp,
  digest: z.string().optional().describe("Recognises the same call sent twice."),
  task: z.string().optional().describe("The task that sent it, if not the turn's own."),
  warned: flag("An operation earned a warning, so the same call is judged again."),
  operations: z.array(operationSchema),
  assistantTakeaway: z.string().optional(),
  summary: z.string().optional(),
  overview: z.string().optional(),
});

const pickChangeSchema = z.discriminatedUnion("by", [
  z.object({ ...stamp, by: z.literal("ai"), pick: z.enum(AI_PICKS) }),
  z.object({ ...stamp, by: z.literal("user"), picked: z.boolean().nullable() }),
  z.object({
    ...stamp,
    by: z.literal("host"),
    withdrawn: z.literal(true).describe("The user reverted the message in the chat."),
  }),
]);

export const turnSchema = z.object({
  id,
  ...stamp,
  userText: z.string().describe("Only ever appended to, so ranges stay valid."),
  textSource: z.enum(["host", "model"]),
  hostTurnId: z.string().optional(),
  task: z.string().optional().describe("A digest of the task that it was said in."),
  messageId: z
    .string()
    .optional()
    .describe("Its id in the transcript or file, if it was brought in later."),
  hostWrappers: z
    .array(z.string())
    .optional()
    .describe("What the host put before the user's words."),
  appends: z
    .array(z.object({ ...stamp, from: z.number() }))
    .optional()
    .describe("Where later text was added to userText."),
  reply: z.string().optional().describe("The assistant's. Only ever appended to."),
  replyParts: z
    .array(z.object({ ...stamp, from: z.number() }))
    .optional()
    .describe("Where each part of the reply was added."),
  erased: flag("The user erased it. Nothing is ever added to it."),
  replyCut: flag("The reply went on past the limit of a turn's text."),
  picks: z.array(pickChangeSchema).describe("Holds none by the AI while the turn awaits it."),
  syncs: z.array(syncSchema),
});

const choiceSchema = z.discriminatedUnion("kind", [
  z.object({ ...stamp, kind: z.literal("theme"), theme: z.enum(THEMES) }),
  z.object({
    ...stamp,
    kind: z.literal("title"),
    title: z.string(),
    turnId: id
      .optional()
      .describe("The turn whose sync gave it. Un-picking that turn takes it back."),
  }),
  z.object({
    ...stamp,
    kind: z.literal("mark"),
    claimId: id,
    mergedIds: z
      .array(id)
      .optional()
      .describe("The ids that were one claim with it then. It covers them too."),
    mark: z.enum(MARKS).nullable().describe("Null undoes a Hide, or else a pin."),
  }),
  z.object({ ...stamp, kind: z.literal("recording"), task: z.string(), on: z.boolean() }),
  z.object({
    ...stamp,
    kind: z.literal("mend"),
    id,
    after: id.describe("The turn that was the last when it was made."),
    operation: operationSchema,
  }),
  z.object({ ...stamp, kind: z.literal("undo"), mendId: id }),
]);

const erasureSchema = z.object({
  length: z.number(),
  check: z.number(),
  salt: z.string(),
  hash: z.string(),
});

export const sessionSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  id,
  title: z.string().describe("As opened; empty if unnamed. A `title` choice replaces it."),
  revision: z.number(),
  source: z.string().optional().describe("The conversation that it was imported from."),
  createdAt: z.string(),
  updatedAt: z.string(),
  skipped: z.array(z.string()).optional().describe("What a migration could not apply."),
  erasedAt: z
    .number()
    .optional()
    .describe("The revision of the last erasure, which rewrote earlier facts."),
  erasures: z
    .array(erasureSchema)
    .optional()
    .describe("Salted hashes by which erased texts are known again."),
  choices: z.array(choiceSchema),
  turns: z.array(turnSchema),
});

export type Stamp = { revision: number; at: string };
export type Range = z.infer<typeof range>;
export type ReplyRange = z.infer<typeof replyRange>;
export type Operation = z.infer<typeof operationSchema>;
export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;
export type PickChange = z.infer<typeof pickChangeSchema>;
export type Sync = z.infer<typeof syncSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Mend = Extract<Choice, { kind: "mend" }>;
export type Erasure = z.infer<typeof erasureSchema>;
export type Session = z.infer<typeof sessionSchema>;
