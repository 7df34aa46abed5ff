// Tells the blocks that we wrote from those that a person added or changed, however they were formatted since.
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { digest } from "../base/digest.ts";

const CHECK_LENGTH = 6;
const CONTAINERS: Nodes["type"][] = ["root", "list", "listItem", "blockquote"];
/** What a formatter may add, drop or exchange. */
const LAYOUT = /[\s*_~\\]/g;

/** It is kept only beside the text that it checks, and is replaced with it. */
export function checkOf(text: string): string {
  return digest(text.normalize()).slice(0, CHECK_LENGTH);
}

/** One check for each paragraph, heading and piece of code. */
export function sealOf(markdown: string): string {
  return blocksIn(fromMarkdown(markdown)).map(checkOfBlock).join("");
}

/** The lines of the blocks that `seal` does not cover. */
export function editsIn(markdown: string, seal: string): string {
  return linesIn(markdown, seal, false);
}

/** The lines of those that it does. */
export function sealedIn(markdown: string, seal: string): string {
  return linesIn(markdown, seal, true);
}

function linesIn(markdown: string, seal: string, isSealed: boolean): string {
  const sealed = new Set(seal.match(new RegExp(`.{${CHECK_LENGTH}}`, "g")));
  const lines = markdown.split(/\r\n?|\n/);
  return blocksIn(fromMarkdown(markdown))
    .filter((block) => sealed.has(checkOfBlock(block)) === isSealed)
    .map(({ type, position }) => {
      const own = lines.slice((position?.start.line ?? 1) - 1, position?.end.line);
      // Out of its list, an indented item would read as code.
      const indent = type === "code" ? 0 : (own[0] ?? "").search(/\S/);
      return own.map((line) => line.replace(new RegExp(`^ {0,${indent}}`), "")).join("\n");
    })
    .join("\n\n");
}

/** The words of its first main heading. */
export function titleIn(markdown: string): string | undefined {
  const withoutFrontMatter = markdown.replace(/^\uFEFF?(?:---\r?\n[^]*?\n---\r?\n)?/, "");
  const title = fromMarkdown(withoutFrontMatter).children.find(
    (node) => node.type === "heading" && node.depth === 1,
  );
  const wordsOf = (node: Nodes): string => {
    if ("children" in node) return node.children.map(wordsOf).join("");
    return node.type === "inlineCode" ? `\`${node.value}\`` : "value" in node ? node.value : "";
  };
  return title && wordsOf(title);
}

function blocksIn(node: Nodes): Nodes[] {
  return "children" in node && CONTAINERS.includes(node.type)
    ? node.children.flatMap(blocksIn)
    : [node];
}

function checkOfBlock(block: Nodes): string {
  return checkOf(contentOf(block).replace(LAYOUT, ""));
}

function contentOf(node: Nodes): string {
  return [
    "value" in node ? node.value : "",
    "url" in node ? node.url : "",
    "children" in node ? node.children.map(contentOf).join("") : "",
  ].join("");
}
