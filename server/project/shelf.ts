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
import { contextOf, elsewhereByCanvas, LINKS, refMaker, type Links } from "./crossings.ts";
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

/** One canvas, as of the last time that the project was followed. */
class Slot {
  source = "";
  context = "";
  /** Those by which the canvases were last connected. */
  links?: Links;
  readonly outcomes = new Map<string, Outcome<unknown>>();

  constructor(readonly id: string) {}

  outcomeOf<Value>({ name }: Digest<Value>): Outcome<Value> | undefined {
    return this.outcomes.get(name) as Outcome<Value> | undefined;
  }

  holds(outcome?: Outcome<unknown>): boolean {
    if (outcome?.source !== this.source) return false;
    return "failure" in outcome
      ? outcome.failure.code !== "internal"
      : outcome.context === this.context;
  }
}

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
    const outcomes = await shelf.read(digest, digest.alongside);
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

/** For the canvases that there were when the project was last followed. */
export function refMakerOf(workspace: Workspace): ReturnType<typeof refMaker> {
  return refMaker(shelfOf(workspace).slots.map(({ id }) => id));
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
  const others = shelfOf(workspace).slots.filter(({ id }) => id !== ownId);
  return digest(others.map(({ id, source }) => `${id},${source}`).join());
}

class Shelf {
  readonly inTurn = pLimit(1);
  slots: Slot[] = [];
  private readonly atOnce = pLimit(MADE_AT_ONCE);

  constructor(private readonly workspace: Workspace) {}

  /** `wanted` are the digests that will be read next. */
  async follow(wanted?: Digest<unknown>[]): Promise<void> {
    const { workspace } = this;
    const known = new Map(this.slots.map((slot) => [slot.id, slot]));
    this.slots = workspace.canvasIds().map((id) => known.get(id) ?? new Slot(id));
    for (const slot of this.slots) slot.source = sourceOf(workspace.pathOf(slot.id));
    const hasLostAny = this.slots.filter(({ id }) => known.has(id)).length < known.size;
    if (hasLostAny) this.connect();
    if (hasLostAny || known.size === 0) await this.forgetDeleted().catch(() => undefined);
    // What was stored is most likely right already, and the next round finds out.
    for (let round = 0; round < ROUNDS; round++) {
      await this.read(LINKS, wanted, round === 0);
      if (!this.takeLinks()) return;
      this.connect();
    }
  }

  /** With `anyContext`, a stored digest that was made in another context will do. */
  async read<Value>(
    digest: Digest<Value>,
    alongside: Digest<unknown>[] = [],
    anyContext = false,
  ): Promise<Outcome<Value>[]> {
    const unmade = this.slots.filter(
      (slot) => !slot.holds(slot.outcomeOf(digest)) && !this.load(slot, digest, anyContext),
    );
    await this.atOnce.map(unmade, (slot) =>
      this.make(slot, this.workspace.isOpen(slot.id) ? [digest] : [digest, ...alongside]),
    );
    const outcomes = this.slots.map((slot) => slot.outcomeOf(digest));
    if (!digest.isHot) for (const slot of this.slots) slot.outcomes.delete(digest.name);
    return outcomes.filter((each) => each !== undefined);
  }

  /** Returns whether the stored one will do. */
  private load(slot: Slot, digest: Digest<unknown>, anyContext: boolean): boolean {
    const { id, source, context, outcomes } = slot;
    if (!this.mayStore(id, digest)) return false;
    const stored = digestFile(this.workspace.folderOf(id), id, digest).read();
    if (stored?.source !== source) return false;
    if (stored.context !== context && (!anyContext || outcomes.has(digest.name))) return false;
    outcomes.set(digest.name, stored);
    return true;
  }

  /** It is parsed and derived once for all of them. A damaged canvas spoils only itself. */
  private async make(
    { id, source, context, outcomes }: Slot,
    digests: Digest<unknown>[],
  ): Promise<void> {
    const canvas = this.workspace.peek(id);
    for (const digest of digests) {
      const making = makeDigest(canvas, digest, { context, mayStore: this.mayStore(id, digest) });
      const failed = (error: unknown): Outcome<unknown> => ({ source, failure: failureOf(error) });
      outcomes.set(digest.name, await making.catch(failed));
    }
  }

  private mayStore(id: string, digest: Digest<unknown>): boolean {
    return !this.workspace.isOpen(id) || isStoredWhileOpen(this.workspace.peek(id), digest);
  }

  /** Returns whether any have changed. */
  private takeLinks(): boolean {
    let hasChanged = false;
    for (const slot of this.slots) {
      const outcome = slot.outcomeOf(LINKS);
      const links = outcome && "value" in outcome ? outcome.value : undefined;
      hasChanged ||= !equal(links, slot.links);
      slot.links = links;
    }
    return hasChanged;
  }

  private connect(): void {
    const known = this.workspace.elsewhere;
    const now = elsewhereByCanvas(
      new Map(this.slots.flatMap(({ id, links }) => (links ? [[id, links]] : []))),
    );
    for (const id of known.keys()) if (!now.has(id)) known.delete(id);
    for (const slot of this.slots) {
      const elsewhere = now.get(slot.id);
      if (elsewhere && !equal(known.get(slot.id), elsewhere)) known.set(slot.id, elsewhere);
      slot.context = elsewhere ? contextOf(elsewhere) : "";
    }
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
