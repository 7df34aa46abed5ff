import { untrack } from "svelte";
import type { Attachment } from "svelte/attachments";
import { HANGING_INDENT, type Box, type Size } from "../../../protocol/layout/boxes.ts";
import { arrangementFor, type Arrangement } from "./arrangement.ts";
import { DRAWN_WHOLE, likelySize, reaches, type Stretch } from "./drawn.ts";
import type { MapState } from "./map-state.svelte.ts";
import type { MapNode } from "./nodes.ts";

const UNMEASURED: Size = { width: 0, height: 0 };

export interface Placed {
  /** In a small map they lag behind the map's own until the new ones are measured. */
  nodes: MapNode[];
  boxes: ReadonlyMap<string, Box>;
  bounds: Box;
}

/** Measures the nodes as the browser draws them, and lays them out. */
export class Placement {
  viewport = $state.raw<Size>(UNMEASURED);
  /** Apart from the viewport, so that a change of height lays nothing out. */
  private readonly width = $derived(this.viewport.width);
  readonly arrangement: Arrangement = $derived(arrangementFor(this.width));
  /** The whole map is an outline. */
  readonly isIndented: boolean = $derived(this.arrangement.indentedFrom === 2);
  /** Too large to draw whole. */
  readonly isLarge: boolean;
  readonly placed: Placed;

  private sizes = $state.raw<ReadonlyMap<string, Size>>(new Map());
  private last: Placed = { nodes: [], boxes: new Map(), bounds: { x: 0, y: 0, ...UNMEASURED } };
  // It reports before the frame is painted, so no node is ever seen out of place.
  private readonly observer = new ResizeObserver((entries) => {
    const changes = entries.flatMap(({ target, borderBoxSize }): [string, Size][] => {
      const { inlineSize = 0, blockSize = 0 } = borderBoxSize[0] ?? {};
      const id = (target as HTMLElement).dataset.nodeId ?? "";
      const [width, height] = [Math.ceil(inlineSize), Math.ceil(blockSize)];
      const known = this.sizes.get(id);
      return known?.width === width && known.height === height ? [] : [[id, { width, height }]];
    });
    if (changes.length > 0) this.sizes = new Map([...this.sizes, ...changes]);
  });

  constructor(
    private readonly map: MapState,
    private readonly hold: { isHeld: boolean },
    private readonly sightNow: () => Stretch,
  ) {
    this.isLarge = $derived(map.nodes.length > DRAWN_WHOLE);
    this.placed = $derived.by(() => {
      const { nodes } = map;
      const isReady = this.isLarge ? this.width > 0 : nodes.every(({ id }) => this.sizes.has(id));
      if (!isReady) return this.last;
      const { boxes, width, height } = this.arrangement.layOut<MapNode>(nodes[0], (node) =>
        this.sizeOf(node),
      );

      const steady = untrack(() => this.steadyAmong(nodes)) ?? nodes[0];
      const shift = (this.last.boxes.get(steady.id)?.y ?? 0) - (boxes.get(steady)?.y ?? 0);
      return (this.last = {
        nodes,
        boxes: new Map(
          [...boxes].map(([node, box]) => [
            node.id,
            { ...box, x: box.x + this.insetOf(node), y: box.y + shift },
          ]),
        ),
        bounds: { x: 0, y: shift, width, height },
      });
    });
  }

  readonly measure: Attachment<HTMLElement> = (element) => {
    this.observer.observe(element);
    return () => this.observer.unobserve(element);
  };

  /** A claim stands in from the one it hangs under, and takes along the quotes below it. */
  insetOf({ depth, parent, level }: MapNode): number {
    const steps = depth ?? (level >= this.arrangement.indentedFrom ? parent?.depth : 0);
    return (steps ?? 0) * HANGING_INDENT;
  }

  widestOf(node: MapNode): number {
    return (this.arrangement.widths[node.level - 1] ?? 0) - this.insetOf(node);
  }

  /** A new node starts where its parent is, and grows out from there. */
  positionOf(node: MapNode | undefined): Box | undefined {
    return node && (this.placed.boxes.get(node.id) ?? this.positionOf(node.parent));
  }

  /** A node that is far away may have been measured at another width, or never. */
  private sizeOf(node: MapNode): Size {
    const [size, widest] = [this.sizes.get(node.id), this.widestOf(node)];
    if (!size) return likelySize(node, widest);
    return this.isLarge && size.width > widest ? { ...size, width: widest } : size;
  }

  /** The node in sight that stays put while the others make room, or are measured in a large map. */
  private steadyAmong(nodes: MapNode[]): MapNode | undefined {
    const sight = this.sightNow();
    const inSight = nodes.filter(({ id }) => reaches(sight, this.last.boxes.get(id)));
    const active = inSight.find(({ id }) => id === this.map.activeId);
    if (active || !(this.hold.isHeld || this.isLarge)) return active;
    return inSight.find(({ kind }) => kind === "claim") ?? inSight[0];
  }
}
