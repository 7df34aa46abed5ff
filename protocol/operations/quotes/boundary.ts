// Where a quote may start or end. Cut anywhere else, the user's characters say something new:
// `able` out of `unable`, `5%` out of `15%`. Each pattern below matches a position, not a text.

const { raw } = String;

/** Written without spaces, so that a word may end anywhere. */
const UNSPACED = raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰﾞﾟ\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const HANGUL = raw`\p{sc=Hangul}`;
const APOSTROPHE = "['’ʼ＇]";
const LETTER = raw`(?:(?![${UNSPACED}${HANGUL}ʼ])[\p{L}\p{N}])`;
const ACCENTS = raw`\p{M}{0,8}`;
/** A soft hyphen, a joiner, a middle dot or an underscore. */
const CONNECTOR = raw`[\u00ad\u200c\u2060·_]`;
const WORD_END = `(?!${LETTER})`;
const WORD_START = `(?<!${LETTER}${ACCENTS})`;

const DIGIT = raw`\p{Nd}`;
const MAGNITUDE = "[十百千万萬亿億兆拾佰仟]";
const NUMERAL = `(?:[〇零一二两兩三四五六七八九壹贰叁肆伍陆柒捌玖]|${MAGNITUDE})`;
/** After a word, a number or a number's unit, a dash is a hyphen or marks a range. */
const SIGN = raw`(?<!${LETTER}${ACCENTS}|[-–%％°)\]]|${DIGIT}[\p{Sc}\p{L}]{1,2})[-−–－+＋±]`;
const FIRST_DIGIT = raw`[.．]?${DIGIT}`;

/** Particles, and the endings that make a verb of a noun. Korean writes both with no space. */
const HANGUL_SUFFIX =
  "(?:[은는이가을를의에께로와과도만나랑들요야다]|에서|에게|한테|으로|로서|로써|부터|까지|보다|처럼|마다|밖에|조차|라고|라는|라면|예요){1,3}" +
  `(?!${HANGUL})|[입였하합했해할한되됩됐된될]`;

const between = (before: string, after: string): string => `(?=${after})(?<=${before})`;
const around = (before: string, middle: string, after: string): string =>
  `${between(before, middle + after)}|${between(before + middle, after)}`;

const INSIDE_CHARACTER = [raw`(?=[\p{M}\p{Emoji_Modifier}\u200d])`, raw`(?<=\u200d)(?=\S)`];

const INSIDE_WORD = [
  between(LETTER + ACCENTS, LETTER),
  around(LETTER + ACCENTS, CONNECTOR, LETTER),
  // `Ana` is whole in `Ana's`, and `équipe` in `l'équipe`; `can` is not in `can't`.
  between(LETTER + ACCENTS, `${APOSTROPHE}(?![sS]${WORD_END})${LETTER}`),
  between(`${LETTER}${ACCENTS}(?<!${WORD_START}(?:[lLdD]|[qQ]u))${APOSTROPHE}`, LETTER),
  between(HANGUL, `(?!${HANGUL_SUFFIX})${HANGUL}`),
];

const INSIDE_NUMBER = [
  between(DIGIT, DIGIT),
  around(DIGIT, "[.,:/⁄．：٫٬]", DIGIT),
  // These also part two numbers, so they join only groups of three digits.
  around(`${WORD_START}${DIGIT}{1,3}`, raw`[ \u00a0\u2009\u202f，]`, `${DIGIT}{3}(?!${DIGIT})`),
  between(raw`(?:^|[\s(\p{Sc}]|${SIGN})\.`, DIGIT),
  between(SIGN, raw`\p{Sc}?${FIRST_DIGIT}`),
  between(raw`${SIGN}\p{Sc}`, FIRST_DIGIT),
  around(`${DIGIT}[eE]`, "[-−+]", DIGIT),
  between(`${NUMERAL}|[负負]`, NUMERAL),
  around(NUMERAL, "[点點]", NUMERAL),
  between(DIGIT, `${MAGNITUDE}|[십백천만억]`),
  between(`${MAGNITUDE}|[负負]`, DIGIT),
];

/** The commonest boundaries, which spare most turns the compiling of the patterns above. */
const PLAINLY_OUTSIDE = /(?<!\S)[a-z]|(?<=[a-z])[\s.,!?]|(?<=[.!?])\s|^|$/iy;

let inside: RegExp | undefined;

/** Whether `offset` is outside every character, word and number of `text`. */
export function isBoundary(text: string, offset: number): boolean {
  if ((text.codePointAt(offset - 1) ?? 0) > 0xffff) return false;
  PLAINLY_OUTSIDE.lastIndex = offset;
  if (PLAINLY_OUTSIDE.test(text)) return true;
  inside ??= new RegExp([...INSIDE_CHARACTER, ...INSIDE_WORD, ...INSIDE_NUMBER].join("|"), "uy");
  inside.lastIndex = offset;
  return !inside.test(text);
}
