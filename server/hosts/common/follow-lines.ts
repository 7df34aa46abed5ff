// Keeps a parser up to date with a file that grows.
import { closeSync, openSync, readSync, statSync, type Stats } from "node:fs";
import pLimit from "p-limit";
import type { Fields } from "./fields.ts";
import { jsonLines } from "./json-lines.ts";

const SEAM_BYTES = 512;

export interface LineParser<Result> {
  add(line: Fields): void;
  /** What the lines so far amount to. Later lines never change a result already given. */
  result(): Result | undefined;
}

interface Progress<Result> {
  parser: LineParser<Result>;
  stats: Stats;
  offset: number;
  /** The bytes before `offset`. If they change, the file was rewritten and not appended to. */
  seam: Buffer;
  result?: Result;
}

/**
 * Gives a function that feeds a file's new lines to a parser, and starts another parser if the
 * file is no longer the one it read. A file may move between calls. Calls must not overlap.
 */
export function followLines<Result>(
  newParser: (path: string) => LineParser<Result> | Promise<LineParser<Result>>,
): (path: string) => Promise<Result | undefined> {
  let progress: Progress<Result> | undefined;
  return async (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (progress && isUnchanged(progress.stats, stats)) return progress.result;
    const earlier = progress && hasGrown(progress, path, stats) ? progress : undefined;
    // A read that fails halfway must not leave a parser that is ahead of its offset.
    progress = undefined;
    const parser = earlier?.parser ?? (await newParser(path));
    let offset = earlier?.offset ?? 0;
    let hasNews = false;
    for await (const { line, end } of jsonLines(path, offset)) {
      offset = end;
      if (!line) continue;
      parser.add(line);
      hasNews = true;
    }
    const result = hasNews ? parser.result() : earlier?.result;
    progress = { parser, stats, offset, seam: seamAt(path, offset), result };
    return result;
  };
}

/** Makes calls of `read` wait for each other, and turns a failure into `undefined`. */
export function oneAtATime<Result>(
  read: () => Promise<Result | undefined>,
): () => Promise<Result | undefined> {
  const inTurn = pLimit(1);
  return () => inTurn(read).catch(() => undefined);
}

function isUnchanged(before: Stats, now: Stats): boolean {
  return before.ino === now.ino && before.size === now.size && before.mtimeMs === now.mtimeMs;
}

function hasGrown(before: Progress<unknown>, path: string, now: Stats): boolean {
  // A parser made before the first line was written could not be prepared for it.
  if (before.offset === 0) return false;
  if (now.ino !== before.stats.ino || now.size <= before.stats.size) return false;
  return before.seam.equals(seamAt(path, before.offset));
}

function seamAt(path: string, offset: number): Buffer {
  const seam = Buffer.alloc(Math.min(offset, SEAM_BYTES));
  const file = openSync(path, "r");
  try {
    readSync(file, seam, 0, seam.length, offset - seam.length);
    return seam;
  } finally {
    closeSync(file);
  }
}
