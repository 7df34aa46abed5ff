import type { Range, ReplyRange } from "../facts/session.ts";
import type { TurnView } from "../graph/types.ts";
import { Anchor } from "./anchor.ts";

/** A model quotes a reply as it reads, without the Markdown that styles it. */
const STYLING = /[*`]+|~~|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu;
/** Folding a text is costly, so an older reply must first hold the quote's longest word. */
const ALWAYS_FOLDED = 10;

/** Finds a quote in the replies of `turns`, newest first. */
export function findInReplies(turns: TurnView[], quote: string): ReplyRange | undefined {
  const longestWord = (quote.match(/[a-z\d]+|\p{sc=Han}+/giu) ?? []).reduce(
    (longest, word) => (word.length > longest.length ? word : longest),
    "",
  );
  for (const [age, { id, reply }] of turns.toReversed().entries()) {
    if (!reply || (age >= ALWAYS_FOLDED && !reply.includes(longestWord.slice(1)))) continue;
    const range = new Anchor(reply).find(quote) ?? findUnstyled(reply, quote);
    if (range) return { turnId: id, range };
  }
  return undefined;
}

function findUnstyled(reply: string, quote: string): Range | undefined {
  const found = new Anchor(reply.replace(STYLING, "")).find(quote.replace(STYLING, ""));
  if (!found) return undefined;
  let [start, end] = found;
  for (const { 0: marks, index } of reply.matchAll(STYLING)) {
    if (index >= end) break;
    if (index <= start) start += marks.length;
    end += marks.length;
  }
  return [start, end];
}
