// The words and runs of words by which a text is known again in other prose.
import { addTo } from "../../../protocol/base/collections.ts";
import { wordsOf } from "../../base/words.ts";
import { COMMON_CHARACTERS, COMMON_WORDS, EVERYDAY_WORDS } from "./common-words.ts";

export const CLAUSE = /(?=\S)(?:[^.,;:!?\n|。，；：！？、]|[.,;:!?](?=\S))+/g;

const isAmong = (words: Set<string>, word: string): boolean =>
  words.has(word) || words.has(word.replace(/s$/, ""));

function isContentWord(word: string): boolean {
  return word.length > 1 && !isAmong(COMMON_WORDS, word) && !COMMON_CHARACTERS.test(word);
}

export function isDistinctive(word: string): boolean {
  return isContentWord(word) && !isAmong(EVERYDAY_WORDS, word);
}

/** Remembers what it has read, since each revision of a canvas has nearly the same texts as the last. */
export class Phrases {
  private readonly lines = new Map<string, string>();
  private readonly telling = new Map<string, string[]>();
  private last?: { key: string; find: (prose: string) => string[] };

  /** Finds which of `phrases` a text has. What is taken out seldom changes, so the last finder is kept. */
  finderOf(phrases: string[]): (prose: string) => string[] {
    const key = phrases.join("\n");
    if (this.last?.key === key) return this.last.find;
    const byFirstWord = new Map<string, string[]>();
    for (const phrase of phrases) addTo(byFirstWord, firstWordOf(phrase), phrase);
    const known = new Map<string, string[]>();
    const find = (prose: string): string[] => {
      let found = known.get(prose);
      if (found) return found;
      const line = this.lineOf(prose);
      found = [];
      for (const word of new Set(line.split(" ")))
        for (const phrase of byFirstWord.get(word) ?? [])
          if (line.includes(phrase)) found.push(phrase);
      known.set(prose, found);
      return found;
    };
    this.last = { key, find };
    return find;
  }

  /** Its words with a space around each, so that a phrase is found only whole. */
  lineOf(text: string): string {
    let line = this.lines.get(text);
    if (line === undefined) this.lines.set(text, (line = phraseOf(wordsIn(text))));
    return line;
  }

  /** Each distinctive word; each run from one content word to the next; and a clause that has no two, whole. */
  tellingIn(text: string): string[] {
    let phrases = this.telling.get(text);
    phrases ??= (text.match(CLAUSE) ?? []).flatMap((clause) => {
      const words = wordsIn(clause);
      const places = words.flatMap((word, at) => (isContentWord(word) ? at : []));
      const runs = places.flatMap((at, index) => [
        ...(isDistinctive(words[at] ?? "") ? [words.slice(at, at + 1)] : []),
        ...(index > 0 ? [words.slice(places[index - 1], at + 1)] : []),
      ]);
      const isRunItself = places.length < 2 && words.length + places.length >= 4;
      return [...runs, ...(isRunItself ? [words] : [])].map(phraseOf);
    });
    this.telling.set(text, phrases);
    return phrases;
  }
}

export function firstWordOf(phrase: string): string {
  return phrase.slice(1, phrase.indexOf(" ", 1));
}

function wordsIn(text: string): string[] {
  return wordsOf(text, { onlyPairs: true });
}

/** A plural is the same word. */
function phraseOf(words: string[]): string {
  return ` ${words.join(" ")} `.replace(/(?<=[a-z]{3}[a-rt-z])s /g, " ");
}
