// A host still has the text that the canvas has lost. Laid over it, the marks show what was erased.
import type { Range } from "../../protocol/facts/session.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { ERASED } from "../../protocol/vocabulary.ts";

export interface Alignment {
  /** What stands in `said` where `stored` has its marks. */
  erased: Range[];
  /** Where `stored` ends in `said`. */
  end: number;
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
    const closes = index === parts.length - 1 && whole.endsWith(part);
    const at = closes ? whole.length - part.length : whole.indexOf(part, end + 1);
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
  if (!hasMarks(stored)) return said;
  const [first = ""] = stored.trim().split(ERASED);
  const alignment = said.trim().startsWith(first) ? align(stored, said) : undefined;
  return alignment ? stored + said.slice(alignment.end).trimEnd() : said;
}

/** The texts that `said` has in place of the marks. */
export function textsUnder(stored = "", said = ""): string[] {
  if (!hasMarks(stored) || stored === said) return [];
  const texts = align(stored, said)?.erased.map((range) => said.slice(...range)) ?? [];
  return texts.filter((text) => !hasMarks(text) && isLongEnough(text));
}

/** One Chinese character says as much as two letters. */
export function isLongEnough(text: string): boolean {
  const count = (kind: RegExp): number => text.slice(0, 1_000).match(kind)?.length ?? 0;
  return count(/[\p{L}\p{N}]/gu) + count(/\p{sc=Han}/gu) >= LIMITS.shortestErasure;
}
