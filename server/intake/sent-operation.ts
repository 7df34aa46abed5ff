// Operations as a model sends them. Each is checked alone, so a bad one costs nothing but itself.
import * as z from "zod";
import { LIMITS } from "../../protocol/limits.ts";
import { isLongerThan } from "../../protocol/text.ts";
import { RELATION_TYPES, SETTABLE_STATUSES } from "../../protocol/vocabulary.ts";

function upTo(characters: number): z.ZodString {
  return z
    .string({ error: ({ input }) => (input === undefined ? "is missing" : "must be a string") })
    .trim()
    .refine(
      (value) => !isLongerThan(value, characters),
      `is over the limit of ${characters.toLocaleString("en")} characters`,
    );
}

const name = upTo(LIMITS.nameCharacters);
const text = upTo(LIMITS.textCharacters);
const relatedTopicIds = z.array(name).optional();
const sourceQuote = text.optional();

export const sentOperationSchema = z.discriminatedUnion("op", [
  z.object({ op: z.literal("upsert_domain"), id: name, title: name }),
  z.object({
    op: z.literal("upsert_topic"),
    id: name,
    title: name,
    question: text.optional(),
    domainId: name.optional(),
  }),
  z.object({
    op: z.literal("upsert_claim"),
    id: name,
    text: text.optional(),
    type: name.optional(),
    primaryTopicId: name.optional(),
    relatedTopicIds,
    sourceQuote,
  }),
  z.object({
    op: z.literal("link"),
    fromId: name,
    toId: name,
    type: z.enum(RELATION_TYPES),
    sourceQuote,
  }),
  z.object({ op: z.literal("unlink"), fromId: name, toId: name }),
  z.object({ op: z.literal("merge_topics"), sourceId: name, targetId: name }),
  z.object({ op: z.literal("merge_claims"), sourceId: name, targetId: name }),
  z.object({ op: z.literal("move_claim"), claimId: name, primaryTopicId: name, relatedTopicIds }),
  z.object({
    op: z.literal("set_status"),
    claimId: name,
    status: z.enum(SETTABLE_STATUSES),
    sourceQuote,
  }),
]);

export type SentOperation = z.infer<typeof sentOperationSchema>;
export type Sent<Name extends SentOperation["op"]> = Extract<SentOperation, { op: Name }>;
