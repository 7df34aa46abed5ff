// Differences in typing that never change a meaning. Not NFKC, which would equate 10² and 102.

const TYPOGRAPHY: [RegExp, string][] = [
  [/[‘’‚‛ʼ′‹›]/g, "'"],
  [/[“”„‟″«»「」『』〝〞]/g, '"'],
  [/[‐‑‒–—―−]/g, "-"],
  [/[…⋯]/g, "..."],
  [/[\u00ad\u2060]/g, ""],
  [/。/g, "."],
  [/、/g, ","],
];
/** Full-width and half-width forms, and the ligatures that come with text from a PDF. */
const PRINTED_FORMS = /[\uff01-\uffee\ufb00-\ufb06]+/g;
const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}`;

export const IS_CJK = new RegExp(`[${CJK}]`, "u");

export function foldCharacters(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  const narrow = text.replace(PRINTED_FORMS, (forms) => forms.normalize("NFKC")).normalize("NFD");
  return TYPOGRAPHY.reduce((folded, [forms, plain]) => folded.replace(forms, plain), narrow);
}

const OPTIONAL_SPACE = new RegExp(`(?<=[${CJK}]) | (?=[${CJK}])|(?<=[,;:]) (?!\\d)`, "gu");
// A full stop after an initial, an abbreviation or another stop may not end the sentence.
const ABBREVIATION = String.raw`(?<![\p{L}\p{M}\d'])(?:[\p{Lu}\p{Ll}]|[MD]rs?|Ms|St|Prof|vs|cf|etc|incl|excl|esp|approx)`;
const SENTENCE_END = String.raw`(?:[!?؟।]|(?<!\.|${ABBREVIATION})\.)['")\]]* |[${CJK}][.!?]`;
const SENTENCE_START = String.raw`(?:^(?:[-*•] )?|${SENTENCE_END})['(\[¿¡]*`;
// Only a sentence's first capital says nothing (polish, Polish), and not in every word (mW, MW).
const OPENING_CAPITAL = new RegExp(
  String.raw`(?:\p{Lu}(?=[\p{Ll}\p{M}]+(?![\p{L}\p{M}]))|A(?= \p{L}))(?<=${SENTENCE_START}.)`,
  "gu",
);

/** Equal for two texts only if they are surely the same statement. In doubt they stay apart. */
export function duplicateKey(text: string): string {
  const key = foldCharacters(text)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<!\d)"/g, "'") // After a digit the two marks are feet and inches.
    .replace(OPENING_CAPITAL, (capital) => capital.toLowerCase())
    .replace(OPTIONAL_SPACE, "");
  return key.replace(/[.! ]+$/, "") || key;
}
