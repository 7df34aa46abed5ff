// The fields that operations are made of: as a model sends them, and as they are stored.
import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { isLongerThan } from "../text.ts";

function upTo(characters: number): z.ZodString {
  return z
    .string({ error: ({ input }) => (input === undefined ? "is missing" : "must be a string") })
    .trim()
    .refine((value) => !isLongerThan(value, characters), {
      error: () => `is over the limit of ${characters.toLocaleString("en")} characters`,
    });
}

export const sentName = upTo(LIMITS.nameCharacters);
/** For a field whose wrong value must cost only itself. */
export const lenientName = z.coerce.string().trim();
export const sentText = upTo(LIMITS.textCharacters);

export const storedId = z.string();
export const alias = storedId
  .optional()
  .describe("The id it was sent under, which resolves to `id` from then on.");
export const range = z
  .tuple([z.number(), z.number()])
  .describe("Start and end in the turn's userText, in UTF-16 units.");

/** Claims and topics are merged alike. */
export const sentMerge = {
  sourceId: sentName,
  targetId: sentName,
  sourceQuote: sentText.optional(),
};
export const storedMerge = { sourceId: storedId, targetId: storedId };

export const replyRange = z.object({
  turnId: storedId,
  range: range.describe("Start and end in that turn's reply."),
});

export function flag(meaning: string): z.ZodOptional<z.ZodLiteral<true>> {
  return z.literal(true).optional().describe(meaning);
}
