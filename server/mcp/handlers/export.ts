import { saveExport } from "../../exports/export.ts";
import { credentialNote } from "../../gates/left-out.ts";
import { viewsOf } from "../../gates/views.ts";
import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";

export async function handleExport(
  { format, ...place }: Arguments<"vibe_canvas_export">,
  task: Task,
): Promise<Record<string, unknown>> {
  const canvas = task.canvas(place);
  const path = await saveExport(canvas, format);
  const note = credentialNote(viewsOf(canvas), format);
  return { path, ...(note && { next: `Tell the user: ${note}` }) };
}
