import { untrack } from "svelte";
import type { Box } from "../../../protocol/layout/boxes.ts";
import type { Reader } from "../../reader/reader.svelte.ts";
import { MARGIN } from "./arrangement.ts";
import { Camera } from "./camera.svelte.ts";
import { enclosing, type Wish } from "./framing.ts";
import { MapState } from "./map-state.svelte.ts";
import type { MapNode } from "./nodes.ts";
import { Placement, type Placed } from "./placement.svelte.ts";

/** What "See what changed" covers, beyond the margin. */
const PILL_PX = 32;

/** A node to keep in sight until the reader moves on: at `top`, or else with the least pan. */
interface Aim {
  id: string;
  top?: number;
}

/** Says after each layout what the camera should show. Nothing else moves it unasked. */
export class MapPlace {
  readonly map: MapState;
  readonly placement: Placement;
  readonly camera: Camera;
  /** Whether the first picture has been painted. */
  isSettled = $state(false);

  private aim = $state.raw<Aim>();
  private beforeFilter?: Aim;
  /** The last layout, which is on the screen until a new one replaces it. */
  private shown?: Placed;
  private picture: { filterCount: number; indentedFrom: number; replayedTurns?: number };
  /** What a following map shows until the next turn: its root at first, or the news asked for. */
  private lead: { id?: string; lastTurn: number };

  constructor(private readonly reader: Reader) {
    this.map = new MapState(reader);
    this.placement = new Placement(this.map, reader.mapHold, () => this.camera.sight);
    this.camera = new Camera(this.placement, this);
    this.picture = { filterCount: 0, indentedFrom: this.placement.arrangement.indentedFrom };
    this.lead = { id: this.map.nodes[0].id, lastTurn: reader.graph.lastTurn };

    $effect.pre(() => {
      const { placed, viewport, arrangement } = this.placement;
      void [placed, viewport, this.aim, reader.mapHold.isHeld];
      const picture = {
        filterCount: this.map.filterCount,
        indentedFrom: arrangement.indentedFrom,
        replayedTurns: reader.live?.replayedTurns,
      };
      untrack(() => {
        this.changePicture(picture);
        this.direct();
      });
    });
  }

  /** The reader moves the camera. */
  takeOver(): void {
    this.holdStill();
    this.reader.mapHold.take();
  }

  follow(): void {
    this.aim = this.beforeFilter = undefined;
    this.reader.mapHold.release();
    this.reader.forgetGoal("claim");
    this.direct();
  }

  goToNews(): void {
    const { map, reader } = this;
    const { claimIds } = reader.mapHold.waiting;
    reader.mapHold.release();
    const id = claimIds.findLast((each) => map.claimIds.has(each));
    this.lead = { id, lastTurn: reader.graph.lastTurn };
    if (id !== undefined) map.activeId = map.uncover({ kind: "claim", id });
    this.follow();
  }

  keepInSight(id: string): void {
    [this.aim, this.beforeFilter] = [{ id }, undefined];
    this.reader.mapHold.take();
  }

  holdStill(): void {
    this.aim = undefined;
  }

  private direct(): void {
    const { placed } = this.placement;
    // New nodes are measured first.
    if (placed.nodes !== this.map.nodes) return;
    this.shown = placed;
    this.camera.direct(this.wishAmong(placed.boxes));
  }

  private wishAmong(boxes: ReadonlyMap<string, Box>): Wish {
    const { map, aim, lead, reader } = this;
    const around = (nodes: MapNode[]): Box | undefined =>
      enclosing(nodes.flatMap(({ id }) => boxes.get(id) ?? []));
    if (!reader.mapHold.isHeld) {
      const id = lead.lastTurn === reader.graph.lastTurn ? lead.id : map.newestId;
      const changed = id === map.nodes[0].id ? [] : map.nodes.filter((node) => map.isChanged(node));
      // If a turn's changes do not all fit, what it added wins.
      return { kind: "compose", boxes: [around(changed), boxes.get(id ?? "")] };
    }
    const node = aim && map.nodesById.get(aim.id);
    const box = node && around(node.kind === "claim" ? [node, ...node.children] : [node]);
    if (box && aim.top !== undefined) return { kind: "place", box, top: aim.top };
    if (box && node.kind === "claim" && node.expanded) box.height += PILL_PX;
    // A page that opens at a claim has no picture yet to keep still.
    return box && !this.isSettled ? { kind: "compose", boxes: [box] } : { kind: "stay", box };
  }

  /** Another layout keeps the row being read. A filter starts at the top, and gives the row back after. */
  private changePicture(picture: typeof this.picture): void {
    const { map, reader, picture: before } = this;
    this.picture = picture;
    if (!reader.mapHold.isHeld) return;
    const start = { id: map.nodes[0].id, top: MARGIN };
    const selected = map.selectedClaim && { id: map.selectedClaim.id };
    if (picture.indentedFrom !== before.indentedFrom && this.isSettled)
      this.aim = this.rowBeingRead() ?? start;
    if (picture.filterCount !== before.filterCount) {
      if (before.filterCount === 0) this.beforeFilter = this.rowBeingRead();
      this.aim = picture.filterCount > 0 ? start : (this.beforeFilter ?? selected ?? start);
    }
    // A replay lets go of the map, unless the reader watches one claim through it.
    if (picture.replayedTurns === before.replayedTurns) return;
    if (!reader.selection) return this.follow();
    this.aim = selected ?? { ...start, id: map.newestId ?? start.id };
    reader.mapHold.catchUp();
  }

  private rowBeingRead(): Aim | undefined {
    const rows = (this.shown?.nodes ?? []).flatMap(({ id, kind }) => {
      const box = this.shown?.boxes.get(id);
      const top = box ? this.camera.transform.applyY(box.y) : -1;
      return top >= 0 && top < this.placement.viewport.height ? { id, kind, top } : [];
    });
    return (
      rows.find(({ id }) => id === this.map.activeId) ?? rows.find(({ kind }) => kind === "claim")
    );
  }
}
