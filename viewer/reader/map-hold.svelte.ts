import { untrack } from "svelte";
import { heldBy } from "../../protocol/facts/map-fields.ts";
import { sessionHeldAt } from "../../protocol/facts/past.ts";
import { changesBetween, type Changes } from "../../protocol/graph/changes.ts";
import { Deriver } from "../../protocol/graph/derive.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import type { Selection } from "../../protocol/wire/routes.ts";
import type { CanvasSource } from "../connection/exported-canvas.svelte.ts";
import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";

/** While the reader holds the map, it shows the revision at which they took hold, and their own changes. */
export class MapHold {
  readonly graph: Graph;
  readonly waiting: Changes;
  private revision = $state<number>();

  constructor(
    private readonly canvas: CanvasSource,
    private readonly live?: LiveCanvas,
  ) {
    const deriver = new Deriver();
    this.graph = $derived.by(() => {
      if (!live || this.revision === undefined || live.replayedTurns !== undefined)
        return canvas.graph;
      const held = sessionHeldAt(live.session, this.revision);
      // Other canvases are read as they are now, since their words may have been taken out.
      return held === live.session ? canvas.graph : deriver.graphOf(held, live.elsewhere);
    });
    this.waiting = $derived(changesBetween(this.graph, canvas.graph));

    // An empty map has no control to lead on, and a restored file counts its revisions again.
    $effect.pre(() => {
      const isRestored = (this.revision ?? 0) > (live?.session.revision ?? 0);
      if (isRestored || this.graph.topics.length === 0) this.release();
    });
    // A mend can name what still waits, and would not show without it.
    $effect.pre(() => {
      const ids = live?.lastOwnMend ? heldBy(live.lastOwnMend.operation, "claimId", "topicId") : [];
      if (untrack(() => ids.some((id) => this.lacks(id)))) this.catchUp();
    });
  }

  get isHeld(): boolean {
    return this.revision !== undefined;
  }

  take(): void {
    this.revision ??= this.live?.session.revision ?? 0;
  }

  release(): void {
    this.revision = undefined;
  }

  /** Shows the present, and holds that. */
  catchUp(): void {
    this.revision = untrack(() => this.live?.session.revision ?? 0);
  }

  /** Takes hold for a jump, which shows its goal as it was in the graph that the reader came `from`. */
  reach({ id }: Selection, from: Graph): void {
    const waits = from !== this.graph && (this.lacks(id) || this.waiting.claimIds.includes(id));
    if (waits) this.catchUp();
    else this.take();
  }

  private lacks(id: string): boolean {
    const has = ({ lookup }: Graph): boolean => lookup.claims.has(id) || lookup.topics.has(id);
    return has(this.canvas.graph) && !has(this.graph);
  }
}
