import { clip, graphemes, oneLine } from "../../protocol/base/text.ts";
import type { Range } from "../../protocol/facts/session.ts";
import { withoutBold } from "../../protocol/operations/quotes/styling.ts";
import type { Found } from "../../protocol/wire/library.ts";
import { termOf } from "../base/terms.ts";
import { fold, wordsOf } from "../base/words.ts";

const EXCERPT_CHARACTERS = 160;
const EXCERPT_LEAD = 40;
/** A space further from the cut than this is not worth the text that it would cost. */
const LONGEST_WORD = 20;
const TABLE_RULE = /^[ |:]*-[-|: ]+$/gm;

/** The part of a text around the phrase, or else around the longest of the words that it has. */
export function excerpt({ kind, text }: Found, phrase: string, words: string[]): string {
  const [at] = bestMatchIn(text, phrase, words).range;
  const start = text.length <= EXCERPT_CHARACTERS ? 0 : wordStartFrom(text, at - EXCERPT_LEAD);
  const rest = text.slice(start, start + 4 * EXCERPT_CHARACTERS);
  const line = oneLine(
    kind === "reply" ? withoutBold(oneLine(rest.replace(TABLE_RULE, ""))) : rest,
  );
  const clipped = clip(line, EXCERPT_CHARACTERS);
  const lastSpace = clipped.lastIndexOf(" ");
  const endsInWord = clipped !== line && lastSpace > Math.max(clipped.length - LONGEST_WORD, 0);
  return (start > 0 ? "…" : "") + (endsInWord ? `${clipped.slice(0, lastSpace)}…` : clipped);
}

/** Where the whole text has the phrase, or else the words that its excerpt shows. */
export function sourceRangesOf(text: string, phrase: string, words: string[]): Range[] {
  const { range, isPhrase } = bestMatchIn(text, phrase, words);
  if (isPhrase) return [range];
  const start =
    text.length <= EXCERPT_CHARACTERS ? 0 : wordStartFrom(text, range[0] - EXCERPT_LEAD);
  const near = rangesOf(text.slice(start, start + EXCERPT_CHARACTERS), words);
  if (near.length === 0) return range[0] < range[1] ? [range] : [];
  return near.map(([from, to]): Range => [start + from, start + to]).sort(([a], [b]) => a - b);
}

function bestMatchIn(
  text: string,
  phrase: string,
  words: string[],
): { range: Range; isPhrase: boolean } {
  const folded = fold(text);
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  // Line ends and Markdown's signs may part a phrase's words.
  const loosePhrase = phrase.split(" ").map(escaped).join("[*_`]{0,3}\\s+[*_`]{0,3}");
  const patterns = [loosePhrase, ...[...longestFirst, ...longestFirst.map(termOf)].map(escaped)];
  for (const pattern of patterns) {
    const found = new RegExp(pattern).exec(folded);
    if (!found) continue;
    const { 0: match, index } = found;
    const range: Range = [unfolded(text, index), unfolded(text, index + match.length)];
    return { range, isPhrase: pattern === loosePhrase };
  }
  return { range: [0, 0], isPhrase: false };
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Where a text has the words, in any form. */
export function rangesOf(text: string, words: string[]): Range[] {
  const terms = new Set(words.map(termOf));
  return [...text.matchAll(/[\p{L}\p{M}]+|\d+(?:[.,]\d+)*/gu)].flatMap(
    ({ 0: run, index }): Range[] => {
      const [word = "", ...more] = wordsOf(run);
      if (more.length === 0) return terms.has(termOf(word)) ? [[index, index + run.length]] : [];
      // A script without spaces.
      return words.flatMap((part): Range[] => {
        const at = run.indexOf(part);
        return at < 0 ? [] : [[index + at, index + at + part.length]];
      });
    },
  );
}

function wordStartFrom(text: string, offset: number): number {
  if (offset <= 0) return 0;
  const space = text.slice(offset, offset + LONGEST_WORD).search(/\s/);
  return space < 0 ? (graphemes(text).containing(offset)?.index ?? 0) : offset + space + 1;
}

/** Folding changes a text's length, so an offset in the folded text is traced back by halving. */
function unfolded(text: string, offset: number): number {
  let [low, high] = [0, text.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (fold(text.slice(0, middle)).length < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
