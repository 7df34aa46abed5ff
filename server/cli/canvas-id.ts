// Lets the start of an id stand for it. Not for `delete` or `erase`, where a slip cannot be undone.
import type { Workspace } from "../canvas/workspace.ts";

const MOST_NAMED = 20;

export function fullCanvasId(workspace: Workspace, start: string): string {
  if (workspace.has(start)) return start;
  const ids = workspace
    .canvasIds()
    .filter((id) => id.startsWith(start))
    .sort();
  const [id] = ids;
  if (id === undefined) throw workspace.folder.notFound(start);
  if (ids.length === 1) return id;
  const more = ids.length > MOST_NAMED ? " and more" : "";
  throw new Error(
    `${start} is the start of ${ids.length} canvas ids: ${ids.slice(0, MOST_NAMED).join(", ")}${more}. Give more of it.`,
  );
}
