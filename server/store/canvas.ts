import { readFile } from "node:fs/promises";
import type { Edit } from "../../protocol/facts/choices.ts";
import { FORMAT_VERSION, type Session, type Stamp } from "../../protocol/facts/session.ts";
import { Ledger } from "../../protocol/ledger/ledger.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import { KeptOut } from "../erasure/kept-out.ts";
import { storageFailure, type DataFolder } from "./data-folder.ts";
import { fingerprintOf, replaceIfUnchanged, withLock } from "./exclusive-write.ts";
import { replaceFile } from "./files.ts";
import { SessionEncoder } from "./session-encoder.ts";
import { readSessionFile, type SessionFile } from "./session-file.ts";

const WATCH_INTERVAL_MS = 200;
const COMMIT_ATTEMPTS = 20;

type Change<Outcome> = (session: Session, stamp: Stamp, ledger: Ledger) => Outcome;
/** Called with each new state of the file, and with none when it can no longer be read. */
type Watcher = (session?: Session) => void;

/** One session file and its ledger: the only path by which they are read, changed and watched. */
export class Canvas {
  readonly path: string;
  readonly ledger = new Ledger();
  readonly keptOut = new KeptOut();
  private loaded?: SessionFile & { fingerprint: string };
  private readonly encoder = new SessionEncoder();
  private queue: Promise<unknown> = Promise.resolve();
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

  async edit(edit: Edit): Promise<Session> {
    return (await this.transact((session, stamp) => ({ session: edit(session, stamp) }))).session;
  }

  /** For an edit that mostly finds nothing to do, and then need not wait for the lock. */
  async editIfNeeded(edit: Edit): Promise<void> {
    const session = this.read();
    if (edit(session, { revision: session.revision + 1, at: "" }) !== session)
      await this.edit(edit);
  }

  /** Resolves once the change is on disk. `change` may run again if another process writes first. */
  transact<Outcome extends { session: Session }>(change: Change<Outcome>): Promise<Outcome> {
    const committed = this.queue.then(async () => {
      try {
        this.load();
        await this.folder.prepare();
        return await withLock(this.path, () => this.commit(change));
      } catch (error) {
        throw storageFailure(this.path, error);
      }
    });
    this.queue = committed.catch(() => undefined);
    return committed;
  }

  /** Resolves when no write is pending. */
  async settled(): Promise<void> {
    for (let awaited; awaited !== this.queue;) await (awaited = this.queue);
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

  private async commit<Outcome extends { session: Session }>(
    change: Change<Outcome>,
  ): Promise<Outcome> {
    for (let attempt = 0; attempt < COMMIT_ATTEMPTS; attempt++) {
      const { session: before, formatVersion, fingerprint: expected } = this.load();
      const stamp = { revision: before.revision + 1, at: new Date().toISOString() };
      const outcome = change(before, stamp, this.ledger);
      if (outcome.session === before) return outcome;

      const session = Object.assign(this.keptOut.from(outcome.session, before), {
        revision: stamp.revision,
        updatedAt: stamp.at,
      });
      const content = this.encoder.encode(session);
      // A backup would keep what an erasure removes.
      if (formatVersion < FORMAT_VERSION && session.erasedAt === before.erasedAt)
        await this.backUp(formatVersion, expected);
      const fingerprint = await replaceIfUnchanged(this.path, expected, content);
      if (fingerprint === undefined) continue;
      this.loaded = { session, formatVersion: FORMAT_VERSION, fingerprint };
      this.notify(session);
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
    if (this.loaded) this.keptOut.notice(this.loaded.session, file.session);
    this.loaded = { ...file, fingerprint };
    this.notify(this.loaded.session);
    return this.loaded;
  }

  private notify(session?: Session): void {
    for (const watcher of this.watchers) watcher(session);
  }
}
