import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../protocol/base/vocabulary.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import { EMBEDDED_GRAPH_ID } from "../../protocol/wire/routes.ts";
import { VIEWER_FOLDER } from "../base/plugin-paths.ts";
import { escapeXml } from "./escape.ts";

/** The viewer itself, with the graph inside it and a policy that lets it load nothing. */
export function toHtml(
  graph: Graph,
  language: Language,
): { content: string; securityPolicy: string } {
  const asset = (name: string): string => readFileSync(join(VIEWER_FOLDER, name), "utf8");
  const script = asset("viewer.js").replace(/<(?=\/?script|!--)/gi, "\\x3C");
  const style = asset("viewer.css");
  const data = JSON.stringify(graph).replaceAll("<", "\\u003c");
  const hash = (source: string): string =>
    `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
  const securityPolicy = `default-src 'none'; script-src ${hash(script)}; style-src ${hash(style)}; img-src data:; base-uri 'none'; form-action 'none'`;
  const content = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${securityPolicy}">
<title>${escapeXml(graph.title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<script type="application/json" id="${EMBEDDED_GRAPH_ID}">${data}</script>
<script type="module">${script}</script>
</body>
</html>
`;
  return { content, securityPolicy };
}
