// Where the library keeps what it has made of each canvas. These files hold the canvas's words.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { DataFolder } from "./data-folder.ts";
import { removeFile } from "./files.ts";

const SUBFOLDER = "cache";

export function digestName(canvasId: string, kind: string): string {
  return `${SUBFOLDER}/${canvasId}.${kind}`;
}

export function digestedIds(folder: DataFolder): Set<string> {
  return new Set(namesIn(folder).flatMap((name) => /^[\w-]{1,200}(?=\.)/.exec(name) ?? []));
}

/** Unfinished writes go too. */
export async function forgetDigests(folder: DataFolder, canvasId: string): Promise<void> {
  for (const name of namesIn(folder))
    if (name.startsWith(`${canvasId}.`)) await removeFile(join(folder.path, SUBFOLDER, name));
}

function namesIn(folder: DataFolder): string[] {
  const path = join(folder.path, SUBFOLDER);
  return existsSync(path) ? readdirSync(path) : [];
}
