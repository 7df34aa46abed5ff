// The words of a text, as search and the gate compare them.

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
/** A sign, a point and an exponent each make another number. After a word, a dash is a hyphen. */
const NUMBER = String.raw`(?:(?<![a-z\d%)-])-[$€£¥]?)?\d+(?:[.,]\d+)*[⁰¹²³⁴-⁹]*`;
const WORD = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+(?:(?<=[a-z])(?:\+\+|#)(?!\w))?`;
const RUNS = new RegExp(`([${UNSPACED}]+)|${NUMBER}|${WORD}`, "gu");
/** Matching by script is several times slower. */
const ASCII_RUNS = new RegExp(String.raw`${NUMBER}|[a-z\d]+(?:(?<=[a-z])(?:\+\+|#)(?!\w))?`, "g");
const IS_ASCII = /^[\0-~]*$/;
const THOUSANDS = /(?<![\d.,])[1-9]\d{0,2}(?:[,\u00a0\u202f]\d{3})+(?!\d|,\d)/g;
/** In these scripts people leave marks out as they type. In others, a mark makes another letter. */
const OPTIONAL_MARKS = /(?<=[\p{sc=Latin}\p{sc=Greek}\p{sc=Hebrew}])\p{M}+|[\u064b-\u0652]/gu;

/** Removes the differences that make no other word: case, accents, ligatures, soft hyphens. */
export function fold(text: string): string {
  const plain = text.toLowerCase().replace(THOUSANDS, (number) => number.replace(/\D/g, ""));
  if (IS_ASCII.test(plain)) return plain;
  return plain
    .replace(/[^\p{No}]+/gu, (run) => run.normalize("NFKD"))
    .replace(OPTIONAL_MARKS, "")
    .replace(/[\u00ad\u200b\u2060]/g, "")
    .replaceAll("−", "-")
    .replaceAll("’", "'")
    .normalize()
    .toLowerCase();
}

/** A script without spaces is indexed by single characters and pairs, and asked for by pairs. */
export function wordsOf(text: string, { onlyPairs = false } = {}): string[] {
  const folded = fold(text);
  if (IS_ASCII.test(folded)) return folded.match(ASCII_RUNS) ?? [];
  const words: string[] = [];
  for (const [run, unspaced] of folded.matchAll(RUNS)) {
    const characters = unspaced ? [...unspaced] : [run];
    characters.forEach((character, index) => {
      if (!onlyPairs || characters.length === 1) words.push(character);
      if (index > 0) words.push(characters[index - 1] + character);
    });
  }
  return words;
}

/** An id may run its words together. */
export function wordsOfId(id: string): string {
  return id.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, " ");
}
