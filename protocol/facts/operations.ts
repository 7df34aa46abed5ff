// Operations as they are stored, once a judge has accepted them.
import * as z from "zod";
import { CLAIM_TYPES, REF_ACTS, RELATION_TYPES, SETTABLE_STATUSES } from "../base/vocabulary.ts";
import {
  claimId,
  claimOrTopicId,
  domainId,
  flag,
  holding,
  quote,
  replyQuote,
  text,
  topicId,
  turnId,
} from "./fields.ts";

const aliasOf = (id: z.ZodString): z.ZodOptional<z.ZodString> =>
  id.optional().describe("The id it was sent under, which resolves to `id` from then on.");

const ends = {
  fromId: claimOrTopicId("fromTopic"),
  toId: claimOrTopicId("toTopic"),
  fromTopic: flag("`fromId` is a topic's."),
  toTopic: flag("`toId` is a topic's."),
};

export const anchorSchema = holding(
  "token",
  z.object({
    canvas: z.string().describe("Its `createdAt`, which its forks share."),
    turn: z.string(),
    at: z.string().describe("With `revision`, the sync."),
    revision: z.number(),
    fromEnd: z.number().describe("Which of that sync's operations; the last is 1."),
  }),
);

export const operationSchema = z.discriminatedUnion("op", [
  z.object({
    op: z.literal("upsert_domain"),
    id: domainId,
    alias: aliasOf(domainId),
    title: text("name"),
  }),
  z.object({
    op: z.literal("upsert_topic"),
    id: topicId,
    alias: aliasOf(topicId),
    title: text("name").describe("Empty if it was erased with its turn."),
    question: text("name").optional(),
    domainId: domainId.optional(),
  }),
  z.object({
    op: z.literal("upsert_claim"),
    id: claimId,
    alias: aliasOf(claimId),
    text: text("wording"),
    type: z.enum(CLAIM_TYPES),
    primaryTopicId: topicId,
    relatedTopicIds: z.array(topicId).optional(),
    owner: text("owner").optional(),
    due: text("date").optional(),
    quote: quote.optional(),
    proposal: replyQuote.optional(),
    decides: flag("Its quote came with a choice, a replacement or a change of type."),
    rewords: flag("It gave a known claim a new wording."),
    borrowed: flag("It gave no wording: `text` is another turn's, and asserts nothing."),
    keepsType: flag("It gave no type: `type` counts only if no picked turn gave one."),
  }),
  z.object({
    op: z.literal("link"),
    ...ends,
    type: z.enum(RELATION_TYPES),
    quoteStart: holding("messageOffset", z.number())
      .optional()
      .describe("Where the quote that came with it starts."),
    reported: flag("It is the assistant's answer, which changes no status."),
  }),
  z.object({ op: z.literal("unlink"), ...ends }),
  z.object({ op: z.literal("merge_topics"), sourceId: topicId, targetId: topicId }),
  z.object({ op: z.literal("merge_claims"), sourceId: claimId, targetId: claimId }),
  z.object({
    op: z.literal("move_claim"),
    claimId,
    primaryTopicId: topicId,
    relatedTopicIds: z.array(topicId).optional(),
  }),
  z.object({ op: z.literal("split_claim"), claimId }),
  z.object({
    op: z.literal("set_status"),
    claimId,
    status: z.enum(SETTABLE_STATUSES),
    quote: quote.optional(),
    report: replyQuote.optional().describe("The assistant's word for it, which changes no status."),
  }),
  z.object({ op: z.literal("set_type"), claimId, type: z.enum(CLAIM_TYPES) }),
  z.object({
    op: z.literal("detach_quote"),
    claimId,
    mergedIds: z.array(claimId).optional(),
    turnId,
    ofReply: flag("It is the proposal from that turn's reply."),
    intoId: claimId.optional().describe("The claim of its own that the quote becomes."),
  }),
  z.object({ op: z.literal("set_wording"), claimId, turnId, quote }),
  z.object({
    op: z.literal("refer"),
    act: z.enum(REF_ACTS).describe("A link from `fromId`, or a status."),
    anchors: z.array(anchorSchema).describe("Where another canvas noted the claim that is meant."),
    fromId: claimId.optional(),
    isChosen: flag("With `active`: the user has taken it in place of another."),
    replacedId: claimId.optional().describe("With `active`: the claim here that it replaces."),
    heir: z
      .array(anchorSchema)
      .optional()
      .describe("With `retracted`: the claim of another canvas that replaces it."),
    quote: quote.optional(),
  }),
]);

export type Anchor = z.infer<typeof anchorSchema>;
export type Operation = z.infer<typeof operationSchema>;
export type OperationOf<Name extends Operation["op"]> = Extract<Operation, { op: Name }>;
