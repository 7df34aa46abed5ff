// Reads and writes the folder of the records. It is the user's, and may hold anything.
import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { lstat, mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { CanvasError, messageOf } from "../../protocol/base/errors.ts";
import { compare } from "../../protocol/base/text.ts";
import type { Obstacle } from "../../protocol/wire/records.ts";
import { errorCode } from "../base/files.ts";
import { withLock } from "../store/exclusive-write.ts";
import { onceFree, removeFile, replaceFile } from "../store/files.ts";
import { isIntact } from "./marked.ts";

const LOCK_NAME = ".vibe-canvas";
const UNFINISHED = /\.md\.[\da-f-]{36}\.tmp$/i;
/** Less the user's umask, as for any file that they make. */
const ORDINARY_MODE = 0o666;

export interface FolderFile {
  name: string;
  /** Empty for all but a Markdown file. A link is not followed, since it may lead anywhere. */
  text: string;
  /** Why it cannot be written. */
  obstacle?: Obstacle;
}

export interface Revised extends Pick<FolderFile, "name" | "text"> {
  old?: FolderFile;
}

export function isChanged({ name, text, old }: Revised): boolean {
  return name !== old?.name || text !== old.text;
}

export function filesIn(folder: string): FolderFile[] {
  try {
    return (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
      .filter(({ name }) => !name.startsWith(".") && !UNFINISHED.test(name))
      .sort((a, b) => compare(a.name, b.name))
      .map((entry): FolderFile => {
        const { name } = entry;
        if (!entry.isFile() || !/\.(?:mdx?|markdown)$/i.test(name))
          return { name, text: "", obstacle: "notAFile" };
        const bytes = readFileSync(join(folder, name));
        const text = bytes.toString();
        const obstacle = !isUtf8(bytes) ? "notUtf8" : isIntact(text) ? undefined : "markers";
        return { name, text, obstacle };
      });
  } catch (error) {
    throw failure("unreadable", folder, error);
  }
}

/** One run at a time, so that two cannot give out the same number. */
export async function whileHolding<T>(folder: string, work: () => Promise<T>): Promise<T> {
  try {
    await mkdir(folder, { recursive: true });
    return await withLock(join(folder, LOCK_NAME), async () => {
      for (const name of readdirSync(folder))
        if (UNFINISHED.test(name)) await removeFile(join(folder, name));
      return work();
    });
  } catch (error) {
    throw failure("unwritable", folder, error);
  }
}

/** The rename comes first, so that no kill leaves a record twice. */
export async function writeRevised(folder: string, { name, text, old }: Revised): Promise<void> {
  const path = join(folder, name);
  if (old && old.name !== name) await onceFree(() => rename(join(folder, old.name), path));
  const mode = old ? (await lstat(path)).mode & 0o777 : ORDINARY_MODE;
  await replaceFile(path, text, { mode });
}

function failure(kind: "unreadable" | "unwritable", path: string, error: unknown): unknown {
  const detail = errorCode(error);
  if (error instanceof CanvasError || detail === undefined) return error;
  return new CanvasError(
    "storage_failed",
    `Could not ${kind === "unreadable" ? "read" : "write"} the records in ${path} (${messageOf(error)}). Check that it is a folder which you may write to, or name another with \`vibe-canvas records DIR\`.`,
    { kind, path, detail },
  );
}
