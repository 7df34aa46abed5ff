import { CanvasError } from "../../../protocol/base/errors.ts";
import type { ExportFormat } from "../../../protocol/base/vocabulary.ts";
import { credentialNote } from "../../canvas/gate/left-out.ts";
import { viewsOf } from "../../canvas/gate/views.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { saveExport, saveProjectExport } from "../../exports/export.ts";
import { recordsFolderOf } from "../../records/location.ts";
import { noticesAfter, problemsIn, updateRecords } from "../../records/records.ts";
import type { Task } from "../../tasks/task.ts";
import type { Arguments } from "./tools.ts";

const FILES_NAMED = 20;

type Reply = Record<string, unknown>;

export async function handleExport(
  { format, project, ...place }: Arguments<"vibe_canvas_export">,
  task: Task,
): Promise<Reply> {
  if (project) return exportProject(task.workspaceAt(place), format);
  const canvas = task.canvas(place);
  const path = await saveExport(task.workspaceOf(canvas), canvas, format);
  return { path, ...toTell([credentialNote(viewsOf(canvas), format) ?? ""]) };
}

async function exportProject(workspace: Workspace, format: ExportFormat): Promise<Reply> {
  if (format === "brief" || format === "tasks") {
    const { path, unreadable } = await saveProjectExport(workspace, format);
    return { path, ...toTell(unreadable) };
  }
  if (format !== "adr")
    throw new CanvasError(
      "bad_request",
      `The project can be exported as adr, brief or tasks. For ${format}, leave out project to export one canvas.`,
    );
  const path = recordsFolderOf(workspace);
  const report = await updateRecords(workspace, path);
  const { records, rules, changes } = report;
  const outcome =
    changes.length > 0
      ? "The files were written, and not committed."
      : records + rules > 0
        ? "No file was changed."
        : "There is no decision or rule to record yet.";
  return {
    path,
    records,
    rules,
    // An old name may have words that the user took out.
    changed: changes.slice(0, FILES_NAMED).map(({ kind, name }) => `${kind} ${name}`),
    ...(changes.length > FILES_NAMED && { moreChanged: changes.length - FILES_NAMED }),
    ...toTell([outcome, ...problemsIn(report), ...noticesAfter(report)]),
  };
}

function toTell(notes: string[]): Reply {
  const note = notes.filter(Boolean).join(" ");
  return note ? { next: `Tell the user: ${note}` } : {};
}
