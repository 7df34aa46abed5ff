// Where the user has turned the project on, a new task gets a canvas unasked.
import { setRecording } from "../../protocol/facts/choices.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { onSince } from "../project/switch.ts";
import { signpostedFolders } from "./tie.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** For a task that has no canvas. One that began before the switch, or that has had one, is left alone. */
export async function enrol(task: Whereabouts): Promise<Canvas | undefined> {
  const { taskId, workspaceRoot, beginning } = task.caller;
  const workspace = task.hostWorkspace();
  const since = workspace && onSince(workspace);
  if (!since || (taskId && signpostedFolders(taskId, workspaceRoot).length > 0)) return undefined;
  const { at = since, isSubagent } = (await beginning?.()) ?? {};
  if (at < since || isSubagent) return undefined;
  const canvas = await workspace.create("");
  await canvas.edit(setRecording(task.key, true));
  await task.tieTo(canvas, { since: task.sinceNow(), pauses: [] });
  return canvas;
}
