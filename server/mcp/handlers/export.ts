import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";

export async function handleExport(
  { format, ...place }: Arguments<"vibe_canvas_export">,
  task: Task,
): Promise<Record<string, unknown>> {
  const canvas = task.canvas(place);
  const { saveExport } = await import("../../exports/export.ts");
  return { path: await saveExport(canvas, format) };
}
