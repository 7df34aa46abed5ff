// Differences in typing that never change a meaning. Not NFKC, which would equate 10² and 102.

const TYPOGRAPHY: [RegExp, string][] = [
  [/[‘’‚‛ʼ′‹›]/g, "'"],
  [/[“”„‟″«»「」『』〝〞]/g, '"'],
  [/[‐‑‒–—―−]/g, "-"],
  [/[…⋯]/g, "..."],
  [/。/g, "."],
  [/、/g, ","],
];
const WIDTH_FORMS = /[\uff01-\uffee]+/g;
const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;

export const IS_CJK = new RegExp(`[${CJK}]`, "u");

export function foldCharacters(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  const narrow = text.replace(WIDTH_FORMS, (forms) => forms.normalize("NFKC")).normalize("NFD");
  return TYPOGRAPHY.reduce((folded, [forms, plain]) => folded.replace(forms, plain), narrow);
}

const OPTIONAL_SPACE = new RegExp(`(?<=[${CJK}]) | (?=[${CJK}])|(?<=[,;:]) (?!\\d)`, "gu");
// After a number a capital may be a unit (5 Mb, 5 mb), and inside a word it always counts (mW, MW).
const CAPITALISED_WORD =
  /(?<![\p{L}\d]|\d )\p{Lu}(?=[\p{Ll}\p{M}]+(?![\p{L}\p{M}]))|^A(?= \p{L})/gu;

/** Equal for two texts only if they are surely the same statement. In doubt they stay apart. */
export function duplicateKey(text: string): string {
  const key = foldCharacters(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<!\d)"/g, "'") // After a digit the two marks are feet and inches.
    .replace(CAPITALISED_WORD, (capital) => capital.toLowerCase())
    .replace(OPTIONAL_SPACE, "");
  return key.replace(/[.! ]+$/, "") || key;
}
