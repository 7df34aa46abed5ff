import { createContext, untrack } from "svelte";
import { MediaQuery, SvelteSet } from "svelte/reactivity";
import type { Mark } from "../../protocol/base/vocabulary.ts";
import type { Claim, Graph, TurnView } from "../../protocol/graph/graph.ts";
import { idsIn, shownConflicts, type Conflict } from "../../protocol/graph/where-we-stand.ts";
import type { Revival } from "../../protocol/wire/project.ts";
import type { Selection } from "../../protocol/wire/routes.ts";
import { address } from "../connection/address.ts";
import type { CanvasSource } from "../connection/exported-canvas.svelte.ts";
import type { LiveCanvas } from "../connection/live-canvas.svelte.ts";
import { Revivals } from "../connection/revivals.svelte.ts";
import { MapHold } from "./map-hold.svelte.ts";
import { Mending } from "./mending.svelte.ts";
import { found, goalNamed, survivorOf, type Goal, type Place, type View } from "./place.ts";
import type { VoicedQuote } from "./quotes.ts";
import { addStop, onReturn, replaceStop, type Stop } from "./trail.ts";
import { trailing } from "./trailing.svelte.ts";

/** A list of more rows is drawn as the reader nears them. */
export const LONG_LIST = 200;
/** The lists of so few turns are quick enough to be drawn with the map. */
const FEW_TURNS = 30;

const isLong = ({ turns, claims }: Graph): boolean =>
  Math.max(turns.length, claims.length) > LONG_LIST;
const isSlowToList = (graph: Graph): boolean => graph.turns.length > FEW_TURNS || isLong(graph);

/** What the three views share: the canvas, and where its reader is looking. */
export class Reader {
  place = $state.raw<Place>({ view: "map" });
  selection = $state.raw<Selection>();
  /** Requests to bring something into sight. Each is a new object, so asking twice works twice. */
  soughtQuote = $state.raw<VoicedQuote>();
  soughtTurn = $state.raw<{ id: string }>();
  soughtNode = $state.raw<Selection>();
  /** The turns whose message, and whose reply, is unfolded. They outlast a filter and the dock. */
  readonly wholeMessages = new SvelteSet<string>();
  readonly wholeReplies = new SvelteSet<string>();

  readonly mapHold: MapHold;
  readonly mending: Mending = new Mending(this);
  readonly isLong: boolean = $derived(isLong(this.trailingGraph));
  readonly conflicts: Conflict[] = $derived(shownConflicts(this.trailingGraph));
  readonly inConflict: ReadonlySet<string> = $derived(idsIn(this.conflicts));
  /** The last place asked for, while it is not on the canvas. */
  missingGoal = $state.raw<Goal>();
  private readonly trailing;
  private readonly revivals?: Revivals;
  private readonly wide = new MediaQuery("min-width: 1080px");

  constructor(
    readonly canvas: CanvasSource,
    /** Absent in an export. */
    readonly live?: LiveCanvas,
  ) {
    this.trailing = trailing(() => this.graph, isSlowToList);
    this.mapHold = new MapHold(canvas, live);

    // A selection follows a merge once the map shows it.
    $effect.pre(() => {
      if (this.selection?.kind !== "claim") return;
      const { id } = this.selection;
      const survivor = survivorOf(this.mapHold.graph, id) ?? survivorOf(this.graph, id);
      if (survivor) untrack(() => this.select({ kind: "claim", id: survivor }));
    });
    $effect.pre(() => {
      if (this.missingGoal && found(this.graph, this.missingGoal)) this.missingGoal = undefined;
    });
    $effect(() => onReturn((stop) => this.returnTo(stop)));
    const linked = goalNamed(address);
    if (linked) this.arrive(linked);
    if (!live) return;
    this.revivals = new Revivals(live);
    $effect(() => {
      const goal = live.shown && { kind: live.shown.kind, id: live.shown.id };
      if (!goal) return;
      live.replayedTurns = undefined;
      untrack(() => this.goTo(goal));
    });
  }

  get view(): View {
    return this.place.view;
  }

  set view(view: View) {
    if (view !== this.view) this.place = { view };
  }

  get graph(): Graph {
    return this.canvas.graph;
  }

  get trailingGraph(): Graph {
    return this.trailing.current;
  }

  get isWide(): boolean {
    return this.wide.current;
  }

  /** The canvas to send changes to. An export and a replayed past take none. */
  get editable(): LiveCanvas | undefined {
    return this.live?.replayedTurns === undefined ? this.live : undefined;
  }

  /** What was ruled out, and this claim takes up again. Known of the present alone. */
  revivedBy({ id }: Claim): Revival["item"] | undefined {
    return this.editable && this.revivals?.items.get(id);
  }

  select(selection: Selection | undefined): void {
    if (selection?.id === this.selection?.id && selection?.kind === this.selection?.kind) return;
    this.selection = selection;
    this.place = { view: this.view };
    this.live?.point(selection ?? null);
  }

  toggleMark(claim: Claim, mark: Mark): void {
    const now = claim.mark === mark ? null : mark;
    this.mending.choose(claim.mark ?? null, now, (canvas, value) => canvas.mark(claim, value));
  }

  pick({ id, manualPick }: TurnView, picked: boolean | null): void {
    this.mending.choose(manualPick, picked, (canvas, value) => canvas.pick(id, value));
  }

  /** The reader follows the conversation again, so a reload must not take them back to this place. */
  forgetGoal(kind: Goal["kind"]): void {
    if (this.place.goal?.kind === kind) this.place = { view: this.view };
    if (new URLSearchParams(location.search).has(kind)) replaceStop({ view: this.view });
  }

  showOnMap({ kind, id }: Selection): void {
    this.goTo({ kind, id });
  }

  /** An export holds no replies. */
  canShow({ voice }: VoicedQuote): boolean {
    return voice === "user" || this.live !== undefined;
  }

  showInTurn(evidence: VoicedQuote, fromClaimId = this.selection?.id): void {
    if (!this.canShow(evidence)) return;
    const { turnId, voice } = evidence;
    this.goTo({ kind: "turn", id: turnId }, fromClaimId);
    this.soughtQuote = { ...evidence };
    (voice === "user" ? this.wholeMessages : this.wholeReplies).add(turnId);
  }

  showReply(turnId: string, fromClaimId: string): void {
    this.goTo({ kind: "turn", id: turnId }, fromClaimId);
    this.wholeReplies.add(turnId);
  }

  /** Goes there, and leaves a way back. */
  private goTo(goal: Goal, fromClaimId?: string): void {
    const selected = this.isWide || this.view === "map" ? this.selection : undefined;
    const left = { view: this.view, goal: this.place.goal ?? selected };
    this.arrive(goal, fromClaimId);
    if (!this.missingGoal) addStop(left, { view: this.view, goal: this.place.goal });
  }

  private returnTo({ view, goal }: Stop): void {
    if (goal) return this.arrive(goal);
    if (view === "map") this.select(undefined);
    this.view = view;
  }

  private arrive(asked: Goal, fromClaimId?: string): void {
    const goal = found(this.graph, asked);
    this.missingGoal = goal ? undefined : asked;
    if (!goal) return;
    const { kind, id } = goal;
    if (kind === "turn") [this.soughtTurn, this.soughtQuote] = [{ id }, undefined];
    else {
      this.mapHold.reach({ kind, id }, this.graph);
      this.select((this.soughtNode = { kind, id }));
    }
    this.place = { view: kind === "turn" ? "turns" : "map", goal, fromClaimId };
  }
}

export const [getReader, setReader] = createContext<Reader>();
