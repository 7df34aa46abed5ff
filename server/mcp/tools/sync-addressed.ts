// Takes notes to the canvases that their addresses name. The task is tied to none of them.
import { CanvasError } from "../../../protocol/base/errors.ts";
import { clip } from "../../../protocol/base/text.ts";
import { viewsOf } from "../../canvas/gate/views.ts";
import { canvasIdAt, type AddressedBlocks } from "../../canvas/intake/addressed.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { followProject } from "../../project/shelf.ts";
import type { Task } from "../../tasks/task.ts";
import { joined, reportOn, type SyncReport } from "./sync-report.ts";

/** In the order written, so that a turn can name by its ref what one above it noted. */
export async function syncAddressed(
  addressed: AddressedBlocks[],
  workspace: Workspace,
  task: Task,
): Promise<Partial<SyncReport>[]> {
  const reports: Partial<SyncReport>[] = [];
  for (const { start, blocks } of addressed) {
    let report: Partial<SyncReport>;
    try {
      const canvas = workspace.peek(canvasIdAt(start, workspace.canvasIds()));
      const outcome = await canvas.sync({ earlier: blocks, warnings: [] }, { task: task.key });
      await followProject(workspace);
      report = await reportOn(outcome, viewsOf(canvas, outcome.session), workspace);
    } catch (error) {
      if (!(error instanceof CanvasError)) throw error;
      report = { warnings: [`its turns were skipped. ${error.message}`] };
    }
    // Each canvas has its own ids, so a line must say which it is of.
    const named = Object.entries(report).map(([list, lines]) => ({
      [list]: lines.map((line) => `In ${clip(start, 60)}: ${line}`),
    }));
    reports.push(joined(named));
  }
  return reports;
}
