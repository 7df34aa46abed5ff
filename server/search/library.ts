import type { Graph } from "../../protocol/graph/types.ts";
import { CanvasError, messageOf, type Failure } from "../../protocol/wire/errors.ts";
import type { Library } from "../../protocol/wire/routes.ts";
import { ID_CHARACTERS } from "../store/data-folder.ts";
import type { Workspace } from "../store/workspace.ts";

export type Audience = "forUser" | "forModel";

/** Visits every canvas of a workspace, newest first in the result. A damaged one spoils only itself. */
export function mapCanvases<T>(
  workspace: Workspace,
  audience: Audience,
  visit: (graph: Graph) => T,
): { results: T[]; unreadable: string[]; failures: Failure[] } {
  const failures = workspace.folders
    .flatMap((folder) => folder.misnamedPaths())
    .map((path): Failure => ({
      code: "damaged_file",
      message: `${path} cannot be opened under this name. Rename it, using only ${ID_CHARACTERS}.`,
      cause: { kind: "misnamed", path },
    }));
  const visited = workspace.canvasIds().flatMap((id) => {
    try {
      const graph = workspace.peek(id)[audience];
      return [{ updatedAt: graph.updatedAt, result: visit(graph) }];
    } catch (error) {
      const { code, cause } =
        error instanceof CanvasError ? error : { code: "internal" as const, cause: undefined };
      failures.push({ code, message: messageOf(error), cause });
      return [];
    }
  });
  visited.sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  return {
    results: visited.map(({ result }) => result),
    unreadable: failures.map(({ message }) => message),
    failures,
  };
}

export function libraryOf(workspace: Workspace, audience: Audience = "forUser"): Library {
  const { theme, canvases, unreadable } = libraryForPage(workspace, audience);
  return { theme, canvases, unreadable };
}

/** With the cause of each failure, which the page words in its own language. */
export function libraryForPage(workspace: Workspace, audience: Audience = "forUser"): Library {
  const { results, unreadable, failures } = mapCanvases(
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
  return {
    theme: workspace.preferredTheme(),
    canvases: results,
    unreadable,
    failures: failures.length > 0 ? failures : undefined,
  };
}
