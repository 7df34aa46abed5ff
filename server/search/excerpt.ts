import { clip, graphemes, oneLine } from "../../protocol/text.ts";
import { fold, termOf } from "./terms.ts";

const EXCERPT_CHARACTERS = 160;
const EXCERPT_LEAD = 40;

/** The part of `text` around the phrase, or else around the longest of the words that it has. */
export function excerpt(text: string, phrase: string, words: string[]): string {
  const folded = fold(text);
  const longestFirst = words.toSorted((a, b) => b.length - a.length);
  const needle = [phrase, ...longestFirst, ...longestFirst.map(termOf)].find((each) =>
    folded.includes(each),
  );
  const at = unfolded(text, folded.indexOf(needle ?? ""));
  const start =
    text.length <= EXCERPT_CHARACTERS
      ? 0
      : (graphemes(text).containing(at - EXCERPT_LEAD)?.index ?? 0);
  return (start > 0 ? "…" : "") + oneLine(clip(text.slice(start), EXCERPT_CHARACTERS));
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
