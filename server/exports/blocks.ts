// The parts that every Markdown export is built from. A string is plain text, but for its code.
import type { BlockContent, Heading, List, ListItem, Paragraph, PhrasingContent } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";

export type Inline = PhrasingContent | string;

const CODE = /(?<!`)`([^`\r\n]+)`(?!`)/;

/** Splitting on a pattern with one group puts what it caught at the odd places. */
const withCode = (text: string): PhrasingContent[] =>
  text
    .split(CODE)
    .flatMap((value, at) => (value ? { type: at % 2 ? "inlineCode" : "text", value } : []));

export const inline = (parts: Inline[]): PhrasingContent[] =>
  parts.flatMap((part) => (typeof part === "string" ? withCode(part) : part));
export const struck = (text: string): Inline => ({ type: "delete", children: inline([text]) });
export const strong = (text: string): Inline => ({ type: "strong", children: inline([text]) });
export const aside = (text: string): Inline => ({ type: "emphasis", children: inline([text]) });
/** A space at its end, as after a label whose details follow, would be written as an entity. */
export function paragraph(...parts: Inline[]): Paragraph {
  const children = inline(parts);
  const last = children.at(-1);
  if (last?.type === "text") last.value = last.value.trimEnd();
  return { type: "paragraph", children };
}
export const heading = (depth: Heading["depth"], text: string): Heading => ({
  type: "heading",
  depth,
  children: inline([oneLine(text)]),
});
export const list = (children: ListItem[]): List[] =>
  children.length > 0 ? [{ type: "list", spread: false, children }] : [];
export const item = (line: Inline[], details: ListItem[] = [], checked?: boolean): ListItem => ({
  type: "listItem",
  spread: false,
  checked,
  children: [paragraph(...line), ...list(details)],
});

/** A quote over several lines is often code, so it keeps its spacing. */
export function quoteItem({ quote, source: said }: { quote: string; source: string }): ListItem {
  const source = aside(`(${said})`);
  if (!/[\r\n]/.test(quote)) return item([`“${quote}” `, source]);
  return {
    type: "listItem",
    spread: false,
    children: [paragraph(source), { type: "code", value: quote }],
  };
}

export function noted(note: string | undefined): Inline[] {
  return note ? [" ", aside(`(${note})`)] : [];
}

/** Nothing, if there is nothing to put under the heading. */
export function section(
  depth: Heading["depth"],
  title: string,
  body: BlockContent[],
): BlockContent[] {
  return body.length > 0 ? [heading(depth, title), ...body] : [];
}
