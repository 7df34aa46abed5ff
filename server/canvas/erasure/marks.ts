// A host still has the text that the canvas has lost. Laid over it, the marks show what was erased.
import { LIMITS } from "../../../protocol/base/limits.ts";
import { ERASED } from "../../../protocol/base/vocabulary.ts";
import type { Range } from "../../../protocol/facts/session.ts";
import { cutsOf, Mask } from "../gate/mask.ts";

const PARAGRAPH = "\n\n";
/** With fewer of its own characters, "Use █████" would fit any message that starts with "Use". */
const TELLING_CHARACTERS = 12;

export interface Alignment {
  /** What stands in `said` where `stored` has its marks. */
  erased: Range[];
  /** Where `stored` ends in `said`. */
  end: number;
}

/** One mark a paragraph, so that a closing mark cannot be taken to stand for the messages after it. */
export function withMarks(text: string, ranges: Range[]): Mask {
  const paragraphs = ranges.flatMap(([start, end]) =>
    Array.from(
      text.slice(start, end).matchAll(/\S(?:(?!\n\n)[^])*/g),
      ({ 0: part, index }): Range => [start + index, start + index + part.length],
    ),
  );
  return new Mask(text, cutsOf(paragraphs, ERASED));
}

export function hasMarks(stored: string): boolean {
  return stored.includes(ERASED);
}

/** Undefined unless `said` holds `stored`, with something in place of each mark. */
export function align(stored: string, said: string): Alignment | undefined {
  const [first = "", ...parts] = stored.trim().split(ERASED);
  const whole = said.trimEnd();
  const start = first ? whole.indexOf(first) : whole.search(/\S/);
  if (start < 0) return undefined;
  let end = start + first.length;
  const erased: Range[] = [];
  for (const [index, part] of parts.entries()) {
    const paragraphEnd = (whole + PARAGRAPH).indexOf(PARAGRAPH, end);
    const closes = index === parts.length - 1 && whole.endsWith(part, paragraphEnd);
    const at = closes ? paragraphEnd - part.length : whole.indexOf(part, end + 1);
    if (at <= end) return undefined;
    erased.push([end, at]);
    end = at + part.length;
  }
  return { erased, end };
}

/** Whether `said` is `stored` from start to end, but for what was erased. */
export function fits(stored: string, said: string): boolean {
  const [first = ""] = stored.trim().split(ERASED);
  return said.trim().startsWith(first) && align(stored, said)?.end === said.trimEnd().length;
}

/** What a host or a model says again, with the marks that the canvas has. Only so can the two be compared. */
export function asStored(stored: string, said: string): string {
  if (!hasMarks(stored) || stored.replaceAll(ERASED, "").length < TELLING_CHARACTERS) return said;
  const [first = ""] = stored.trim().split(ERASED);
  const alignment = said.trim().startsWith(first) ? align(stored, said) : undefined;
  return alignment ? stored + said.slice(alignment.end).trimEnd() : said;
}

/** The texts that `said` has in place of the marks. */
export function textsUnder(stored = "", said = ""): string[] {
  if (!hasMarks(stored) || stored === said) return [];
  return textsAt(align(stored, said)?.erased ?? [], said);
}

/** Paragraphs that were erased together are one text. */
export function textsAt(ranges: Range[], said: string): string[] {
  const spaced = ranges.map(([start, end]): Range => [start, end + said.slice(end).search(/\S|$/)]);
  return new Mask(said, cutsOf(spaced, "")).cuts
    .map(({ range }) => said.slice(...range).trim())
    .filter((text) => !hasMarks(text) && isLongEnough(text));
}

/** One Chinese character says as much as two letters. */
export function isLongEnough(text: string): boolean {
  const count = (kind: RegExp): number => text.slice(0, 1_000).match(kind)?.length ?? 0;
  return count(/[\p{L}\p{N}]/gu) + count(/\p{sc=Han}/gu) >= LIMITS.shortestErasure;
}
