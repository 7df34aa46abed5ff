import { randomUUID } from "node:crypto";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Theme } from "../../protocol/base/vocabulary.ts";
import { FORMAT_VERSION, type Session } from "../../protocol/facts/session.ts";
import type { Elsewhere } from "../../protocol/graph/elsewhere.ts";
import { HOST_NAMES } from "../../protocol/wire/past-chats.ts";
import { forgetDigests } from "../store/cache.ts";
import { DataFolder, storageFailure } from "../store/data-folder.ts";
import { withLock } from "../store/exclusive-write.ts";
import { flushFolderOf, removeFile, replaceFile } from "../store/files.ts";
import { encodeSession } from "../store/session-encoder.ts";
import {
  deletedFile,
  hintsFile,
  libraryKeyFile,
  libraryKeyOf,
  portFile,
  preferencesFile,
  selectionFile,
  showFile,
} from "../store/side-files.ts";
import { Canvas } from "./canvas.ts";

/** The canvases of one data folder, and those left in the git worktrees that it stands for. */
export class Workspace {
  /** Where new canvases go. */
  readonly folder: DataFolder;
  /** What the other canvases mean to each. The project's shelf keeps it up to date. */
  readonly elsewhere = new Map<string, Elsewhere>();
  /** The folder in which the user last was, and its counterpart in the main checkout. */
  place?: { root: string; main: string };
  private readonly older = new Set<Workspace>();
  private readonly canvases = new Map<string, Canvas>();
  private key?: Promise<string>;

  constructor(dataFolder: string) {
    this.folder = new DataFolder(dataFolder);
  }

  /** The main folder first, then the worktrees' own. */
  get folders(): DataFolder[] {
    return [this, ...this.older].map(({ folder }) => folder);
  }

  /** Takes in the canvases that release 1.0 stored in a worktree. They stay where they are. */
  include(older: Workspace): void {
    if (older !== this) this.older.add(older);
  }

  has(id: string): boolean {
    return this.folders.some((folder) => folder.has(id));
  }

  canvasIds(): string[] {
    return [...new Set(this.folders.flatMap((folder) => folder.canvasIds()))];
  }

  canvas(id: string): Canvas {
    const { folder, canvases } = this.holderOf(id);
    if (!folder.has(id)) throw folder.notFound(id);
    const canvas = canvases.get(id) ?? new Canvas(folder, id, this);
    canvases.set(id, canvas);
    return canvas;
  }

  /** A canvas that is not kept in memory unless it is open, for a pass over all of them. */
  peek(id: string): Canvas {
    const { folder, canvases } = this.holderOf(id);
    return canvases.get(id) ?? new Canvas(folder, id, this);
  }

  isOpen(id: string): boolean {
    return this.holderOf(id).canvases.has(id);
  }

  folderOf(id: string): DataFolder {
    return this.holderOf(id).folder;
  }

  pathOf(id: string): string {
    return this.folderOf(id).sessionPath(id);
  }

  /** A damaged canvas is passed over. The library names it. */
  *sessions(): Generator<Session> {
    for (const id of this.canvasIds().sort()) yield* [this.peek(id).readIfPossible() ?? []].flat();
  }

  preferredTheme(): Theme {
    return (
      this.folders.map((folder) => preferencesFile(folder).read()).find(Boolean)?.theme ?? "blue"
    );
  }

  libraryKey(): Promise<string> {
    return (this.key ??= libraryKeyOf(this.folder));
  }

  /** Never makes a key, so that a request cannot cause a write. */
  async issuedLibraryKey(): Promise<string | undefined> {
    return this.key ?? libraryKeyFile(this.folder).read();
  }

  create(title: string, id?: string): Promise<Canvas> {
    const at = new Date().toISOString();
    return this.copy(
      {
        formatVersion: FORMAT_VERSION,
        title,
        revision: 0,
        createdAt: at,
        updatedAt: at,
        choices: [{ revision: 0, at, kind: "theme", theme: this.preferredTheme() }],
        turns: [],
      },
      id,
    );
  }

  /** Stores `session` as a new canvas. */
  async copy(session: Omit<Session, "id">, id: string = randomUUID()): Promise<Canvas> {
    try {
      await this.folder.prepare();
      await replaceFile(this.folder.sessionPath(id), encodeSession({ ...session, id }));
    } catch (error) {
      throw storageFailure(this.folder.path, error);
    }
    return this.canvas(id);
  }

  /** Removes the session with its backups and digests, even if it is damaged. Saved exports stay. */
  async delete(id: string): Promise<void> {
    const canvas = this.canvas(id);
    const { path, folder } = canvas;
    const { sessions } = folder;
    const source = canvas.readIfPossible()?.source ?? "";
    // Only a host's conversations are imported unasked, and an export's id may be a hash of its words.
    if (Object.keys(HOST_NAMES).some((format) => source.startsWith(`${format}:`)))
      await deletedFile(this.folder, source).writeIfPossible(true);
    await withLock(path, async () => {
      const names = (await readdir(sessions)).filter(
        (name) => name.startsWith(`${id}.json`) && !name.endsWith(".lock"),
      );
      for (const name of names) await removeFile(join(sessions, name));
      await flushFolderOf(path);
    });
    await forgetDigests(this.folders, [id]);
    await Promise.all(
      [portFile, selectionFile, showFile, hintsFile].map((file) => file(folder, id).remove()),
    );
  }

  async settled(): Promise<void> {
    await Promise.all([...this.canvases.values()].map((canvas) => canvas.settled()));
  }

  /** Of two copies of a canvas, the worktree's is the one that was being written from there. */
  private holderOf(id: string): Workspace {
    return [...this.older].find(({ folder }) => folder.has(id)) ?? this;
  }
}
