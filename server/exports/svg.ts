import type { Graph } from "../../protocol/graph/graph.ts";
import { conflictsIn } from "../../protocol/graph/where-we-stand.ts";
import type { Words } from "../../protocol/graph/words.ts";
import type { Box, Size } from "../../protocol/layout/boxes.ts";
import { branchPath, relationPath } from "../../protocol/layout/edges.ts";
import { diagramOf, type DiagramNode } from "./diagram.ts";
import { escapeXml, isRightToLeft } from "./escape.ts";
import { panelsOf, type Panel } from "./panels.ts";
import { widthOf, wrap } from "./wrap.ts";

const FONT_SIZE = 13;
const CAPTION_SIZE = 11;
const LINE_HEIGHT = 18;
const PADDING = { x: 10, y: 7 };
const MARGIN = 40;
/** Cairo, and so `rsvg-convert`, draws nothing larger. */
const MAX_SIDE = 32_767;
const BOLD_WIDENING = 1.12;
const TEXT_WIDTHS = { canvas: 190, topic: 190, claim: 380, reason: 380, quote: 400, proposal: 400 };
const FONTS = "system-ui, -apple-system, 'Segoe UI', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

export function toSvg(graph: Graph, words: Words): string {
  const labels = new Map<DiagramNode, Label>();
  const labelOf = (node: DiagramNode): Label => {
    const label = labels.get(node) ?? measure(node);
    labels.set(node, label);
    return label;
  };
  const panels = panelsOf(
    diagramOf(graph, words, { withQuotes: true }),
    (node) => labelOf(node).size,
    MAX_SIDE - 2 * MARGIN,
  );

  const branches = panels.flatMap(({ boxes }) =>
    [...boxes].flatMap(([node, box]) =>
      node.children.map(
        (child) =>
          `<path d="${branchPath(box, boxes.get(child) ?? box)}" stroke="${child.colour}" stroke-opacity=".5"/>`,
      ),
    ),
  );
  const conflicts = conflictPaths(graph, panels).map(
    (path) => `<path d="${path}" stroke="#c4262e" stroke-dasharray="5 4"/>`,
  );

  const width = Math.max(...panels.map(({ x, width }) => x + width)) + 2 * MARGIN;
  const height = Math.max(...panels.map(({ height }) => height)) + 2 * MARGIN;
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.floor(width * scale)}" height="${Math.floor(height * scale)}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}" font-size="${FONT_SIZE}" xml:space="preserve">`,
    `<title>${escapeXml(graph.title)}</title>`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})">`,
    `<g fill="none" stroke-width="1.5">${[...branches, ...conflicts].join("\n")}</g>`,
    ...panels.flatMap(({ boxes }) =>
      [...boxes].map(([node, box]) => drawNode(node, box, labelOf(node))),
    ),
    "</g>\n</svg>\n",
  ].join("\n");
}

function conflictPaths(graph: Graph, panels: Panel[]): string[] {
  const ends = new Map(
    panels.flatMap(({ boxes }) => {
      const claims = [...boxes].filter(([{ kind }]) => kind === "claim");
      const lane = claims.reduce((right, [, box]) => Math.max(right, box.x + box.width), 0) + 16;
      // A conflict leaves from a claim's top line, since its quotes branch from the middle.
      return claims.map(([{ id }, box]) => [id, { ...box, height: LINE_HEIGHT, lane }] as const);
    }),
  );
  return conflictsIn(graph).flatMap(([a, b]) => {
    const [from, to] = [ends.get(a.id), ends.get(b.id)];
    if (!from || !to) return [];
    if (from.lane === to.lane) return [relationPath(from, to, from.lane)];
    // Between panels it goes over the top, clear of their boxes.
    return [
      `M${from.x + from.width} ${from.y + LINE_HEIGHT / 2}H${from.lane}V${-MARGIN / 2}` +
        `H${to.lane}V${to.y + LINE_HEIGHT / 2}H${to.x + to.width}`,
    ];
  });
}

interface Label {
  lines: string[];
  size: Size;
}

function measure({ kind, text, caption }: DiagramNode): Label {
  const size = FONT_SIZE * (kind === "canvas" || kind === "topic" ? BOLD_WIDENING : 1);
  const lines = wrap(text, TEXT_WIDTHS[kind], size);
  const width = Math.max(
    ...lines.map((line) => widthOf(line, size)),
    widthOf(caption ?? "", CAPTION_SIZE),
  );
  const height = (lines.length + (caption ? 1 : 0)) * LINE_HEIGHT;
  return { lines, size: { width: width + 2 * PADDING.x, height: height + 2 * PADDING.y } };
}

function drawNode(
  { kind, text, caption, colour, fallen }: DiagramNode,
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
  // A line starts at its x, which for right-to-left text is its right end.
  const [direction, start] = isRightToLeft(text)
    ? [` direction="rtl" unicode-bidi="embed"`, width - PADDING.x]
    : ["", PADDING.x];
  const at = (row: number, left = start): string =>
    `x="${left}" y="${PADDING.y + row * LINE_HEIGHT + FONT_SIZE}"`;
  const spans = lines.map(
    (line, row) => `<tspan ${at(row + (caption ? 1 : 0))}>${escapeXml(line)}</tspan>`,
  );
  return [
    `<g transform="translate(${x} ${y})"><rect width="${width}" height="${height}" rx="8" ${paint.box}/>`,
    caption
      ? `<text ${at(0, PADDING.x)} font-size="${CAPTION_SIZE}" fill="${colour}">${escapeXml(caption)}</text>`
      : "",
    `<text ${paint.text}${direction}>${spans.join("")}</text></g>`,
  ].join("");
}
