// The fields that operations are made of, as a model sends them.
import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { isLongerThan } from "../../base/text.ts";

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

/** Claims and topics are merged alike. */
export const sentMerge = {
  sourceId: sentName,
  targetId: sentName,
  sourceQuote: sentText.optional(),
};
