import { readFile } from "node:fs/promises";
import pLimit from "p-limit";
import { CanvasError } from "../../protocol/base/errors.ts";
import { stampAfter } from "../../protocol/facts/choices.ts";
import { FORMAT_VERSION, type Session, type Stamp } from "../../protocol/facts/session.ts";
import { storageFailure, type DataFolder } from "./data-folder.ts";
import { fingerprintOf, replaceIfUnchanged, withLock } from "./exclusive-write.ts";
import { flushFolderOf, replaceFile } from "./files.ts";
import { piecesOf } from "./session-encoder.ts";
import { readSessionFile, type SessionFile } from "./session-file.ts";

const WATCH_INTERVAL_MS = 200;
const COMMIT_ATTEMPTS = 20;

type Change<Outcome> = (session: Session, stamp: Stamp) => Outcome;
/** Called with each new state of the file, and with none when it can no longer be read. */
type Watcher = (session?: Session) => void;

/** One session file: the only path by which it is read, changed and watched. */
export class SessionStore {
  readonly path: string;
  private loaded?: SessionFile & { fingerprint: string };
  private readonly inTurn = pLimit(1);
  private readonly watchers = new Set<Watcher>();
  private watchTimer?: NodeJS.Timeout;

  constructor(
    readonly folder: DataFolder,
    readonly id: string,
  ) {
    this.path = folder.sessionPath(id);
  }

  /** The session as it is on disk now, whoever wrote it. */
  read(): Session {
    return this.load().session;
  }

  /** For a canvas that is being left, whose damage must not keep the user from another. */
  readIfPossible(): Session | undefined {
    try {
      return this.read();
    } catch {
      return undefined;
    }
  }

  /** Resolves when no write is pending. */
  async settled(): Promise<void> {
    do await this.inTurn(() => undefined);
    while (this.inTurn.pendingCount > 0);
  }

  /** Returns the function that stops watching. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    // Polling sees other processes' commits on every file system, which change events do not.
    this.watchTimer ??= setInterval(() => {
      try {
        this.load();
      } catch {
        this.notify();
      }
    }, WATCH_INTERVAL_MS).unref();
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size > 0) return;
      clearInterval(this.watchTimer);
      this.watchTimer = undefined;
    };
  }

  /** `planned` is the stamp to use, if no other commit has taken its revision. */
  protected commit<Outcome extends { session: Session }>(
    change: Change<Outcome>,
    planned?: Stamp,
  ): Promise<Outcome> {
    return this.inTurn(async () => {
      try {
        this.load();
        await this.folder.prepare();
        return await withLock(this.path, () => this.replace(change, planned));
      } catch (error) {
        throw storageFailure(this.path, error);
      }
    });
  }

  /** Another process has written the file. */
  protected onReplaced?(before: Session, now: Session): void;

  private async replace<Outcome extends { session: Session }>(
    change: Change<Outcome>,
    planned?: Stamp,
  ): Promise<Outcome> {
    for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
      const { session: before, formatVersion, fingerprint: expected } = this.load();
      const stamp = planned?.revision === before.revision + 1 ? planned : stampAfter(before);
      const outcome = change(before, stamp);
      if (outcome.session === before) return outcome;

      const session = Object.assign(outcome.session, {
        revision: stamp.revision,
        updatedAt: stamp.at,
      });
      const pieces = piecesOf(session);
      // A backup would keep what an erasure removes.
      if (formatVersion < FORMAT_VERSION && session.erasedAt === before.erasedAt)
        await this.backUp(formatVersion, expected);
      const fingerprint = await replaceIfUnchanged(this.path, expected, pieces);
      if (fingerprint === undefined) continue;
      this.loaded = { session, formatVersion: FORMAT_VERSION, fingerprint };
      this.notify(session);
      await flushFolderOf(this.path);
      return { ...outcome, session };
    }
    throw new CanvasError(
      "busy",
      `Another process keeps rewriting ${this.path}. Nothing was saved; try again.`,
      { kind: "locked", path: this.path },
    );
  }

  private async backUp(formatVersion: number, expected: string): Promise<void> {
    const content = await readFile(this.path);
    if (fingerprintOf(this.path) === expected)
      await replaceFile(`${this.path}.v${formatVersion}.bak`, content);
  }

  private load(): SessionFile & { fingerprint: string } {
    const fingerprint = fingerprintOf(this.path);
    if (fingerprint === undefined) throw this.folder.notFound(this.id);
    if (this.loaded?.fingerprint === fingerprint) return this.loaded;
    const file = readSessionFile(this.path);
    if (this.loaded) this.onReplaced?.(this.loaded.session, file.session);
    this.loaded = { ...file, fingerprint };
    this.notify(this.loaded.session);
    return this.loaded;
  }

  private notify(session?: Session): void {
    for (const watcher of this.watchers) watcher(session);
  }
}
