import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

export const OWNER_ONLY = 0o600;

const RETRY_DELAYS_MS = [10, 20, 40, 80, 150, 300, 400, 500, 500, 500];
const HELD_CODES = ["EPERM", "EBUSY", ...(process.platform === "win32" ? ["EACCES"] : [])];

/** Takes UTF-8 with or without a byte order mark, and throws rather than guess at anything else. */
export function readJson(path: string): unknown {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
}

export function temporaryPathFor(path: string): string {
  return `${path}.${randomUUID()}.tmp`;
}

/** Tries again while the file is held, as a virus scanner or an indexer on Windows holds a new one. */
export async function onceFree<T>(act: () => T | Promise<T>): Promise<T> {
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await act();
    } catch (error) {
      if (!HELD_CODES.includes(errorCode(error) ?? "")) throw error;
    }
    await sleep(delay);
  }
  return act();
}

export function removeFile(path: string): Promise<void> {
  return onceFree(() => rm(path, { force: true }));
}

/** The last replacement of each path under way, so that one that had to wait cannot undo a later one. */
const replacing = new Map<string, Promise<void>>();

/** A reader sees the old content or the new, never a part. */
export async function replaceFile(
  path: string,
  content: string | Buffer,
  { flush = true } = {},
): Promise<void> {
  const replace = async (): Promise<void> => {
    const temporary = temporaryPathFor(path);
    try {
      await writeFile(temporary, content, { mode: OWNER_ONLY, flush });
      await onceFree(() => rename(temporary, path));
    } catch (error) {
      await removeFile(temporary);
      throw error;
    }
  };
  const replaced = replacing.get(path)?.then(replace, replace) ?? replace();
  replacing.set(path, replaced);
  try {
    await replaced;
  } finally {
    if (replacing.get(path) === replaced) replacing.delete(path);
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
