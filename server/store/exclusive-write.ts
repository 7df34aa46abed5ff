// Lets several processes write one file without ever undoing each other's acknowledged change.
import { readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import lockfile from "proper-lockfile";
import { CanvasError } from "../../protocol/wire/errors.ts";
import { errorCode, OWNER_ONLY, temporaryPathFor } from "./files.ts";

const STALE_LOCK_MS = 2_000;
const LOCK_PATIENCE_MS = 20_000;

// Left as the only listener, the lock library would end the process when a file outgrows its quota.
process.on("SIGXFSZ", () => undefined);

/** Changes whenever the file does, since every commit also makes it longer. Undefined if there is no file. */
export function fingerprintOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** The lock only spares writers from retrying. `replaceIfUnchanged` is safe even when two hold it. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const release = await acquire(path);
  try {
    return await work();
  } finally {
    // Fails only if the lock went stale and another process has taken it over.
    await release().catch(() => undefined);
  }
}

async function acquire(path: string): Promise<() => Promise<void>> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  // The library's own retries would also wait out a read-only or full disk.
  while (Date.now() < deadline) {
    try {
      return await lockfile.lock(path, {
        stale: STALE_LOCK_MS,
        realpath: false,
        onCompromised: () => undefined,
      });
    } catch (error) {
      if (errorCode(error) !== "ELOCKED" && errorCode(error) !== "ENOENT") throw error;
      await sleep(2 + Math.random() * 10);
    }
  }
  throw new CanvasError(
    "busy",
    `Another process has kept ${path} locked for too long. Nothing was saved; try again.`,
  );
}

/**
 * Returns the new fingerprint, or undefined if another writer got in first.
 *
 * Each writer creates its temporary file, deletes every other one, and only then checks the target.
 * Of two that overlap, one must therefore lose its file or see the other's rename. The same step
 * clears what a killed writer left behind.
 */
export async function replaceIfUnchanged(
  path: string,
  expected: string,
  content: Buffer,
): Promise<string | undefined> {
  const temporary = temporaryPathFor(path);
  try {
    await writeFile(temporary, content, { mode: OWNER_ONLY, flush: true });
    const written = fingerprintOf(temporary);
    for (const name of readdirSync(dirname(path))) {
      const isRival =
        name.startsWith(`${basename(path)}.`) &&
        name.endsWith(".tmp") &&
        name !== basename(temporary);
      if (isRival) rmSync(join(dirname(path), name), { force: true });
    }
    if (fingerprintOf(path) !== expected) return undefined;
    renameSync(temporary, path);
    return written;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  } finally {
    rmSync(temporary, { force: true });
  }
}
