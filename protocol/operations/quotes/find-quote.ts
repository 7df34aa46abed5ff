// The liberties that a model may take with a quote, each tried only if the text holds no such literal.
import { LIMITS } from "../../base/limits.ts";
import type { Range } from "../../facts/session.ts";
import { Anchor } from "./anchor.ts";

const QUOTATION = /^["'“”‘’«「『`](.+)["'“”‘’»」』`][.。]?$/su;
const ELLIPSIS = /\s*(?:\[(?:…|\.{3})\]|[…⋯]+|\.{3,})\s*/u;
const MOST_PARTS = 5;

export function findQuote(
  text: string,
  sent: string,
  anchor = new Anchor(text),
): Range | undefined {
  const quote = sent.trim();
  const unquoted = QUOTATION.exec(quote)?.[1];
  const find = (each: string): Range | undefined =>
    anchor.find(each) ?? findSpan(anchor, text, each);
  return find(quote) ?? (unquoted === undefined ? undefined : find(unquoted));
}

/** `first words … last words` stands for the whole span, the shortest that there is from its first start. */
function findSpan(anchor: Anchor, text: string, quote: string): Range | undefined {
  const parts = quote.split(ELLIPSIS);
  const [first, ...others] = parts.filter(Boolean);
  if (parts.length < 2 || parts.length > MOST_PARTS || first === undefined) return undefined;
  const head = anchor.find(first);
  if (!head) return undefined;

  let [start, end] = head;
  const after = (from: number, to: number, part: string): Range | undefined => {
    const found = new Anchor(text.slice(from, to)).find(part);
    return found && [from + found[0], from + found[1]];
  };
  for (const [index, part] of others.entries()) {
    const next = after(end, end + LIMITS.spanCharacters, part);
    if (!next) return undefined;
    for (
      let later: Range | undefined = head;
      index === 0 && later;
      later = after(later[1], next[0], first)
    )
      start = later[0];
    end = next[1];
  }
  return [start, end];
}
