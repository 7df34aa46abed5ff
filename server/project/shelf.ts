// A pass over every canvas of a workspace, each seen with what the others say of it.
import equal from "fast-deep-equal";
import pLimit from "p-limit";
import { CanvasError, messageOf, type Failure } from "../../protocol/base/errors.ts";
import { compare } from "../../protocol/base/text.ts";
import { digest } from "../base/digest.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { digestedIds, forgetDigests } from "../store/cache.ts";
import { ID_CHARACTERS } from "../store/data-folder.ts";
import { fingerprintOf } from "../store/exclusive-write.ts";
import { contextOf, elsewhereByCanvas, LINKS, type Links } from "./crossings.ts";
import {
  digestFile,
  isStoredWhileOpen,
  makeDigest,
  sourceOf,
  type Digest,
  type Kept,
} from "./digests.ts";
import { onSince } from "./switch.ts";

/** A status passes through one more canvas in each round, and a circle of refs must end. */
const ROUNDS = 6;
/** While one canvas's digests are being written, the next is derived. */
const MADE_AT_ONCE = 4;

export interface Shelved<Value> {
  /** One for each canvas, newest first. */
  values: Value[];
  failures: Failure[];
}

export interface Reading {
  /** The caller has just followed the project. */
  isFollowed?: boolean;
}

type Outcome<Value> = Kept<Value> | { source: string; failure: Failure };

const shelves = new WeakMap<Workspace, Shelf>();

function shelfOf(workspace: Workspace): Shelf {
  const shelf = shelves.get(workspace) ?? new Shelf(workspace);
  shelves.set(workspace, shelf);
  return shelf;
}

/** Brings each canvas's `elsewhere` up to date. */
export function followProject(workspace: Workspace): Promise<void> {
  const shelf = shelfOf(workspace);
  return shelf.inTurn(() => shelf.follow());
}

export function readShelf<Value>(
  workspace: Workspace,
  digest: Digest<Value>,
  { isFollowed = false }: Reading = {},
): Promise<Shelved<Value>> {
  const shelf = shelfOf(workspace);
  return shelf.inTurn(async () => {
    if (!isFollowed) await shelf.follow([digest, ...(digest.alongside ?? [])]);
    const outcomes = [...(await shelf.read(digest, digest.alongside)).values()];
    const kept = outcomes.filter((each) => "value" in each);
    return {
      values: kept.sort((a, b) => compare(b.saidAt, a.saidAt)).map(({ value }) => value),
      // It lists the folder again, and most readers do not ask.
      get failures() {
        const unread = outcomes.flatMap((each) => ("failure" in each ? each.failure : []));
        return [...misnamedIn(workspace), ...unread];
      },
    };
  });
}

/** Changes whenever any canvas does, or the switch. */
export function stateOfShelf(workspace: Workspace): string {
  return workspace
    .canvasIds()
    .map((id) => `${id} ${fingerprintOf(workspace.pathOf(id))}`)
    .concat(
      misnamedIn(workspace).map(({ message }) => message),
      onSince(workspace) ?? [],
    )
    .join();
}

/** Changes whenever a canvas other than `ownId` did, as of the last time that the project was followed. */
export function stateOfOthers(workspace: Workspace, ownId: string): string {
  return digest([...shelfOf(workspace).sources].filter(([id]) => id !== ownId).join());
}

class Shelf {
  readonly inTurn = pLimit(1);
  sources = new Map<string, string>();
  private readonly atOnce = pLimit(MADE_AT_ONCE);
  private readonly contexts = new Map<string, string>();
  private readonly held = new Map<string, Map<string, Outcome<unknown>>>();
  private links = new Map<string, Links>();

  constructor(private readonly workspace: Workspace) {}

  /** `wanted` are the digests that will be read next. */
  async follow(wanted?: Digest<unknown>[]): Promise<void> {
    const { workspace, sources: before } = this;
    this.sources = new Map(workspace.canvasIds().map((id) => [id, sourceOf(workspace.pathOf(id))]));
    if (before.size === 0 || [...before.keys()].some((id) => !this.sources.has(id)))
      await this.forgetDeleted().catch(() => undefined);
    // What was stored is most likely right already, and the next round finds out.
    for (let round = 0; round < ROUNDS; round++)
      if (!this.connect(await this.read(LINKS, wanted, round === 0))) return;
  }

  /** With `anyContext`, a stored digest that was made in another context will do. */
  async read<Value>(
    digest: Digest<Value>,
    alongside: Digest<unknown>[] = [],
    anyContext = false,
  ): Promise<Map<string, Outcome<Value>>> {
    const held = this.heldOf(digest);
    const unmade: string[] = [];
    for (const [id, source] of this.sources) {
      const [known, context] = [held.get(id), this.contextOf(id)];
      const holds =
        known?.source === source &&
        ("failure" in known ? known.failure.code !== "internal" : known.context === context);
      if (holds) continue;
      const stored = this.mayStore(id, digest)
        ? digestFile(this.workspace.folderOf(id), id, digest).read()
        : undefined;
      if (stored?.source === source && ((anyContext && !known) || stored.context === context))
        held.set(id, stored);
      else unmade.push(id);
    }
    await this.atOnce.map(unmade, (id) =>
      this.make(id, this.workspace.isOpen(id) ? [digest] : [digest, ...alongside]),
    );
    const outcomes = new Map<string, Outcome<Value>>();
    for (const id of this.sources.keys()) {
      const outcome = held.get(id);
      if (outcome) outcomes.set(id, outcome);
    }
    if (digest.isHot) this.held.set(digest.name, outcomes);
    else this.held.delete(digest.name);
    return outcomes;
  }

  private heldOf<Value>({ name }: Digest<Value>): Map<string, Outcome<Value>> {
    const held = this.held.get(name) ?? new Map<string, Outcome<unknown>>();
    this.held.set(name, held);
    return held as Map<string, Outcome<Value>>;
  }

  private contextOf(id: string): string {
    return this.contexts.get(id) ?? "";
  }

  private mayStore(id: string, digest: Digest<unknown>): boolean {
    return !this.workspace.isOpen(id) || isStoredWhileOpen(this.workspace.peek(id), digest);
  }

  /** It is parsed and derived once for all of them. A damaged canvas spoils only itself. */
  private async make(id: string, digests: Digest<unknown>[]): Promise<void> {
    const canvas = this.workspace.peek(id);
    for (const digest of digests) {
      const request = { context: this.contextOf(id), mayStore: this.mayStore(id, digest) };
      const outcome = await makeDigest(canvas, digest, request).catch((error: unknown) => ({
        source: this.sources.get(id) ?? "",
        failure: failureOf(error),
      }));
      this.heldOf(digest).set(id, outcome);
    }
  }

  /** Returns whether any canvas's links must be made again. */
  private connect(outcomes: Map<string, Outcome<Links>>): boolean {
    const links = new Map<string, Links>();
    for (const [id, outcome] of outcomes) if ("value" in outcome) links.set(id, outcome.value);
    const isSame = (id: string, own: Links): boolean =>
      own === this.links.get(id) || equal(own, this.links.get(id));
    if (links.size !== this.links.size || ![...links].every(([id, own]) => isSame(id, own))) {
      const [known, now] = [this.workspace.elsewhere, elsewhereByCanvas(links)];
      for (const id of known.keys()) if (!now.has(id)) known.delete(id);
      this.contexts.clear();
      for (const [id, elsewhere] of now) {
        if (!equal(known.get(id), elsewhere)) known.set(id, elsewhere);
        this.contexts.set(id, contextOf(elsewhere));
      }
    }
    this.links = links;
    return [...outcomes].some(
      ([id, outcome]) => "value" in outcome && outcome.context !== this.contextOf(id),
    );
  }

  /** A canvas that was deleted by hand must not live on in its digests. */
  private async forgetDeleted(): Promise<void> {
    const { folders } = this.workspace;
    const deleted = folders.flatMap((folder) =>
      [...digestedIds(folder)].filter((id) => !folder.has(id)),
    );
    if (deleted.length > 0) await forgetDigests(folders, deleted);
  }
}

/** Reads the files themselves, and writes nothing. */
export function unreadableIn(workspace: Workspace): string[] {
  const failures = workspace.canvasIds().flatMap((id) => {
    try {
      workspace.peek(id).read();
      return [];
    } catch (error) {
      return failureOf(error);
    }
  });
  return [...misnamedIn(workspace), ...failures].map(({ message }) => message);
}

function failureOf(error: unknown): Failure {
  const { code, cause } =
    error instanceof CanvasError ? error : { code: "internal" as const, cause: undefined };
  return { code, message: messageOf(error), cause };
}

function misnamedIn({ folders }: Workspace): Failure[] {
  return folders
    .flatMap((folder) => folder.misnamedPaths())
    .map((path) => ({
      code: "damaged_file",
      message: `${path} cannot be opened under this name. Rename it, using only ${ID_CHARACTERS}.`,
      cause: { kind: "misnamed", path },
    }));
}
