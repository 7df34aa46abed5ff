import type { Range } from "../facts/session.ts";
import { foldCharacters, IS_CJK } from "./typography.ts";

/** A text with its typography folded away, and where each remaining unit came from. */
interface Folded {
  text: string;
  starts: number[];
  ends: number[];
}

/** Bounds the search for a whole-word match in a text that repeats itself. */
const OCCURRENCES_TRIED = 50;

/** Finds quotes in one turn's text. However a quote was typed, the range holds the user's own characters. */
export class Anchor {
  private folded?: Folded;

  constructor(private readonly userText: string) {}

  find(quote: string): Range | undefined {
    const trimmed = quote.trim();
    return (
      search(this.userText, trimmed, (start, end) => [start, end], this.userText) ??
      this.findFolded(trimmed) ??
      this.findAsFragment(trimmed)
    );
  }

  private findFolded(quote: string): Range | undefined {
    const { text, starts, ends } = (this.folded ??= fold(this.userText));
    const toRange = (start: number, end: number): Range | undefined => {
      const [from, to] = [starts[start], ends[end - 1]];
      const splitsCharacter = starts[start - 1] === from || ends[end] === to;
      return from === undefined || to === undefined || splitsCharacter ? undefined : [from, to];
    };
    return search(text, fold(quote).text, toRange, this.userText);
  }

  /** Models dress a fragment as a sentence, with a capital and a full stop that the user never typed. */
  private findAsFragment(quote: string): Range | undefined {
    const bare = quote.replace(/(?<!\.)[.。]$/, "");
    const recased = bare.replace(/^\p{L}(?=\p{Ll})/u, (letter) =>
      letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase(),
    );
    return (
      (bare === quote ? undefined : this.findFolded(bare)) ??
      (recased === bare ? undefined : this.findFolded(recased))
    );
  }
}

/** The first whole-word match, or failing that the first that keeps its characters whole. */
function search(
  haystack: string,
  needle: string,
  toRange: (start: number, end: number) => Range | undefined,
  userText: string,
): Range | undefined {
  if (needle === "") return undefined;
  let insideWord: Range | undefined;
  let at = -1;
  for (let tries = 0; tries < OCCURRENCES_TRIED; tries++) {
    at = haystack.indexOf(needle, at + 1);
    if (at < 0) break;
    const range = toRange(at, at + needle.length);
    if (
      !range ||
      range.some((edge) => /^[\p{M}\udc00-\udfff]/u.test(userText.slice(edge, edge + 2)))
    )
      continue;
    if (
      !range.some((edge) => isWordCharacter(userText[edge - 1]) && isWordCharacter(userText[edge]))
    )
      return range;
    insideWord ??= range;
  }
  return insideWord;
}

function isWordCharacter(character = ""): boolean {
  return /[\p{L}\p{N}]/u.test(character) && !IS_CJK.test(character);
}

/** Space counts only between two words, where dropping it would join them. */
function fold(source: string): Folded {
  const units: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const seen = new Map<string, { plain: string; isWord: boolean }>();
  let previous = { plain: "", isWord: false };
  let previousEnd = 0;
  const push = (plain: string, start: number, end: number): void => {
    units.push(plain);
    for (let unit = 0; unit < plain.length; unit++) {
      starts.push(start);
      ends.push(end);
    }
  };

  for (const { 0: character, index } of source.matchAll(/\S\p{M}*/gu)) {
    let current = seen.get(character);
    if (!current) {
      current = {
        plain: foldCharacters(character).replace('"', "'"),
        isWord: isWordCharacter(character),
      };
      seen.set(character, current);
    }
    const end = index + character.length;
    if (index > previousEnd && previous.isWord && current.isWord) push(" ", previousEnd, index);
    // A long dash is typed as one, two or three characters.
    if (index === previousEnd && current.plain === "-" && previous.plain === "-")
      ends[ends.length - 1] = end;
    else push(current.plain, index, end);
    previous = current;
    previousEnd = end;
  }
  return { text: units.join(""), starts, ends };
}
