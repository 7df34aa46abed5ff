import type { Range, ReplyRange } from "../../facts/session.ts";
import type { TurnView } from "../../graph/graph.ts";
import { findQuote } from "./find-quote.ts";
import { STYLING } from "./styling.ts";

/** Folding a text is costly, so an older reply must first hold the quote's longest word. */
const ALWAYS_FOLDED = 10;

/** Finds a quote in the replies of `turns`, newest first. */
export function findInReplies(turns: TurnView[], quote: string): ReplyRange | undefined {
  const longestWord = (quote.replace(STYLING, " ").match(/[a-z\d]+|\p{sc=Han}+/giu) ?? []).reduce(
    (longest, word) => (word.length > longest.length ? word : longest),
    "",
  );
  // Styling may begin inside a run of Chinese.
  const holdsWord = new RegExp([...longestWord].slice(0, 20).join("[*`~_]*"), "iu");
  for (const [age, { id, reply }] of turns.toReversed().entries()) {
    if (!reply || (age >= ALWAYS_FOLDED && !holdsWord.test(reply))) continue;
    const range = findQuote(reply, quote) ?? findUnstyled(reply, quote);
    if (range) return { turnId: id, range };
  }
  return undefined;
}

/** A model quotes a reply as it reads, without the Markdown that styles it. */
function findUnstyled(reply: string, quote: string): Range | undefined {
  const found = findQuote(reply.replace(STYLING, ""), quote.replace(STYLING, ""));
  if (!found) return undefined;
  let [start, end] = found;
  for (const { 0: marks, index } of reply.matchAll(STYLING)) {
    if (index >= end) break;
    if (index <= start) start += marks.length;
    end += marks.length;
  }
  return [start, end];
}
