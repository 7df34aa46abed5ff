// A map too tall for one picture, as several trees side by side.
import { columnLayout, type Box, type Layout, type Size } from "../../protocol/layout/boxes.ts";
import type { DiagramNode } from "./diagram.ts";

const PANEL_GAP = 80;
/** A map up to this height stays one tree. */
const TALL = 16_000;

export interface Panel extends Layout<DiagramNode> {
  /** Its left edge, which its boxes already include. */
  x: number;
}

/** Each panel repeats the nodes that its part of the tree hangs from. */
export function panelsOf(
  root: DiagramNode,
  sizeOf: (node: DiagramNode) => Size,
  maxHeight: number,
): Panel[] {
  const whole = columnLayout(root, sizeOf);
  // Halving leaves panels between half of this and all of it, so a huge map comes out about square.
  const limit = Math.min(maxHeight, Math.max(TALL, 2 * Math.sqrt(whole.width * whole.height)));
  const divide = (tree: DiagramNode, layout = columnLayout(tree, sizeOf)): Layout<DiagramNode>[] =>
    (layout.height > limit && halvesOf(tree, layout.boxes)?.flatMap((half) => divide(half))) || [
      layout,
    ];

  let right = -PANEL_GAP;
  return divide(root, whole).map(({ boxes, width, height }) => {
    const x = right + PANEL_GAP;
    right = x + width;
    const moved = new Map([...boxes].map(([node, box]) => [node, { ...box, x: box.x + x }]));
    return { x, width, height, boxes: moved };
  });
}

/** Cuts at the first fork, so that a topic or a claim is divided only when it is too tall alone. */
function halvesOf(node: DiagramNode, boxes: Map<DiagramNode, Box>): DiagramNode[] | undefined {
  const { children } = node;
  const [first] = children;
  if (!first) return undefined;
  if (children.length === 1)
    return halvesOf(first, boxes)?.map((half) => ({ ...node, children: [half] }));
  const topOf = (child = first): number => boxes.get(child)?.y ?? 0;
  const middle = (topOf(first) + topOf(children.at(-1))) / 2;
  const at = Math.max(
    1,
    children.findIndex((child) => topOf(child) > middle),
  );
  return [children.slice(0, at), children.slice(at)].map((half) => ({ ...node, children: half }));
}
