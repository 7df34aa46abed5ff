import type { Graph } from "../../protocol/graph/types.ts";
import { messageOf } from "../../protocol/wire/errors.ts";
import type { Library } from "../../protocol/wire/routes.ts";
import { ID_CHARACTERS } from "../store/data-folder.ts";
import type { Workspace } from "../store/workspace.ts";

export type Audience = "forUser" | "forModel";

/** Visits every canvas of a workspace, newest first in the result. A damaged one spoils only itself. */
export function mapCanvases<T>(
  workspace: Workspace,
  audience: Audience,
  visit: (graph: Graph) => T,
): { results: T[]; unreadable: string[] } {
  const unreadable = workspace.folders
    .flatMap((folder) => folder.misnamedPaths())
    .map(
      (path) => `${path} cannot be opened under this name. Rename it, using only ${ID_CHARACTERS}.`,
    );
  const visited = workspace.canvasIds().flatMap((id) => {
    try {
      const graph = workspace.peek(id)[audience];
      return [{ updatedAt: graph.updatedAt, result: visit(graph) }];
    } catch (error) {
      unreadable.push(messageOf(error));
      return [];
    }
  });
  visited.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return { results: visited.map(({ result }) => result), unreadable };
}

export function libraryOf(workspace: Workspace, audience: Audience = "forUser"): Library {
  const { results, unreadable } = mapCanvases(
    workspace,
    audience,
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
