// From a tree and its measured sizes to boxes. No DOM, so the page and the exports share it.
import { hierarchy, tree } from "d3-hierarchy";

export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  x: number;
  y: number;
}

export interface Layout<Node> extends Size {
  boxes: Map<Node, Box>;
}

interface Tree<Node> {
  children: Node[];
}

export const COLUMN_GAP = 44;
const SIBLING_GAP = 6;
const COUSIN_GAP = 14;

/** Left to right, one aligned column a level. With that and real heights, boxes cannot overlap. */
export function columnLayout<Node extends Tree<Node>>(
  root: Node,
  sizeOf: (node: Node) => Size,
  columnGap = COLUMN_GAP,
): Layout<Node> {
  const placed = tree<Node>()
    .nodeSize([1, 1])
    .separation(
      (a, b) =>
        (sizeOf(a.data).height + sizeOf(b.data).height) / 2 +
        (a.parent === b.parent ? SIBLING_GAP : COUSIN_GAP),
    )(hierarchy(root))
    .descendants();

  const widths: number[] = [];
  let top = Infinity;
  for (const { data, depth, x: middle } of placed) {
    widths[depth] = Math.max(widths[depth] ?? 0, sizeOf(data).width);
    top = Math.min(top, middle - sizeOf(data).height / 2);
  }
  const lefts = widths.map((_, depth) =>
    widths.slice(0, depth).reduce((sum, width) => sum + width + columnGap, 0),
  );
  return enclose(
    placed.map(({ data, depth, x: middle }) => {
      const size = sizeOf(data);
      return [
        data,
        { ...size, x: lefts[depth] ?? 0, y: Math.round(middle - size.height / 2 - top) },
      ];
    }),
  );
}

export const HANGING_INDENT = 22;

/** Like `columnLayout`, but the fourth level hangs below its parent, which leaves the third its width. */
export function hangingLayout<Node extends Tree<Node>>(
  root: Node,
  sizeOf: (node: Node) => Size,
): Layout<Node> {
  type Block = Size & { node: Node; hanging: Node[]; children: Block[] };
  const blockOf = (node: Node, depth: number): Block => {
    const hanging = depth === 2 ? node.children : [];
    const { width, height } = sizeOf(node);
    return {
      node,
      hanging,
      children: depth === 2 ? [] : node.children.map((child) => blockOf(child, depth + 1)),
      width,
      height: hanging.reduce((sum, child) => sum + SIBLING_GAP + sizeOf(child).height, height),
    };
  };
  const { boxes } = columnLayout(blockOf(root, 0), ({ width, height }) => ({ width, height }));
  return enclose(
    [...boxes].flatMap(([{ node, hanging }, { x, y }]) => {
      let bottom = y - SIBLING_GAP;
      return [node, ...hanging].map((each): [Node, Box] => {
        const box = {
          ...sizeOf(each),
          x: each === node ? x : x + HANGING_INDENT,
          y: bottom + SIBLING_GAP,
        };
        bottom = box.y + box.height;
        return [each, box];
      });
    }),
  );
}

export const INDENTS = [0, 20, 40, 62];

/** Top to bottom like an outline, for a pane too narrow for four columns. */
export function indentedLayout<Node extends Tree<Node>>(
  root: Node,
  sizeOf: (node: Node) => Size,
): Layout<Node> {
  const boxes: [Node, Box][] = [];
  let bottom = -SIBLING_GAP;
  hierarchy(root).eachBefore(({ data, depth }) => {
    const y = bottom + (depth === 1 ? COUSIN_GAP : SIBLING_GAP);
    const size = sizeOf(data);
    boxes.push([data, { ...size, x: INDENTS[depth] ?? 0, y }]);
    bottom = y + size.height;
  });
  return enclose(boxes);
}

function enclose<Node>(boxes: [Node, Box][]): Layout<Node> {
  return {
    boxes: new Map(boxes),
    width: boxes.reduce((right, [, box]) => Math.max(right, box.x + box.width), 0),
    height: boxes.reduce((bottom, [, box]) => Math.max(bottom, box.y + box.height), 0),
  };
}
