import type { Graph } from "../../protocol/graph/types.ts";
import type { Theme } from "../../protocol/vocabulary.ts";

/** Where the page gets its canvas: a server, or the export that it is part of. */
export interface CanvasSource {
  readonly graph: Graph;
  readonly theme: Theme;
  setTheme(theme: Theme): void;
}
