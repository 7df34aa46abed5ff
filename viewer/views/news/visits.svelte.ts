import { on } from "svelte/events";
import * as z from "zod";
import { revisionAt, sessionAt } from "../../../protocol/facts/past.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { deriveGraph } from "../../../protocol/graph/derive.ts";
import { NOTHING_ELSEWHERE, type Elsewhere } from "../../../protocol/graph/elsewhere.ts";
import { NEWS_KINDS, newsBetween, type NewsKind } from "../../../protocol/graph/news.ts";
import { ROUTES } from "../../../protocol/wire/routes.ts";
import { ask } from "../../connection/api.ts";
import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";

/** A shorter look elsewhere is part of the same visit. */
const VISIT_GAP_MS = 10 * 60_000;

const seenSchema = z.object({
  revision: z.int().nonnegative(),
  at: z.int().nonnegative().max(8.64e15),
});
/** The newest revision that was on screen, and when it last was. */
type Seen = z.infer<typeof seenSchema>;

const absenceSchema = z.object({ left: seenSchema, until: z.int().nonnegative() });
/** It ends at the revision that the reader came back to. Later ones happen before their eyes. */
type Absence = z.infer<typeof absenceSchema>;

/** Notes what the reader has had on screen, and so knows what they missed. */
export class Visits {
  /** The latest one in which the canvas changed, until it is dismissed. */
  absence = $state.raw<Absence>();

  /** Set from a return until the server has said where the canvas stands. */
  private returningFrom = $state.raw<Seen>();
  private isWatching = $state(!document.hidden);
  /** This tab's own record, which needs no storage. */
  private seen?: Seen;

  constructor(private readonly live: LiveCanvas) {
    this.absence = read("sessionStorage", live.id, absenceSchema);
    if (this.isWatching)
      this.arrive(read("localStorage", live.id, seenSchema), live.session.revision);
    $effect(() => write("sessionStorage", live.id, this.absence));
    $effect(() => this.noteSeen());
    $effect(() => on(document, "visibilitychange", () => this.followVisibility()));
    $effect(() => on(window, "pagehide", () => this.noteSeen()));
    // A hidden tab is not told of revisions, so the one it holds may be old.
    $effect(() => {
      const left = this.returningFrom;
      if (!left || live.status === "offline") return;
      // Asked again once the page has fetched what the other canvases say now.
      const held = live.elsewhereState;
      ask(ROUTES.revision, { id: live.id }).then(
        ({ revision, elsewhereState = "" }) =>
          left === this.returningFrom && elsewhereState === held && this.arrive(left, revision),
        () => undefined, // Asked again when the connection's status changes.
      );
    });
  }

  private arrive(left: Seen | undefined, until: number): void {
    const { elsewhere } = this.live;
    if (left && (left.revision !== until || elsewhereAt(left, elsewhere) !== elsewhere))
      this.absence = { left, until };
    this.returningFrom = undefined;
  }

  private followVisibility(): void {
    this.noteSeen();
    this.isWatching = !document.hidden;
    if (document.hidden) return;
    // Another tab may have shown the canvas meanwhile.
    const stored = read("localStorage", this.live.id, seenSchema);
    const left = stored && stored.at > (this.seen?.at ?? 0) ? stored : this.seen;
    if (left && (!this.seen || Date.now() - left.at >= VISIT_GAP_MS)) this.returningFrom = left;
  }

  private noteSeen(): void {
    if (!this.isWatching || this.returningFrom) return;
    this.seen = { revision: this.live.session.revision, at: Date.now() };
    write("localStorage", this.live.id, this.seen);
  }
}

/** Ids alone, so that a claim mended or erased afterwards is never shown in its old words. */
export function missedIn(
  session: Session,
  { left, until }: Absence,
  elsewhere?: Elsewhere,
): { kind: NewsKind; ids: string[] }[] {
  // A file restored from a backup may not reach the revision that was seen. The time still tells.
  const from = left.revision <= session.revision ? left.revision : revisionAt(session, left.at);
  const before = elsewhereAt(left, elsewhere);
  if (from >= until && before === elsewhere) return [];
  const news = newsBetween(
    deriveGraph(sessionAt(session, Math.min(from, until)), before),
    deriveGraph(sessionAt(session, until), elsewhere),
  );
  return NEWS_KINDS.map((kind) => ({ kind, ids: news[kind].map(({ id }) => id) }));
}

/** What the other canvases had said by then. The very same, if they have said nothing since. */
function elsewhereAt({ at }: Seen, elsewhere: Elsewhere | undefined): Elsewhere | undefined {
  const { incoming: all, targets } = elsewhere ?? NOTHING_ELSEWHERE;
  const incoming = all.filter(({ origin }) => !(Date.parse(origin.at) > at));
  return incoming.length === all.length ? elsewhere : { incoming, targets };
}

// All that the browser keeps of a canvas: what was seen, and for as long as the tab lasts, the absence.
// Storage may be missing, full or forbidden; the page works without it.

type Store = "localStorage" | "sessionStorage";
const keyOf = (canvasId: string): string => `vibe-canvas:seen:${canvasId}`;

function read<Value>(store: Store, canvasId: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(window[store].getItem(keyOf(canvasId)) ?? ""));
  } catch {
    return undefined;
  }
}

function write(store: Store, canvasId: string, value: Seen | Absence | undefined): void {
  try {
    window[store].setItem(keyOf(canvasId), JSON.stringify(value ?? null));
  } catch {
    // The next visit then counts as a first one.
  }
}
