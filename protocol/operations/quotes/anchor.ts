import { foldCharacters, IS_CJK } from "../../base/typography.ts";
import type { Range } from "../../facts/session.ts";
import { isBoundary } from "./boundary.ts";
import { Haystack } from "./haystack.ts";

/** An unseen soft hyphen goes with the character before it, as an accent does. */
const CHARACTER = /\S[\p{M}\u00ad\u2060]*/gu;

/** A text with its typography folded away, and where each remaining unit came from. */
interface Folded {
  text: string;
  starts: number[];
  ends: number[];
}

/** Finds quotes in one turn's text. However a quote was typed, the range holds the user's own characters. */
export class Anchor {
  private readonly exact: Haystack;
  private folded?: Folded & { haystack: Haystack };

  constructor(private readonly userText: string) {
    this.exact = new Haystack(userText, (offset) => isBoundary(userText, offset));
  }

  find(quote: string): Range | undefined {
    const trimmed = quote.trim();
    return this.findExact(trimmed) ?? this.findFolded(trimmed) ?? this.findAsFragment(trimmed);
  }

  private findExact(quote: string): Range | undefined {
    const at = this.exact.find(quote);
    return at === undefined ? undefined : [at, at + quote.length];
  }

  private findFolded(quote: string): Range | undefined {
    const { haystack, starts, ends } = (this.folded ??= this.foldUserText());
    const needle = fold(quote).text;
    const at = haystack.find(needle);
    if (at === undefined) return undefined;
    const [from, to] = [starts[at], ends[at + needle.length - 1]];
    return from === undefined || to === undefined ? undefined : [from, to];
  }

  private foldUserText(): Folded & { haystack: Haystack } {
    const folded = fold(this.userText);
    const isEdge = (offset: number): boolean => {
      const start = folded.starts[offset] ?? this.userText.length;
      // One character may fold to several units.
      return start !== folded.starts[offset - 1] && isBoundary(this.userText, start);
    };
    return { ...folded, haystack: new Haystack(folded.text, isEdge) };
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

function isWordCharacter(character: string): boolean {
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

  for (const { 0: character, index } of source.matchAll(CHARACTER)) {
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
