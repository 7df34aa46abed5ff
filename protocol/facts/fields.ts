// What stored facts are made of. Each field says once what it holds, and `mapFields` goes by that.
import * as z from "zod";

export type Holds =
  /** Nothing that anyone said: a time, a count, or a name that a host or we gave. */
  | "token"
  | "claimId"
  | "topicId"
  | "domainId"
  | "turnId"
  /** Written by the model: a claim's wording, a name, a remark on a turn. */
  | "wording"
  | "owner"
  | "name"
  | "remark"
  | "date"
  /** Captured as it was said. */
  | "message"
  | "reply"
  | "wrapper"
  /** Places in a message or a reply. */
  | "quote"
  | "messageOffset"
  | "replyOffset"
  | "replyQuote"
  /** A hash of what was sent, so a short text could be guessed from it. */
  | "digest";

interface Declared {
  holds: Holds;
  /** The flag beside it that makes it a topic's id. */
  topicIf?: string;
}

export const declarations = z.registry<Declared>();

export function holding<Field extends z.ZodType>(holds: Holds, field: Field): Field {
  declarations.add(field as z.ZodType, { holds });
  return field;
}

export const text = (holds: Holds): z.ZodString => holding(holds, z.string());

export const token = text("token");
export const count = holding("token", z.number());
export const claimId = text("claimId");
export const topicId = text("topicId");
export const domainId = text("domainId");
export const turnId = text("turnId");

/** A link's end. */
export function claimOrTopicId(topicIf: string): z.ZodString {
  return z.string().register(declarations, { holds: "claimId", topicIf });
}

export const range = z.tuple([z.number(), z.number()]);
export const quote = holding(
  "quote",
  range.describe("Start and end in the turn's userText, in UTF-16 units."),
);
export const replyQuote = holding(
  "replyQuote",
  z.object({
    turnId: z.string(),
    range: range.describe("Start and end in that turn's reply. Empty if the words are not there."),
    words: z
      .string()
      .optional()
      .describe("What it quoted of a reply that was replaced, and may return."),
  }),
);

export function flag(meaning: string): z.ZodOptional<z.ZodLiteral<true>> {
  return z.literal(true).optional().describe(meaning);
}

export type Range = z.infer<typeof range>;
export type ReplyRange = z.infer<typeof replyQuote>;
