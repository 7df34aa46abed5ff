import type { Attachment } from "svelte/attachments";
import { HANGING_INDENT, type Box, type Size } from "../../protocol/layout/boxes.ts";
import { arrangementFor, type Arrangement } from "./arrangement.ts";
import type { MapState } from "./map-state.svelte.ts";
import type { MapNode } from "./nodes.ts";

const UNMEASURED: Size = { width: 0, height: 0 };

export interface Placed {
  /** By node id. A node that has not been measured yet has none. */
  boxes: ReadonlyMap<string, Box>;
  bounds: Box;
}

/** Measures the nodes as the browser draws them, and lays them out. */
export class Placement {
  viewport = $state.raw<Size>(UNMEASURED);
  readonly arrangement: Arrangement = $derived(arrangementFor(this.viewport.width));
  /** The whole map is an outline. */
  readonly isIndented: boolean = $derived(this.arrangement.indentedFrom === 2);
  readonly placed: Placed;

  private sizes = $state.raw<ReadonlyMap<string, Size>>(new Map());
  private last: Placed = { boxes: new Map(), bounds: { x: 0, y: 0, ...UNMEASURED } };
  // It reports before the frame is painted, so no node is ever seen out of place.
  private readonly observer = new ResizeObserver((entries) => {
    const sizes = new Map(this.sizes);
    for (const { target, borderBoxSize } of entries) {
      const { inlineSize = 0, blockSize = 0 } = borderBoxSize[0] ?? {};
      sizes.set((target as HTMLElement).dataset.nodeId ?? "", {
        width: Math.ceil(inlineSize),
        height: Math.ceil(blockSize),
      });
    }
    this.sizes = sizes;
  });

  /** `steadyId` names the node that stays put while the others make room. */
  constructor(map: MapState, steadyId: () => string | undefined) {
    this.placed = $derived.by(() => {
      const { nodes } = map;
      if (!nodes.every(({ id }) => this.sizes.has(id))) return this.last;
      const { boxes, width, height } = this.arrangement.layOut<MapNode>(
        nodes[0],
        ({ id }) => this.sizes.get(id) ?? UNMEASURED,
      );

      const steady =
        nodes.find(({ id }) => id === steadyId() && this.last.boxes.has(id)) ?? nodes[0];
      const shift = (this.last.boxes.get(steady.id)?.y ?? 0) - (boxes.get(steady)?.y ?? 0);
      return (this.last = {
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

  /** An option stands in from its question, and takes along the quotes that hang below it. */
  insetOf({ question, parent, level }: MapNode): number {
    const isInset = question ?? (level >= this.arrangement.indentedFrom && parent?.question);
    return isInset ? HANGING_INDENT : 0;
  }

  widestOf(node: MapNode): number {
    return (this.arrangement.widths[node.level - 1] ?? 0) - this.insetOf(node);
  }

  /** A new node starts where its parent is, and grows out from there. */
  positionOf(node: MapNode | undefined): Box | undefined {
    return node && (this.placed.boxes.get(node.id) ?? this.positionOf(node.parent));
  }
}
