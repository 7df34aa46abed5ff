import type { Graph } from "../../protocol/graph/types.ts";
import { conflictsIn } from "../../protocol/graph/where-we-stand.ts";
import { columnLayout, type Box, type Size } from "../../protocol/layout/boxes.ts";
import { branchPath, relationPath } from "../../protocol/layout/edges.ts";
import type { Words } from "../../protocol/words.ts";
import { diagramOf, type DiagramNode } from "./diagram.ts";
import { escapeXml } from "./escape.ts";
import { widthOf, wrap } from "./wrap.ts";

const FONT_SIZE = 13;
const CAPTION_SIZE = 11;
const LINE_HEIGHT = 18;
const PADDING = { x: 10, y: 7 };
const MARGIN = 40;
const TEXT_WIDTHS = { canvas: 190, topic: 190, claim: 380, reason: 380, quote: 400, proposal: 400 };
const FONTS = "system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

export function toSvg(graph: Graph, words: Words): string {
  const labels = new Map<DiagramNode, Label>();
  const labelOf = (node: DiagramNode): Label => {
    const label = labels.get(node) ?? measure(node);
    labels.set(node, label);
    return label;
  };
  const { boxes, width, height } = columnLayout(
    diagramOf(graph, words, { withQuotes: true }),
    (node) => labelOf(node).size,
  );

  const branches = [...boxes].flatMap(([node, box]) =>
    node.children.map(
      (child) =>
        `<path d="${branchPath(box, boxes.get(child) ?? box)}" stroke="${child.colour}" stroke-opacity=".5"/>`,
    ),
  );
  // A conflict leaves from a claim's top line, since its quotes branch from the middle.
  const claimBoxes = new Map(
    [...boxes]
      .filter(([{ kind }]) => kind === "claim")
      .map(([{ id }, box]) => [id, { ...box, height: LINE_HEIGHT }]),
  );
  const lane =
    [...claimBoxes.values()].reduce((right, box) => Math.max(right, box.x + box.width), 0) + 16;
  const conflicts = conflictsIn(graph).flatMap(([a, b]) => {
    const [from, to] = [claimBoxes.get(a.id), claimBoxes.get(b.id)];
    return from && to
      ? [`<path d="${relationPath(from, to, lane)}" stroke="#c4262e" stroke-dasharray="5 4"/>`]
      : [];
  });

  const [outerWidth, outerHeight] = [width + 2 * MARGIN, height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="0 0 ${outerWidth} ${outerHeight}" font-family="${FONTS}" font-size="${FONT_SIZE}" xml:space="preserve">`,
    `<title>${escapeXml(graph.title)}</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})">`,
    `<g fill="none" stroke-width="1.5">${[...branches, ...conflicts].join("\n")}</g>`,
    ...[...boxes].map(([node, box]) => drawNode(node, box, labelOf(node))),
    "</g>\n</svg>\n",
  ].join("\n");
}

interface Label {
  lines: string[];
  size: Size;
}

function measure({ kind, text, caption }: DiagramNode): Label {
  const lines = wrap(text, TEXT_WIDTHS[kind], FONT_SIZE);
  const width = Math.max(
    ...lines.map((line) => widthOf(line, FONT_SIZE)),
    widthOf(caption ?? "", CAPTION_SIZE),
  );
  const height = (lines.length + (caption ? 1 : 0)) * LINE_HEIGHT;
  return { lines, size: { width: width + 2 * PADDING.x, height: height + 2 * PADDING.y } };
}

function drawNode(
  { kind, caption, colour, fallen }: DiagramNode,
  { x, y, width, height }: Box,
  { lines }: Label,
): string {
  const claimText = fallen ? `fill="#5b6678" text-decoration="line-through"` : `fill="#17202e"`;
  const paint = {
    canvas: { box: `fill="${colour}"`, text: `fill="#fff" font-weight="600"` },
    topic: {
      box: `fill="${colour}" fill-opacity=".1"`,
      text: `fill="${colour}" font-weight="600"`,
    },
    claim: { box: `fill="#fff" stroke="#cfd6e2"`, text: claimText },
    reason: { box: `fill="#fff" stroke="#e6eaf1"`, text: claimText },
    quote: { box: `fill="#f4f6fa"`, text: `fill="#17202e"` },
    proposal: {
      box: `fill="#fff" stroke="#9aa5b6" stroke-dasharray="3 3"`,
      text: `fill="#475266"`,
    },
  }[kind];
  const at = (row: number): string =>
    `x="${PADDING.x}" y="${PADDING.y + row * LINE_HEIGHT + FONT_SIZE}"`;
  const spans = lines.map(
    (line, row) => `<tspan ${at(row + (caption ? 1 : 0))}>${escapeXml(line)}</tspan>`,
  );
  return [
    `<g transform="translate(${x} ${y})"><rect width="${width}" height="${height}" rx="8" ${paint.box}/>`,
    caption
      ? `<text ${at(0)} font-size="${CAPTION_SIZE}" fill="${colour}">${escapeXml(caption)}</text>`
      : "",
    `<text ${paint.text}>${spans.join("")}</text></g>`,
  ].join("");
}
