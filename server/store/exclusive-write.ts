// Lets several processes write one file without ever undoing each other's acknowledged change.
import {
  closeSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFile,
  writev,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { errorCode } from "../base/files.ts";
import { flushToDisk, onceFree, OWNER_ONLY, temporaryPathFor } from "./files.ts";
import { acquireLock } from "./lock.ts";

/** Changes whenever the file does, since every commit renames a new file into place. Undefined if there is no file. */
export function fingerprintOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

/** The lock only spares writers from retrying. `replaceIfUnchanged` is safe even when two hold it. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const release = await acquireLock(path);
  try {
    return await work();
  } finally {
    release();
  }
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
  pieces: Buffer[],
): Promise<string | undefined> {
  const temporary = temporaryPathFor(path);
  try {
    await writePieces(temporary, pieces);
    const written = fingerprintOf(temporary);
    // Each try starts over, since another writer may have come in the meantime.
    return await onceFree(() => {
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
    });
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  } finally {
    await onceFree(() => rmSync(temporary, { force: true }));
  }
}

const [writeAll, writeRest] = [promisify(writev), promisify(writeFile)];

/** Only what waits for the disk leaves the thread: each such trip costs more than opening a file. */
async function writePieces(path: string, pieces: Buffer[]): Promise<void> {
  const file = openSync(path, "w", OWNER_ONLY);
  try {
    const { bytesWritten } = await writeAll(file, pieces);
    // A disk that fills up on the way cuts the write short, and only the next one says why.
    if (bytesWritten < pieces.reduce((sum, { length }) => sum + length, 0))
      await writeRest(file, Buffer.concat(pieces).subarray(bytesWritten));
    await flushToDisk(file);
  } finally {
    closeSync(file);
  }
}
