// The distinctive words of a text, in a form that is the same however they are inflected or typed.
import { stemmer } from "stemmer";
import { COMMON_CHARACTERS, COMMON_WORDS } from "./common-words.ts";

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}`;
const UNSPACED = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUNS = new RegExp(
  `([${CJK}]+)|([${UNSPACED}]+)|(?:(?![${CJK}${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`,
  "gu",
);
const REMEMBERED_WORDS = 20_000;
const termsByWord = new Map<string, string>();

export function termsOf(text: string): string[] {
  const terms: string[] = [];
  const add = (word: string): void => {
    const term = termsByWord.get(word) ?? termOf(word);
    if (term) terms.push(term);
  };
  if (!/[^\0-~]/.test(text)) {
    plain(text).match(/[a-z\d]+/g)?.forEach(add);
    return terms;
  }
  for (const [run, cjk, unspaced] of plain(text.normalize("NFKC")).matchAll(RUNS)) {
    if (cjk || unspaced) for (const piece of piecesOf(run, cjk ? 2 : 4)) terms.push(piece);
    else add(run);
  }
  return terms;
}

function plain(text: string): string {
  return text.toLowerCase().replace(/\p{Cf}|(?<=\d),(?=\d{3})/gu, "");
}

function termOf(word: string): string {
  const stem = stemmer(word.normalize("NFD").replace(/[\u0300-\u036f]/g, ""));
  const term = word.length < 2 || COMMON_WORDS.has(word) || COMMON_WORDS.has(stem) ? "" : stem;
  if (termsByWord.size >= REMEMBERED_WORDS) termsByWord.clear();
  termsByWord.set(word, term);
  return term;
}

/** Where no space ends a word, every few neighbouring characters stand for one. */
function piecesOf(run: string, length: number): string[] {
  const characters = [...run];
  return Array.from({ length: Math.max(1, characters.length - length + 1) }, (_, start) =>
    characters.slice(start, start + length).join(""),
  ).filter((piece) => piece.length > 1 && !COMMON_WORDS.has(piece) && !COMMON_CHARACTERS.test(piece));
}
