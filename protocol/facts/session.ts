// The session file: facts only. Everything a reader sees is derived from it by graph/derive.ts.
import * as z from "zod";
import {
  AI_PICKS,
  CLAIM_TYPES,
  MARKS,
  RELATION_TYPES,
  SETTABLE_STATUSES,
  THEMES,
} from "../vocabulary.ts";

export const FORMAT_VERSION = 1;

const id = z.string();
const stamp = { revision: z.number(), at: z.string() };
const range = z
  .tuple([z.number(), z.number()])
  .describe("Start and end in the turn's userText, in UTF-16 units.");
const alias = id
  .optional()
  .describe("The id it was sent under, which resolves to `id` from then on.");

export const operationSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal("upsert_domain"), id, alias, title: z.string() }),
  z.object({
    op: z.literal("upsert_topic"),
    id,
    alias,
    title: z.string(),
    question: z.string().optional(),
    domainId: id.optional(),
  }),
  z.object({
    op: z.literal("upsert_claim"),
    id,
    alias,
    text: z.string(),
    type: z.enum(CLAIM_TYPES),
    primaryTopicId: id,
    relatedTopicIds: z.array(id).optional(),
    quote: range.optional(),
    rewords: z.literal(true).optional().describe("It gave a known claim a new wording."),
  }),
  z.object({ op: z.literal("link"), fromId: id, toId: id, type: z.enum(RELATION_TYPES) }),
  z.object({ op: z.literal("unlink"), fromId: id, toId: id }),
  z.object({ op: z.literal("merge_topics"), sourceId: id, targetId: id }),
  z.object({ op: z.literal("merge_claims"), sourceId: id, targetId: id }),
  z.object({
    op: z.literal("move_claim"),
    claimId: id,
    primaryTopicId: id,
    relatedTopicIds: z.array(id).optional(),
  }),
  z.object({
    op: z.literal("set_status"),
    claimId: id,
    status: z.enum(SETTABLE_STATUSES),
    quote: range.optional(),
  }),
]);

const syncSchema = z.object({
  ...stamp,
  digest: z.string().optional().describe("Recognises the same call sent twice."),
  operations: z.array(operationSchema),
  assistantTakeaway: z.string().optional(),
  summary: z.string().optional(),
  overview: z.string().optional(),
});

export const pickChangeSchema = z.discriminatedUnion("by", [
  z.object({ ...stamp, by: z.literal("ai"), pick: z.enum(AI_PICKS) }),
  z.object({ ...stamp, by: z.literal("user"), picked: z.boolean().nullable() }),
]);

export const turnSchema = z.object({
  id,
  ...stamp,
  userText: z.string().describe("Only ever appended to, so ranges stay valid."),
  textSource: z.enum(["host", "model"]),
  hostTurnId: z.string().optional(),
  hostWrappers: z
    .array(z.string())
    .optional()
    .describe("What the host put before the user's words."),
  appends: z
    .array(z.object({ ...stamp, from: z.number() }))
    .optional()
    .describe("Where later text was added to userText."),
  picks: z.array(pickChangeSchema).describe("Holds none by the AI while the turn awaits it."),
  syncs: z.array(syncSchema),
});

export const choiceSchema = z.discriminatedUnion("kind", [
  z.object({ ...stamp, kind: z.literal("theme"), theme: z.enum(THEMES) }),
  z.object({
    ...stamp,
    kind: z.literal("title"),
    title: z.string(),
    turnId: id
      .optional()
      .describe("The turn whose sync gave it. Un-picking that turn takes it back."),
  }),
  z.object({ ...stamp, kind: z.literal("mark"), claimId: id, mark: z.enum(MARKS).nullable() }),
  z.object({ ...stamp, kind: z.literal("recording"), task: z.string(), on: z.boolean() }),
]);

export const sessionSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  id,
  title: z.string().describe("As opened; empty if unnamed. A `title` choice replaces it."),
  revision: z.number(),
  createdAt: z.string(),
  updatedAt: z.string(),
  skipped: z.array(z.string()).optional().describe("What a migration could not apply."),
  choices: z.array(choiceSchema),
  turns: z.array(turnSchema),
});

export type Stamp = { revision: number; at: string };
export type Range = z.infer<typeof range>;
export type Operation = z.infer<typeof operationSchema>;
export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;
export type PickChange = z.infer<typeof pickChangeSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Choice = z.infer<typeof choiceSchema>;
export type Session = z.infer<typeof sessionSchema>;
