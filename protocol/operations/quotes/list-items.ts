// The items of the list that a span of a reply covers, whether it is set with bullets, numbers, headings or as a table.
import type { List, Nodes, RootContent, Table } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { LIMITS } from "../../base/limits.ts";
import { clip, isLongerThan, oneLine } from "../../base/text.ts";
import type { Range } from "../../facts/session.ts";

export interface ListItem {
  /** The one that it is shown with, or else its place in its list. */
  number: number;
  range: Range;
  wording: string;
}

const WITH_TABLES = {
  extensions: [gfm({ singleTilde: false })],
  // The transforms make nodes that have no position.
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};
const WORDING_CHARACTERS = 120;
/** A shorter start is mostly a label, and leaves out the point. */
const TELLING_CHARACTERS = 60;
const NUMBER = /^(?:(?:option|idea|step|方案|选项)\s*)?(\d{1,4})\s*[.)、:：．—–-](?!\d)\s*/i;
const MARKED_LINE =
  /^[ \t]*(?:[(（]?(?:(\d{1,4})|([A-Za-z])|[一二三四五六七八九十]+)[.)）、．](?!\d)|[•·▪◦①-⑳]|\p{Extended_Pictographic}\uFE0F?)[ \t]*(\S.*)/gmu;
const SENTENCE_END = /[.!?:;](?=\s)|[。！？：；]|\s[—–-]\s/g;

const startOf = (node: Nodes): number => node.position?.start.offset ?? 0;
const endOf = (node: Nodes): number => node.position?.end.offset ?? 0;

export function listItemsIn(reply: string, [start, end]: Range): ListItem[] {
  // Only the span's surroundings are parsed, since a reply may be very long.
  const margin = LIMITS.spanCharacters;
  const shift = start < margin ? 0 : reply.lastIndexOf("\n", start - margin) + 1;
  const source = reply.slice(shift, end + margin);
  return itemsAmong(
    fromMarkdown(source, WITH_TABLES).children,
    [start - shift, end - shift],
    source,
  ).map(({ range, ...item }) => ({ ...item, range: [range[0] + shift, range[1] + shift] }));
}

function itemsAmong(blocks: RootContent[], span: Range, source: string): ListItem[] {
  const isIn = (node: Nodes): boolean => startOf(node) < span[1] && endOf(node) > span[0];
  const covered = blocks.filter(isIn);
  const lists = covered.filter((block) => block.type === "list");
  // A lone heading is the title of what follows.
  const ranks = covered.map(rankOf);
  const firstList = lists[0] ? covered.indexOf(lists[0]) : Infinity;
  const rank = ranks.find((each, at) => each && at < firstList && ranks.lastIndexOf(each) > at);
  const table = covered.find((block) => block.type === "table");
  if (table && !rank && lists.length === 0) return rowsOf(table, isIn);
  if (rank) return sections(blocks, covered, rank, span);
  if (lists.length === 0) {
    const lines = markedLines(covered, span, source);
    return lines.length > 0 ? lines : sections(blocks, covered, ranks.find(Boolean), span);
  }

  const items = lists.flatMap((list) => itemsOf(list, source).filter(({ node }) => isIn(node)));
  const inner = items.length === 1 ? items[0]?.node.children : undefined;
  const isNested = inner?.some((block) => block.type === "list" && startOf(block) <= span[0]);
  return inner && isNested ? itemsAmong(inner, span, source) : items.map(({ item }) => item);
}

/** A heading's depth. Models also head a section with a paragraph that opens in bold. */
function rankOf(block: RootContent): number | undefined {
  if (block.type === "heading") return block.depth;
  return block.type === "paragraph" && block.children[0]?.type === "strong" ? 7 : undefined;
}

function sections(
  blocks: RootContent[],
  covered: RootContent[],
  rank: number | undefined,
  [, spanEnd]: Range,
): ListItem[] {
  const heads = covered.filter((block) => rank !== undefined && rankOf(block) === rank);
  return heads.map((head, index) => {
    const rest = blocks.slice(blocks.indexOf(head) + 1);
    const next = rest.findIndex(
      (block) => block.type === "thematicBreak" || (rankOf(block) ?? Infinity) <= (rank ?? 0),
    );
    // Nothing ends the last section but the span, and the reply's closing words are no part of it.
    const isTitle = head.type === "heading" || ("children" in head && head.children.length === 1);
    const body =
      next >= 0
        ? rest.slice(0, next)
        : rest.filter((block, at) => startOf(block) < spanEnd || (at === 0 && isTitle));
    const [label = "", number] = NUMBER.exec(textOf(head)) ?? [];
    const start = head.type === "heading" ? startOf(head.children[0] ?? head) : startOf(head);
    return {
      number: Number(number ?? index + 1),
      range: [start, endOf(body.at(-1) ?? head)],
      wording: shortened(textOf(head).slice(label.length)),
    };
  });
}

/** A list that Markdown does not know for one, as with `1、`, `A)` or a sign before each line. */
function markedLines(covered: RootContent[], span: Range, source: string): ListItem[] {
  const lines = covered
    .filter(({ type }) => type === "paragraph")
    .flatMap((block) =>
      Array.from(source.slice(startOf(block), endOf(block)).matchAll(MARKED_LINE), (match) => {
        const [line, number, letter, text = ""] = match;
        const end = startOf(block) + match.index + line.length;
        const place = letter && letter.toUpperCase().charCodeAt(0) - 64;
        return { number: Number(number ?? place), text, range: [end - text.length, end] as Range };
      }),
    );
  return lines
    .map(({ number, text, range }, index) => ({
      number: number || index + 1,
      range,
      wording: shortened(textOf(fromMarkdown(text))),
    }))
    .filter(({ range }) => range[0] < span[1] && range[1] > span[0]);
}

function rowsOf({ children: [, ...rows] }: Table, isIn: (node: Nodes) => boolean): ListItem[] {
  return rows.flatMap((row, index) => {
    const cells = row.children.filter(({ children }) => children.length > 0);
    const [, number] = /^(\d{1,4})\.?$/.exec(cells[0] ? textOf(cells[0]) : "") ?? [];
    const said = cells.slice(number ? 1 : 0);
    const [first, last] = [said[0]?.children[0], said.at(-1)?.children.at(-1)];
    if (!first || !last || !isIn(row)) return [];
    const wording = shortened(said.slice(0, 2).map(textOf).join(": "));
    return { number: Number(number ?? index + 1), range: [startOf(first), endOf(last)], wording };
  });
}

function itemsOf(list: List, source: string): { node: List["children"][number]; item: ListItem }[] {
  const written = list.children.map((node) => parseInt(source.slice(startOf(node), endOf(node))));
  // Markdown lets every item be written as 1, and counts them itself.
  const isCounted = written.every((number, at) => number > (written[at - 1] ?? -1));
  return list.children.flatMap((node, index) => {
    const [first] = node.children;
    if (!first) return [];
    const number = list.ordered && isCounted ? written[index] : undefined;
    const range: Range = [startOf(first), endOf(node)];
    const wording = shortened(textOf(first).replace(NUMBER, ""));
    return { node, item: { number: number ?? (list.start ?? 1) + index, range, wording } };
  });
}

/** Without styling. Code keeps its backticks, as in any wording. */
function textOf(node: Nodes): string {
  if (node.type === "inlineCode") return `\`${node.value}\``;
  if ("children" in node) return node.children.map(textOf).join("");
  return "value" in node ? node.value : ("alt" in node && node.alt) || " ";
}

/** To as many whole clauses as fit, if any do. */
function shortened(text: string): string {
  const line = oneLine(text).replace(/[:：.。]$/, "");
  if (!isLongerThan(line, WORDING_CHARACTERS)) return line;
  const end = [...line.slice(0, WORDING_CHARACTERS + 2).matchAll(SENTENCE_END)].at(-1);
  const cut =
    end && end.index >= TELLING_CHARACTERS
      ? end.index + Number(/[!?！？]/.test(end[0]))
      : undefined;
  return cut ? line.slice(0, cut) : clip(line, WORDING_CHARACTERS);
}
