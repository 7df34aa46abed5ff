import { randomUUID } from "node:crypto";
import { closeSync, fsync, openSync, renameSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { promisify } from "node:util";
import pLimit, { type LimitFunction } from "p-limit";
import pRetry from "p-retry";
import { errorCode } from "../base/files.ts";

export const OWNER_ONLY = 0o600;

/** About 2.5 s in all. */
const PATIENCE = { retries: 10, minTimeout: 10, maxTimeout: 500 };
const HELD_CODES = ["EPERM", "EBUSY", ...(process.platform === "win32" ? ["EACCES"] : [])];

export function temporaryPathFor(path: string): string {
  return `${path}.${randomUUID()}.tmp`;
}

/** Tries again while the file is held, as a virus scanner or an indexer on Windows holds a new one. */
export function onceFree<T>(act: () => T | Promise<T>): Promise<T> {
  const shouldRetry = ({ error }: { error: Error }): boolean =>
    HELD_CODES.includes(errorCode(error) ?? "");
  return pRetry(act, { ...PATIENCE, shouldRetry });
}

export function removeFile(path: string): Promise<void> {
  return onceFree(() => rm(path, { force: true }));
}

export const flushToDisk = promisify(fsync);

/** A power cut can undo a rename or a removal until its folder is flushed. */
export async function flushFolderOf(path: string): Promise<void> {
  try {
    const folder = openSync(dirname(path), "r");
    await flushToDisk(folder).finally(() => closeSync(folder));
  } catch {
    // Windows and some mounts cannot flush a folder, and the change is made all the same.
  }
}

/** By path, so that a replacement that had to wait cannot undo a later one. */
const queues = new Map<string, LimitFunction>();

/** A reader sees the old content or the new, never a part. */
export function replaceFile(
  path: string,
  content: string | Buffer,
  { flush = true, mode = OWNER_ONLY } = {},
): Promise<void> {
  const inTurn = queues.get(path) ?? pLimit(1);
  queues.set(path, inTurn);
  return inTurn(async () => {
    const temporary = temporaryPathFor(path);
    try {
      await writeFile(temporary, content, { mode, flush });
      await onceFree(() => renameSync(temporary, path));
      if (flush) await flushFolderOf(path);
    } catch (error) {
      await removeFile(temporary);
      throw error;
    }
  });
}
