// The distinctive words of a text, in a form that is the same however they are inflected or typed.
import { stemmer } from "stemmer";
import { COMMON_CHARACTERS, COMMON_WORDS } from "./common-words.ts";

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}`;
const UNSPACED = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUNS = new RegExp(
  `([${CJK}]+)|([${UNSPACED}]+)|(?:(?![${CJK}${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`,
  "gu",
);

/** Remembers what it has read, since each revision of a canvas has nearly the same texts as the last. */
export class Lexicon {
  private readonly termsByText = new Map<string, string[]>();
  private readonly termsByWord = new Map<string, string>();

  termsOf(text: string): string[] {
    let terms = this.termsByText.get(text);
    if (!terms) {
      const distinct = new Set(wordsOf(text).map((word) => this.termOf(word)));
      distinct.delete("");
      this.termsByText.set(text, (terms = [...distinct]));
    }
    return terms;
  }

  private termOf(word: string): string {
    let term = this.termsByWord.get(word);
    if (term === undefined) {
      const stem = stemmer(word.normalize("NFD").replace(/[\u0300-\u036f]/g, ""));
      const isCommon =
        COMMON_WORDS.has(word) || COMMON_WORDS.has(stem) || COMMON_CHARACTERS.test(word);
      this.termsByWord.set(word, (term = word.length < 2 || isCommon ? "" : stem));
    }
    return term;
  }
}

function wordsOf(text: string): string[] {
  const plain = text.replace(/(\d),(?=\d{3})/g, "$1");
  // Matching by script is several times slower.
  if (!/[^\0-~]/.test(plain)) return plain.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const runs = plain
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .matchAll(RUNS);
  return [...runs].flatMap(([run, cjk, unspaced]) =>
    cjk || unspaced ? piecesOf(run, cjk ? 2 : 4) : run,
  );
}

/** Where no space ends a word, every few neighbouring characters stand for one. */
function piecesOf(run: string, length: number): string[] {
  const characters = [...run];
  return Array.from({ length: Math.max(1, characters.length - length + 1) }, (_, start) =>
    characters.slice(start, start + length).join(""),
  );
}
