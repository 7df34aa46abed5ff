// Which nodes of a large map are worth an element, and how large the others probably are.
import type { Box, Size } from "../../../protocol/layout/boxes.ts";
import type { MapNode } from "./nodes.ts";

/** A map of up to this many nodes is drawn whole, so that the browser's find reaches all of it. */
export const DRAWN_WHOLE = 120;
const LINE_PX = 18;
const PADDING_PX = 10;
const CHARACTER_PX = 7;

/** A stretch of the map from top to bottom, in the map's own pixels. */
export interface Stretch {
  top: number;
  bottom: number;
}

export function reaches({ top, bottom }: Stretch, box: Box | undefined): boolean {
  return box !== undefined && box.y < bottom && box.y + box.height > top;
}

/** The nodes that are wanted and their ancestors, in reading order. */
export function withAncestors(nodes: MapNode[], isWanted: (node: MapNode) => boolean): MapNode[] {
  const wanted = new Set(nodes.filter(isWanted));
  for (const { parent } of wanted) if (parent) wanted.add(parent);
  return nodes.filter((node) => wanted.has(node));
}

/** Stands in until the node comes near and is measured. */
export function likelySize(node: MapNode, width: number): Size {
  const text =
    node.kind === "claim" ? node.claim.text : node.kind === "quote" ? node.evidence.quote : "";
  const lines = Math.max(1, Math.ceil((text.length * CHARACTER_PX) / Math.max(width, 1)));
  return { width, height: lines * LINE_PX + PADDING_PX };
}
