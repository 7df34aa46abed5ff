// A task is told what holds once, and after that only what changes.
import { LIMITS } from "../../../protocol/base/limits.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { Hearing } from "../../project/news.ts";
import { stateOfOthers } from "../../project/shelf.ts";
import { briefingOf, newsLines, toldAnew } from "../../projection/project.ts";
import { heardFile, type Heard, type SideFile } from "../../store/side-files.ts";
import type { Task } from "../../tasks/task.ts";

function fileOf(canvas: Canvas, task: Task): SideFile<Heard> {
  // With no task to go by, the canvas stands for it.
  return heardFile(canvas.folder, task.key || canvas.id);
}

/** Empty if the other canvases hold nothing. The project must have been followed. */
export async function brief(
  canvas: Canvas,
  task: Task,
  maxTokens: number = LIMITS.projectTokens,
): Promise<string> {
  const hearing = await Hearing.of(task.workspaceOf(canvas), canvas.id);
  const { text, shown } = briefingOf(hearing.project(), canvas.id, maxTokens);
  await fileOf(canvas, task).writeIfPossible(hearing.afterBriefing(shown));
  return text;
}

export async function keepBriefed(canvas: Canvas, task: Task): Promise<string[]> {
  if (task.tie()?.sessionId !== canvas.id) return [];
  const [file, workspace] = [fileOf(canvas, task), task.workspaceOf(canvas)];
  const heard = file.read();
  if (!heard) return [await brief(canvas, task)].filter(Boolean);
  if (heard.others === stateOfOthers(workspace, canvas.id)) return [];
  const news = (await Hearing.of(workspace, canvas.id)).newsAfter(heard);
  const lines = news && newsLines(news.items);
  if (!news || !lines) return [toldAnew(await brief(canvas, task))];
  await file.writeIfPossible(news.heard);
  return lines;
}
