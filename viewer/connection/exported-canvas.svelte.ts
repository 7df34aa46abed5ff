import type { Theme } from "../../protocol/base/vocabulary.ts";
import type { Graph } from "../../protocol/graph/graph.ts";

export class ExportedCanvas implements CanvasSource {
  theme: Theme;

  constructor(readonly graph: Graph) {
    this.theme = $state(graph.theme);
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
  }
}

/** Where the page gets its canvas: a server, or the export that it is part of. */
export interface CanvasSource {
  readonly graph: Graph;
  readonly theme: Theme;
  setTheme(theme: Theme): void;
}
