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
import { digestOf, sourceOf, type Digest, type Kept } from "./digests.ts";
import { onSince } from "./switch.ts";

/** A status passes through one more canvas in each round, and a circle of refs must end. */
const ROUNDS = 6;

export interface Shelved<Value> {
  /** One for each canvas, newest first. */
  values: Value[];
  failures: Failure[];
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

/** With `isFollowed`, the caller has just followed the project. */
export function readShelf<Value>(
  workspace: Workspace,
  digest: Digest<Value>,
  { isFollowed = false } = {},
): Promise<Shelved<Value>> {
  const shelf = shelfOf(workspace);
  return shelf.inTurn(async () => {
    if (!isFollowed) await shelf.follow();
    const outcomes = [...(await shelf.read(digest)).values()];
    const kept = outcomes.filter((each) => "value" in each);
    const failures = outcomes.flatMap((each) => ("failure" in each ? each.failure : []));
    return {
      values: kept.sort((a, b) => compare(b.saidAt, a.saidAt)).map(({ value }) => value),
      failures: isFollowed ? failures : [...misnamedIn(workspace), ...failures],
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
  private readonly contexts = new Map<string, string>();
  private readonly held = new Map<string, Map<string, Outcome<unknown>>>();
  private links = new Map<string, Links>();

  constructor(private readonly workspace: Workspace) {}

  async follow(): Promise<void> {
    const { workspace, sources: before } = this;
    this.sources = new Map(
      workspace.canvasIds().map((id) => [id, sourceOf(fingerprintOf(workspace.pathOf(id)))]),
    );
    if (before.size === 0 || [...before.keys()].some((id) => !this.sources.has(id)))
      await this.forgetDeleted().catch(() => undefined);
    // What was stored is most likely right already, and the next round finds out.
    for (let round = 0; round < ROUNDS; round++)
      if (!this.connect(await this.read(LINKS, round === 0))) return;
  }

  async read<Value>(
    digest: Digest<Value>,
    anyContext = false,
  ): Promise<Map<string, Outcome<Value>>> {
    const before = this.held.get(digest.name) as Map<string, Outcome<Value>> | undefined;
    const outcomes = new Map<string, Outcome<Value>>();
    for (const [id, source] of this.sources) {
      const [known, context] = [before?.get(id), this.contexts.get(id) ?? ""];
      const holds =
        known?.source === source &&
        ("failure" in known ? known.failure.code !== "internal" : known.context === context);
      outcomes.set(id, holds ? known : await this.make(id, digest, source, anyContext && !known));
    }
    if (digest.isHot) this.held.set(digest.name, outcomes);
    return outcomes;
  }

  /** A damaged canvas spoils only itself. */
  private async make<Value>(
    id: string,
    digest: Digest<Value>,
    source: string,
    anyContext: boolean,
  ): Promise<Outcome<Value>> {
    const { workspace } = this;
    try {
      return await digestOf(workspace.peek(id), digest, {
        context: this.contexts.get(id) ?? "",
        anyContext,
        mayStore: !(digest.isHot && workspace.isOpen(id)),
      });
    } catch (error) {
      return { source, failure: failureOf(error) };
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
      ([id, outcome]) => "value" in outcome && outcome.context !== (this.contexts.get(id) ?? ""),
    );
  }

  /** A canvas that was deleted by hand must not live on in its digests. */
  private async forgetDeleted(): Promise<void> {
    for (const folder of this.workspace.folders)
      for (const id of digestedIds(folder)) if (!folder.has(id)) await forgetDigests(folder, id);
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
