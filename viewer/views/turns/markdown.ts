// From a reply's Markdown to what is shown, without losing where each character came from.
import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { cjkFriendlyExtension } from "micromark-extension-cjk-friendly";
import { gfm } from "micromark-extension-gfm";
import { decodeString } from "micromark-util-decode-string";
import type { Range } from "../../../protocol/facts/session.ts";
import type { Formula } from "./formulas.ts";
import { maskLiterals } from "./literals.ts";

/** Text as it is shown. `offsets` has the place in the source of each of its code units. */
export interface Run {
  text: string;
  offsets: number[];
}

interface Parsed {
  tree: Root;
  source: string;
  /** What the parser read. */
  masked: string;
  formulas: Formula[];
}

const OPTIONS = {
  // "~5 ms to ~9 ms" is no strikethrough.
  extensions: [gfm({ singleTilde: false }), cjkFriendlyExtension()],
  // The transforms make nodes that have no position.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};
const ENCODED = /\\[!-/:-@[-`{-~]|&#?\w{1,31};/y;
const OPENINGS: Partial<Record<Nodes["type"], RegExp>> = {
  code: /^(?:```|~~~).*/,
  inlineCode: /^`+/,
};

export function parse(source: string): Parsed {
  const { masked, formulas } = maskLiterals(source);
  const tree = fromMarkdown(masked, OPTIONS);
  breakLinesInCells(tree);
  return { tree, source, masked, formulas };
}

/** A table's cell has no other way to break a line than `<br>`. */
function breakLinesInCells(node: Nodes, isInCell = false): void {
  if (isInCell && node.type === "html" && /^<br\s*\/?>$/i.test(node.value))
    Object.assign(node, { type: "break" });
  if ("children" in node)
    for (const child of node.children) breakLinesInCells(child, isInCell || node.type === "table");
}

export function verbatimRun(source: string, start = 0, end = source.length): Run {
  const text = source.slice(start, end);
  return { text, offsets: Array.from({ length: text.length }, (_, index) => start + index) };
}

/** A node's own text, an image's description, or else the node as it was written. */
export function runOf(node: Nodes, { source, masked }: Parsed): Run {
  const { text, offsets } = maskedRunOf(node, masked);
  const units = offsets.map((at, index) => (masked[at] === source[at] ? text[index] : source[at]));
  return { text: units.join(""), offsets };
}

function maskedRunOf(node: Nodes, source: string): Run {
  const written = verbatimRun(source, node.position?.start.offset, node.position?.end.offset);
  const text = "value" in node ? node.value : "alt" in node && node.alt ? node.alt : written.text;
  if (text === written.text) return written;
  const opening = OPENINGS[node.type]?.exec(written.text)?.[0].length ?? 0;
  const start = (written.offsets[0] ?? 0) + opening;
  const places = align(text, written.text.slice(opening), node.type === "text" || "alt" in node);
  return { text, offsets: places.map((place) => start + place) };
}

/** Walks both texts, passing over what the parser dropped: indentation, `>` and the like. */
function align(shown: string, written: string, isDecoded: boolean): number[] {
  const places: number[] = [];
  let at = 0;
  while (places.length < shown.length) {
    const wanted = shown.charAt(places.length);
    ENCODED.lastIndex = at;
    const token = (isDecoded && ENCODED.exec(written)?.[0]) || written.charAt(at);
    const meant = decodeString(token).replace("\0", "\uFFFD");
    if (token && shown.startsWith(meant, places.length)) {
      places.push(...meant.split("").map(() => at));
      at += token.length;
    } else if (!token || /[ \t\r\n]/.test(wanted)) {
      // The parser makes spaces of its own, out of tabs and line ends.
      places.push(at);
    } else at += 1;
  }
  return places;
}

/** Where a stretch of a run's text was written, with the whole of an escape that ends it. */
export function writtenRange({ text, offsets }: Run, [from, to]: Range, source: string): Range {
  const [start = 0, last = 0] = [offsets[from], offsets[to - 1]];
  ENCODED.lastIndex = last;
  const token = ENCODED.exec(source)?.[0];
  const isEscape =
    token && offsets[to] !== last + 1 && decodeString(token).endsWith(text.charAt(to - 1));
  return [start, last + (isEscape ? token.length : 1)];
}

export function isWebAddress(url: string): boolean {
  return /^https?:\/\//i.test(url);
}
