// Where a text stands in another, however it is written there.
import { LIMITS } from "../../../protocol/base/limits.ts";
import { isLongerThan } from "../../../protocol/base/text.ts";
import type { Range } from "../../../protocol/facts/session.ts";
import { Reading, waysToRead, type Way } from "./reading.ts";

/** `cuts` are the offsets at which we may have cut the text short. */
export type Finder = (text: string, cuts?: number[]) => Range[];

const { raw } = String;
const UNSPACED = raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const LETTER = raw`(?:(?!${UNSPACED})[\p{L}\p{N}\p{M}])`;
const MONTH = raw`\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?`;
const DAY = raw`\b\d\d?(?:st|nd|rd|th)?`;
/** `\0` marks an edge of the match. Each pattern says that a word, a number or a date goes on there. */
const GOES_ON = new RegExp(
  [
    // Korean joins particles to a name, and `\n` is a line end in a pasted string.
    raw`${LETTER}(?<!\\[nrt])\p{Cf}*\0\p{Cf}*(?!\p{sc=Hangul})${LETTER}`,
    raw`\d\.\0\d|\d\0\.\d|\d,\0\d{3},\d{3}|,\d{3}\0,\d{3}\b`,
    raw`\b\d{4}\0[-/]\d\d?\b|\b\d\d?[-/]\d\d?[-/]\0\d{4}\b|\b\d{4}-\d\d\0-\d|\b\d{4}-\0\d\d-\d\d\b`,
    raw`(?:${MONTH} ${DAY},?|${DAY} ${MONTH},?) \0\d{4}\b|\d{4}\0年\d\d?月`,
  ].join("|"),
  "iu",
);
const MAY_PART = new RegExp(raw`${UNSPACED}|\p{Ll}\p{Lu}|\d\p{L}|\p{L}\d|[^\p{L}\p{N}\p{M}]`, "u");
const SPACING = /[\s_\p{Pd}]/u;
const ELLIPSIS = /…|\.{3}/g;
const CONTEXT = 20;

/** Fewer letters of a text's start tell nothing. */
const SHORTEST_PIECE = 4;
/** Anyone may shorten a key with an ellipsis, and its first letters are the same in every key. */
const SHORTEST_KEY_PIECE = 12;
/** Letters that are this many do not fall in a row by chance, however they are spaced. */
const UNMISTAKABLE = /^(?=.*\d).{8}|^.{12}/s;

interface Wanted {
  text: string;
  /** It counts inside longer text too. */
  isCredential: boolean;
}

export function finderOf(wanted: Wanted[]): Finder {
  const needles = wanted.map((each) => new Needle(each));
  return (text, cuts = []) =>
    needles.length === 0
      ? []
      : waysToRead(text, true).flatMap((way) => {
          const haystack = new Reading(text, way);
          const ellipses = Array.from(text.matchAll(ELLIPSIS), ({ index }) => index);
          return needles.flatMap((needle) => needle.rangesIn(haystack, cuts, ellipses));
        });
}

export const asWords = (text: string): Wanted => ({ text, isCredential: false });
export const asCredential = (text: string): Wanted => ({ text, isCredential: true });

class Needle {
  private readonly readings = new Map<boolean, Reading>();

  constructor(private readonly wanted: Wanted) {}

  rangesIn(haystack: Reading, cuts: number[], ellipses: number[]): Range[] {
    const needle = this.readAs(haystack.way);
    const { skeleton } = needle;
    const { isCredential } = this.wanted;
    const ranges: Range[] = [];
    if (!skeleton || !haystack.skeleton.includes(skeleton.slice(0, SHORTEST_PIECE))) return ranges;

    for (let at = haystack.skeleton.indexOf(skeleton); at >= 0;) {
      const end = at + skeleton.length;
      const counts =
        isCredential ||
        (isEdge(haystack, at, "start") &&
          isEdge(haystack, end, "end") &&
          isSpacedAlike(needle, haystack, at) &&
          !straddlesWords(haystack, at, end));
      if (counts) ranges.push(this.withOpening(haystack.text, haystack.rangeOf(at, end)));
      at = haystack.skeleton.indexOf(skeleton, counts ? end : at + 1);
    }
    return [
      ...ranges,
      ...piecesBefore(cuts, skeleton, haystack, SHORTEST_PIECE),
      ...(isCredential ? piecesBefore(ellipses, skeleton, haystack, SHORTEST_KEY_PIECE) : []),
    ];
  }

  /** No skeleton has a backslash, but one that opens the wanted text, as in `\(x\)`, is part of it. */
  private withOpening(text: string, [start, end]: Range): Range {
    for (let at = 0; this.wanted.text[at] === "\\" && text[start - 1] === "\\"; at++) start--;
    return [start, end];
  }

  private readAs(way: Way): Reading {
    const reading = this.readings.get(way.decodes) ?? new Reading(this.wanted.text, way);
    this.readings.set(way.decodes, reading);
    return reading;
  }
}

/** The starts of `skeleton` that end where the text was cut. */
function piecesBefore(
  cuts: number[],
  skeleton: string,
  haystack: Reading,
  shortest: number,
): Range[] {
  const head = skeleton.slice(0, shortest);
  if (cuts.length === 0 || !haystack.skeleton.includes(head)) return [];
  const { offsets, origins } = haystack.layout;
  let end = 0;
  return cuts.flatMap((cut): Range[] => {
    while ((offsets[origins[end] ?? Infinity] ?? Infinity) < cut) end++;
    const from = Math.max(0, end - skeleton.length + 1);
    const before = haystack.skeleton.slice(from, end);
    for (let at = before.indexOf(head); at >= 0; at = before.indexOf(head, at + 1))
      if (skeleton.startsWith(before.slice(at)) && isEdge(haystack, from + at, "start"))
        return [haystack.rangeOf(from + at, end)];
    return [];
  });
}

function isEdge({ layout }: Reading, unit: number, side: "start" | "end"): boolean {
  const { characters, origins } = layout;
  // One character may be several units, as a letter with its accent is.
  if (origins[unit] === origins[unit - 1]) return false;
  const at = side === "start" ? (origins[unit] ?? 0) : (origins[unit - 1] ?? 0) + 1;
  const part = (from: number, to: number): string =>
    characters.slice(Math.max(0, from), to).join("").replaceAll("\0", " ");
  return !GOES_ON.test(`${part(at - CONTEXT, at)}\0${part(at, at + CONTEXT)}`);
}

let segmenter: Intl.Segmenter | undefined;

/** Two Chinese characters meet by chance, as 高明 does in 提高明年. Three hardly do. */
function straddlesWords(
  { skeleton, layout: { characters, origins } }: Reading,
  at: number,
  end: number,
): boolean {
  if (!/^\p{sc=Han}{2}$/u.test(skeleton.slice(at, end))) return false;
  const [first = 0, last = 0] = [origins[at], origins[end - 1]];
  const before = characters.slice(Math.max(0, first - CONTEXT), first).join("");
  const match = characters.slice(first, last + 1).join("");
  const words = (segmenter ??= new Intl.Segmenter("zh", { granularity: "word" })).segment(
    before + match + characters.slice(last + 1, last + CONTEXT).join(""),
  );
  const isInWord = (offset: number): boolean =>
    (words.containing(offset)?.index ?? offset) < offset;
  // Only a word that takes one of the two away parts them: 北京 is still in 北京市.
  return (
    !isInWord(before.length + 1) && [before.length, before.length + match.length].some(isInWord)
  );
}

/** "Anna" is not in "an NA", though "AcmeCorp" is in "Acme Corp". */
function isSpacedAlike(needle: Reading, haystack: Reading, at: number): boolean {
  if (UNMISTAKABLE.test(needle.skeleton)) return true;
  const around = ({ layout: { characters, origins } }: Reading, unit: number): string =>
    characters.slice(origins[unit - 1], (origins[unit] ?? 0) + 1).join("");
  for (let unit = 1; unit < needle.skeleton.length; unit++)
    if (SPACING.test(around(haystack, at + unit)) && !MAY_PART.test(around(needle, unit)))
      return false;
  return true;
}

const CUT_LENGTHS = [LIMITS.nameCharacters, LIMITS.overviewCharacters, LIMITS.textCharacters];
/** Our shortest cut leaves more than this, so a shorter text has its writer's own ellipsis. */
const SHORTEST_CUT = 50;

/** Where we may have cut a piece of prose short: before its closing ellipsis, or at a limit. */
export function cutShortAt(prose: string): number[] {
  if (prose.endsWith("…")) return prose.length > SHORTEST_CUT ? [prose.length - 1] : [];
  const isAt = (limit: number): boolean =>
    isLongerThan(prose, limit - 2) && !isLongerThan(prose, limit);
  return CUT_LENGTHS.some(isAt) ? [prose.length] : [];
}
