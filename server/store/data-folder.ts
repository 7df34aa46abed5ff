import { existsSync, readdirSync } from "node:fs";
import { chmod, mkdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CanvasError, messageOf } from "../../protocol/base/errors.ts";
import { clip } from "../../protocol/base/text.ts";
import { errorCode, isFolder } from "../base/files.ts";
import { OWNER_ONLY } from "./files.ts";

const CANVAS_ID = /^[\w-]{1,200}$/;
export const ID_CHARACTERS = "the letters a to z, digits, - and _";

/** Names the file and the cause when the disk refuses a write. Other errors pass through. */
export function storageFailure(path: string, error: unknown): unknown {
  if (error instanceof CanvasError || errorCode(error) === undefined) return error;
  return new CanvasError(
    "storage_failed",
    `Could not write ${path} (${messageOf(error)}). Nothing was changed.`,
    { kind: "unwritable", path, detail: errorCode(error) },
  );
}

export function refuseBadId(id: string): void {
  if (CANVAS_ID.test(id)) return;
  throw new CanvasError(
    "bad_request",
    `"${clip(id, 60)}" is not a canvas id. An id, as given when the canvas was opened, has only ${ID_CHARACTERS}.`,
  );
}

/** Where one workspace's files are. Nothing is created before the first write. */
export class DataFolder {
  readonly sessions: string;
  private isPrepared = false;

  constructor(readonly path: string) {
    this.sessions = join(path, "sessions");
  }

  sessionPath(id: string): string {
    refuseBadId(id);
    return join(this.sessions, `${id}.json`);
  }

  exists(): boolean {
    return existsSync(this.sessions);
  }

  has(id: string): boolean {
    return existsSync(this.sessionPath(id));
  }

  notFound(id: string): CanvasError {
    return new CanvasError("not_found", `There is no canvas ${id} in ${this.path}.`);
  }

  canvasIds(): string[] {
    return this.sessionNames().filter((name) => CANVAS_ID.test(name));
  }

  /** Session files whose names cannot be ids, as when a file manager has made a copy. */
  misnamedPaths(): string[] {
    return this.sessionNames()
      .filter((name) => !CANVAS_ID.test(name))
      .map((name) => join(this.sessions, `${name}.json`));
  }

  /** Makes the folder exist, private to its owner and invisible to git. */
  async prepare(): Promise<void> {
    if (this.isPrepared && this.exists()) return;
    await mkdir(this.sessions, { recursive: true, mode: 0o700 });
    // The original left its folders open to other users. Some file systems have no modes to change.
    for (const folder of [this.path, this.sessions])
      await chmod(folder, (await stat(folder)).mode & 0o700).catch(() => undefined);
    const gitignore = join(this.path, ".gitignore");
    if (!existsSync(gitignore)) await writeFile(gitignore, "*\n", { mode: OWNER_ONLY });
    this.isPrepared = true;
  }

  async prepareSubfolder(name: string): Promise<string> {
    await this.prepare();
    const path = join(this.path, name);
    if (!isFolder(path)) await mkdir(path, { recursive: true, mode: 0o700 });
    return path;
  }

  private sessionNames(): string[] {
    return (this.exists() ? readdirSync(this.sessions) : [])
      .filter((name) => name.endsWith(".json") && !name.startsWith("."))
      .map((name) => name.slice(0, -".json".length));
  }
}
