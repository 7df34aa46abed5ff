import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { rename, rm, writeFile } from "node:fs/promises";

export const OWNER_ONLY = 0o600;

/** Takes UTF-8 with or without a byte order mark, and throws rather than guess at anything else. */
export function readJson(path: string): unknown {
  return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)));
}

export function temporaryPathFor(path: string): string {
  return `${path}.${randomUUID()}.tmp`;
}

/** A reader sees the old content or the new, never a part. */
export async function replaceFile(
  path: string,
  content: string | Buffer,
  { flush = true } = {},
): Promise<void> {
  const temporary = temporaryPathFor(path);
  try {
    await writeFile(temporary, content, { mode: OWNER_ONLY, flush });
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}
