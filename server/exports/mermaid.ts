import type { Graph } from "../../protocol/graph/types.ts";
import type { Words } from "../../protocol/words.ts";
import { diagramOf, type DiagramNode } from "./diagram.ts";

/** A mindmap, which unlike a flowchart has no limit on its edges. Quotes are left out to keep it drawable. */
export function toMermaid(graph: Graph, words: Words): string {
  const lines = ["mindmap"];
  const write = ({ kind, text, caption, children }: DiagramNode, depth: number): void => {
    // On one line, because Mermaid decodes a label that holds <br/> before it reads its Markdown.
    const label = escapeLabel(caption ? `${text} (${caption})` : text);
    const shape =
      kind === "canvas" ? `(("${label}"))` : kind === "topic" ? `("${label}")` : `["${label}"]`;
    lines.push(`${"  ".repeat(depth)}n${lines.length}${shape}`);
    for (const child of children) write(child, depth + 1);
  };
  write(diagramOf(graph, words, { withQuotes: false }), 1);
  return `${lines.join("\n")}\n`;
}

/** Mermaid reads a label as Markdown, HTML, maths and icons. An entity code gets past all four. */
function escapeLabel(text: string): string {
  return text.replace(
    /["#&*:<>[\\\]_`~|\u00a0]|%(?=%)|\$(?=\$)|^[-+=]|(?<=^\d+)[.)]/g,
    (sign) => `#${sign.charCodeAt(0)};`,
  );
}
