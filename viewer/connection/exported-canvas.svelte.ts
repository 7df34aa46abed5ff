import type { Graph } from "../../protocol/graph/types.ts";
import type { Theme } from "../../protocol/vocabulary.ts";
import type { CanvasSource } from "./canvas-source.ts";

export class ExportedCanvas implements CanvasSource {
  theme: Theme;

  constructor(readonly graph: Graph) {
    this.theme = $state(graph.theme);
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
  }
}
