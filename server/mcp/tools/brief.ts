// A task is told what holds once, and after that only what changes.
import { LIMITS } from "../../../protocol/base/limits.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { Hearing } from "../../project/news.ts";
import { stateOfOthers } from "../../project/shelf.ts";
import { briefProject, newsLines, toldAnew } from "../../projection/project.ts";
import { heardFile, type Heard, type SideFile } from "../../store/side-files.ts";
import type { Task } from "../../tasks/task.ts";

function fileOf(canvas: Canvas, task: Task): SideFile<Heard> {
  return heardFile(canvas.folder, task.keyOn(canvas));
}

/** Empty if the other canvases hold nothing. */
export async function brief(
  canvas: Canvas,
  task: Task,
  maxTokens: number = LIMITS.projectTokens,
): Promise<string> {
  const hearing = await Hearing.of(task.workspaceOf(canvas), canvas.id);
  await fileOf(canvas, task).writeIfPossible(hearing.heard());
  return briefProject(hearing.project(), canvas.id, maxTokens);
}

/** The project must have been followed. `toldRefs` are said in other lines, and the `refs` of the reply in these. */
export async function keepBriefed(
  canvas: Canvas,
  task: Task,
  toldRefs: (string | undefined)[],
): Promise<{ lines: string[]; refs?: string[] }> {
  if (task.tie()?.sessionId !== canvas.id) return { lines: [] };
  const [file, workspace] = [fileOf(canvas, task), task.workspaceOf(canvas)];
  const heard = file.read();
  if (heard?.others === stateOfOthers(workspace, canvas.id)) return { lines: [] };
  const hearing = await Hearing.of(workspace, canvas.id, { isFollowed: true });
  await file.writeIfPossible(hearing.heard());
  const news = heard && hearing.newsAfter(heard)?.filter(({ ref }) => !toldRefs.includes(ref));
  const lines = news && newsLines(news);
  if (lines) return { lines, refs: news.map(({ ref }) => ref) };
  const briefing = briefProject(hearing.project(), canvas.id, LIMITS.projectTokens);
  return { lines: heard ? [toldAnew(briefing)] : [briefing].filter(Boolean) };
}
