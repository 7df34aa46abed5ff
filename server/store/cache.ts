// Where the library keeps what it has made of each canvas. These files hold the canvas's words.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../../protocol/base/limits.ts";
import { isFolder } from "../base/files.ts";
import type { DataFolder } from "./data-folder.ts";
import { removeFile } from "./files.ts";

const SUBFOLDER = "cache";

export function digestName(canvasId: string, kind: string): string {
  return `${SUBFOLDER}/${canvasId}.${kind}`;
}

export function digestedIds(folder: DataFolder): Set<string> {
  return new Set(namesIn(folder).flatMap((name) => /^[\w-]{1,200}(?=\.)/.exec(name) ?? []));
}

/** Unfinished writes go too, and the digests that name one of its claims, whose id may hold words. */
export async function forgetDigests(folders: DataFolder[], canvasIds: string[]): Promise<void> {
  const starts = canvasIds.map((id) => id.slice(0, LIMITS.refCharacters));
  for (const folder of folders)
    for (const name of namesIn(folder)) {
      const path = join(folder.path, SUBFOLDER, name);
      if (canvasIds.some((id) => name.startsWith(`${id}.`)) || holdsAny(path, starts))
        await removeFile(path);
    }
}

function holdsAny(path: string, texts: string[]): boolean {
  try {
    const content = readFileSync(path);
    return texts.some((text) => content.includes(text));
  } catch {
    // Another writer's unfinished file comes and goes.
    return false;
  }
}

function namesIn(folder: DataFolder): string[] {
  const path = join(folder.path, SUBFOLDER);
  return isFolder(path) ? readdirSync(path) : [];
}
