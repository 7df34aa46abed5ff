import type { Nodes } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { toMarkdown } from "mdast-util-to-markdown";

// eslint-disable-next-line no-control-regex -- XML has no way to hold these, even escaped.
const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;

export function escapeXml(text: string): string {
  return text
    .replace(NOT_IN_XML, "\ufffd")
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Writing from a tree is what keeps users' text from turning into markup. */
export function writeMarkdown(tree: Nodes): string {
  return toMarkdown(tree, {
    bullet: "-",
    extensions: [gfmToMarkdown()],
    // Maths, and Obsidian's tags, block ids, highlights and comments.
    unsafe: [
      { character: "$", inConstruct: "phrasing" },
      { character: "#", after: "\\S", inConstruct: "phrasing" },
      { character: "^", after: "[\\w-]", inConstruct: "phrasing" },
      { character: "=", after: "=", inConstruct: "phrasing" },
      { character: "%", after: "%", inConstruct: "phrasing" },
    ],
  });
}

const RIGHT_TO_LEFT =
  /^[\p{scx=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}\p{sc=Hanifi_Rohingya}]/u;

/** By its first word, as a browser decides, or by most words, since a sentence may open with a Latin name. */
export function isRightToLeft(text: string): boolean {
  const directions = (text.match(/\p{L}[\p{L}\p{M}]*/gu) ?? []).map((word) =>
    RIGHT_TO_LEFT.test(word),
  );
  return directions[0] || directions.filter(Boolean).length * 2 > directions.length;
}
