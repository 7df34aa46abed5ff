import { createContext } from "svelte";
import { MediaQuery } from "svelte/reactivity";
import { lookup } from "../../protocol/graph/lookup.ts";
import type { Claim, Graph } from "../../protocol/graph/types.ts";
import { shownConflicts, type Conflict } from "../../protocol/graph/where-we-stand.ts";
import type { Mark } from "../../protocol/vocabulary.ts";
import type { Selection } from "../../protocol/wire/routes.ts";
import type { VoicedQuote } from "../claims/quotes.ts";
import type { CanvasSource } from "../connection/canvas-source.ts";
import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
import { Mending } from "../mends/mending.svelte.ts";
import { steadySet } from "./steady.svelte.ts";
import { TrailingGraph } from "./trailing-graph.svelte.ts";

export const VIEWS = ["map", "structure", "turns"] as const;
export type View = (typeof VIEWS)[number];

/** What the three views share: the canvas, and where its reader is looking. */
export class Reader {
  /** The one view that a narrow pane shows. */
  view = $state<View>("map");
  selection = $state.raw<Selection>();
  /** Requests to bring something into sight. Each is a new object, so asking twice works twice. */
  soughtQuote = $state.raw<VoicedQuote>();
  soughtNode = $state.raw<Selection>();

  readonly mending: Mending = new Mending(this);
  readonly conflicts: Conflict[] = $derived(shownConflicts(this.graph));
  private readonly trailing;
  private readonly conflictIds;
  private readonly successorIds;
  private readonly wide = new MediaQuery("min-width: 1080px");

  constructor(
    readonly canvas: CanvasSource,
    /** Absent in an export. */
    readonly live?: LiveCanvas,
  ) {
    this.trailing = new TrailingGraph(() => this.graph);
    this.conflictIds = steadySet(() => this.conflicts.flat().map(({ id }) => id));
    this.successorIds = steadySet(() => [...lookup(this.graph).predecessors.keys()]);
  }

  get graph(): Graph {
    return this.canvas.graph;
  }

  get trailingGraph(): Graph {
    return this.trailing.current;
  }

  get inConflict(): ReadonlySet<string> {
    return this.conflictIds.current;
  }

  /** The claims that replaced another. */
  get successors(): ReadonlySet<string> {
    return this.successorIds.current;
  }

  get isWide(): boolean {
    return this.wide.current;
  }

  /** The canvas to send changes to. An export and a replayed past take none. */
  get editable(): LiveCanvas | undefined {
    return this.live?.replayedTurns === undefined ? this.live : undefined;
  }

  select(selection: Selection | undefined): void {
    if (selection?.id === this.selection?.id && selection?.kind === this.selection?.kind) return;
    this.selection = selection;
    this.live?.point(selection ?? null);
  }

  toggleMark(claim: Claim, mark: Mark): void {
    this.editable?.mark(claim, claim.mark === mark ? null : mark);
  }

  showOnMap({ kind, id }: Selection): void {
    this.select({ kind, id });
    this.view = "map";
    this.soughtNode = { kind, id };
  }

  /** An export holds no replies. */
  canShow({ voice }: VoicedQuote): boolean {
    return voice === "user" || this.live !== undefined;
  }

  showInTurn(evidence: VoicedQuote): void {
    if (!this.canShow(evidence)) return;
    this.view = "turns";
    this.soughtQuote = { ...evidence };
  }
}

export const [getReader, setReader] = createContext<Reader>();
