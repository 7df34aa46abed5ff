import { graphOf } from "../../protocol/graph/derive.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import { messageOf } from "../../protocol/wire/errors.ts";
import type { Library } from "../../protocol/wire/routes.ts";
import { ID_CHARACTERS } from "../store/data-folder.ts";
import type { Workspace } from "../store/workspace.ts";

/** Visits every canvas of a workspace, newest first in the result. A damaged one spoils only itself. */
export function mapCanvases<T>(
  workspace: Workspace,
  visit: (graph: Graph) => T,
): { results: T[]; unreadable: string[] } {
  const unreadable = workspace.folder
    .misnamedPaths()
    .map(
      (path) => `${path} cannot be opened under this name. Rename it, using only ${ID_CHARACTERS}.`,
    );
  const visited = workspace.folder.canvasIds().flatMap((id) => {
    try {
      const graph = graphOf(workspace.peek(id));
      return [{ updatedAt: graph.updatedAt, result: visit(graph) }];
    } catch (error) {
      unreadable.push(messageOf(error));
      return [];
    }
  });
  visited.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return { results: visited.map(({ result }) => result), unreadable };
}

export function libraryOf(workspace: Workspace): Library {
  const { results, unreadable } = mapCanvases(
    workspace,
    ({ id, title, updatedAt, overview, turns, claims }) => ({
      id,
      title,
      updatedAt,
      overview,
      turns: turns.length,
      claims: claims.length,
    }),
  );
  return { theme: workspace.preferredTheme(), canvases: results, unreadable };
}
