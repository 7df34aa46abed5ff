// What the whole project has to record: each decision and rule once, however many canvases repeat it.
import { setImmediate as pause } from "node:timers/promises";
import { addTo } from "../../protocol/base/collections.ts";
import { messageOf } from "../../protocol/base/errors.ts";
import { compare } from "../../protocol/base/text.ts";
import { markClaim } from "../../protocol/facts/choices.ts";
import { Deriver } from "../../protocol/graph/derive.ts";
import type { Elsewhere } from "../../protocol/graph/elsewhere.ts";
import { claimsWithIds } from "../../protocol/graph/graph.ts";
import { Views, viewsOf } from "../canvas/gate/views.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { withoutTwins } from "../project/held.ts";
import { HOLDINGS } from "../project/holdings.ts";
import { readShelf } from "../project/shelf.ts";
import { fingerprintOf } from "../store/exclusive-write.ts";
import { draftsOf, type CanvasDrafts, type Draft } from "./drafts.ts";
import { canvasIn, keysIn, type Keyed } from "./keys.ts";
import type { Marked } from "./marked.ts";

export interface Entry extends Draft, Keyed {
  /** Its successor and then that one's wholes, in one of whose records the successor stands. */
  replacedBy: Entry[];
}

export interface Recordable {
  /** Both oldest first. */
  decisions: Entry[];
  rules: Entry[];
  /** The keys of the canvases that could be read. */
  canvases: Set<string>;
  /** One message for each that could not. */
  unreadable: string[];
}

interface Known {
  fingerprint?: string;
  elsewhere?: Elsewhere;
  drafts: CanvasDrafts;
}

/** Drafts have other canvases' words, so they are never kept on disk as a digest is. */
const memories = new WeakMap<Workspace, Map<string, Known>>();

export async function recordableIn(workspace: Workspace): Promise<Recordable> {
  const { values, failures } = await readShelf(workspace, HOLDINGS);
  const unreadable = failures.map(({ message }) => message);
  const [before, memory] = [memories.get(workspace), new Map<string, Known>()];
  for (const { canvasId: id } of values) {
    try {
      memory.set(id, knownOf(workspace, id, before?.get(id)));
    } catch (error) {
      unreadable.push(messageOf(error));
    }
    await pause();
  }
  memories.set(workspace, memory);

  const all = [...memory.values()].map(({ drafts }) => drafts);
  const entries = entriesOf(withHidesShared(workspace, all));
  return {
    decisions: entries.filter(({ kind }) => kind === "record"),
    rules: entries.filter(({ kind }) => kind === "rule"),
    canvases: new Set(all.map(({ key }) => key)),
    unreadable,
  };
}

/** A part is ours to take out only if we can see that its canvases no longer have it. */
export function isFromHere({ canvases, unreadable }: Recordable, part: Marked): boolean {
  const known = keysIn(part).map((key) => canvases.has(canvasIn(key)));
  return known.includes(true) && (unreadable.length === 0 || !known.includes(false));
}

function knownOf(workspace: Workspace, id: string, known: Known | undefined): Known {
  const fingerprint = fingerprintOf(workspace.pathOf(id));
  const elsewhere = workspace.elsewhere.get(id);
  if (known && known.fingerprint === fingerprint && known.elsewhere === elsewhere) return known;
  return { fingerprint, elsewhere, drafts: draftsOf(viewsOf(workspace.peek(id))) };
}

/** What the user hid in one copy must not leave in a record that another copy writes. */
function withHidesShared(workspace: Workspace, all: CanvasDrafts[]): CanvasDrafts[] {
  const canvases = all.filter(({ holdings }) => !holdings.isLeftOut);
  const hidden = new Set(
    canvases.flatMap(({ hiddenIds, twins }) => [...hiddenIds].map((id) => twins.get(id))),
  );
  return canvases.map((canvas) => {
    const ids = [...canvas.twins].flatMap(([id, twin]) =>
      hidden.has(twin) && !canvas.hiddenIds.has(id) ? id : [],
    );
    if (ids.length === 0) return canvas;
    const { session, forUser, elsewhere } = viewsOf(workspace.peek(canvas.holdings.canvasId));
    const marked = claimsWithIds(forUser, ids).reduce(
      (now, claim) =>
        markClaim(claim, "hidden")(now, { revision: now.revision + 1, at: now.updatedAt }),
      session,
    );
    return draftsOf(new Views(marked, new Deriver(), elsewhere));
  });
}

function entriesOf(newestFirst: CanvasDrafts[]): Entry[] {
  const byId = new Map(newestFirst.map((canvas) => [canvas.holdings.canvasId, canvas]));
  const copies = new Map<string, string[][]>();
  for (const { twins, keys } of newestFirst.toSorted((a, b) => compare(a.key, b.key)))
    for (const [id, twin] of twins) addTo(copies, twin, keys.get(id) ?? []);

  const byTwin = new Map<string | undefined, Entry>();
  for (const { canvas, holding } of withoutTwins(newestFirst.map(({ holdings }) => holdings))) {
    const { claimId, twin } = holding;
    const draft = byId.get(canvas.canvasId)?.drafts.get(claimId);
    if (draft) byTwin.set(twin, { ...draft, copies: copies.get(twin) ?? [], replacedBy: [] });
  }
  for (const entry of byTwin.values()) {
    const { canvasId = "", claimId = "" } = entry.successor ?? {};
    const home = byId.get(canvasId);
    entry.replacedBy = (home?.lines.get(claimId) ?? []).flatMap(
      (id) => byTwin.get(home?.twins.get(id)) ?? [],
    );
  }
  return [...byTwin.values()].sort((a, b) => compare(a.at, b.at));
}
