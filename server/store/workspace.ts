import { randomUUID } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { FORMAT_VERSION, type Session } from "../../protocol/facts/session.ts";
import type { Theme } from "../../protocol/vocabulary.ts";
import { Views } from "../gates/views.ts";
import { Canvas } from "./canvas.ts";
import { DataFolder, storageFailure } from "./data-folder.ts";
import { withLock } from "./exclusive-write.ts";
import { replaceFile } from "./files.ts";
import { encodeSession } from "./session-file.ts";
import {
  libraryKeyFile,
  libraryKeyOf,
  portFile,
  preferencesFile,
  selectionFile,
} from "./side-files.ts";

/** The canvases of one data folder. */
export class Workspace {
  readonly folder: DataFolder;
  private readonly canvases = new Map<string, Canvas>();
  private key?: Promise<string>;

  constructor(dataFolder: string) {
    this.folder = new DataFolder(dataFolder);
  }

  canvas(id: string): Canvas {
    if (!this.folder.has(id)) throw this.folder.notFound(id);
    const canvas = this.canvases.get(id) ?? new Canvas(this.folder, id);
    this.canvases.set(id, canvas);
    return canvas;
  }

  /** Reads a canvas without keeping it in memory, for a pass over all of them. */
  peek(id: string): Views {
    return (this.canvases.get(id) ?? new Canvas(this.folder, id)).views();
  }

  preferredTheme(): Theme {
    return preferencesFile(this.folder).read()?.theme ?? "blue";
  }

  libraryKey(): Promise<string> {
    return (this.key ??= libraryKeyOf(this.folder));
  }

  /** Never makes a key, so that a request cannot cause a write. */
  async issuedLibraryKey(): Promise<string | undefined> {
    return this.key ?? libraryKeyFile(this.folder).read();
  }

  async create(title: string): Promise<Canvas> {
    const [id, at] = [randomUUID(), new Date().toISOString()];
    const session: Session = {
      formatVersion: FORMAT_VERSION,
      id,
      title,
      revision: 0,
      createdAt: at,
      updatedAt: at,
      choices: [{ revision: 0, at, kind: "theme", theme: this.preferredTheme() }],
      turns: [],
    };
    try {
      await this.folder.prepare();
      await replaceFile(this.folder.sessionPath(id), encodeSession(session));
    } catch (error) {
      throw storageFailure(this.folder.path, error);
    }
    return this.canvas(id);
  }

  /** Removes the session with its backups, even if it is damaged. Saved exports stay. */
  async delete(id: string): Promise<void> {
    const { path } = this.canvas(id);
    const { sessions } = this.folder;
    await withLock(path, async () => {
      const names = (await readdir(sessions)).filter(
        (name) => name.startsWith(`${id}.json`) && !name.endsWith(".lock"),
      );
      for (const name of names) await rm(join(sessions, name), { force: true });
    });
    await Promise.all([
      portFile(this.folder, id).remove(),
      selectionFile(this.folder, id).remove(),
    ]);
  }

  async settled(): Promise<void> {
    await Promise.all([...this.canvases.values()].map((canvas) => canvas.settled()));
  }
}
