import type { Graph } from "../../protocol/graph/graph.ts";
import { jsonExportSchema } from "../../protocol/wire/json-export.ts";

/** The schema keeps the published fields and drops the graph's working ones. */
export function toJson(graph: Graph, skipped: string[] | undefined): string {
  return `${JSON.stringify(jsonExportSchema.parse({ ...graph, skipped }), null, 2)}\n`;
}
