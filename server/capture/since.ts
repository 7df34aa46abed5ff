import type { Task } from "../mcp/task.ts";
import type { Since } from "../store/side-files.ts";

/** Recording starts with the turn under way. An `isOpener` turn is recorded only if the model syncs it. */
export function sinceNow({ caller }: Task, { isOpener = false } = {}): Since {
  return { turnId: caller.turnId, at: new Date().toISOString(), isOpener };
}
