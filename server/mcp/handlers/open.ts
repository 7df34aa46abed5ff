import { isRecording, setRecording, setTitle, titleOf } from "../../../protocol/facts/choices.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { cut } from "../../../protocol/text.ts";
import { syncTurn } from "../../intake/sync.ts";
import { turnOfHost } from "../../intake/turn-text.ts";
import type { Canvas } from "../../store/canvas.ts";
import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";
import { GUIDE, PAUSED } from "../wording.ts";

type OpenArguments = Arguments<"vibe_canvas_open">;

const REPORTED_SKIPS = 5;

export async function handleOpen(
  args: OpenArguments,
  task: Task,
): Promise<Record<string, unknown>> {
  const title = cut(args.title?.trim() ?? "", LIMITS.nameCharacters);
  const canvas =
    existingCanvas(args, task) ?? (await task.workspace(args.workspaceRoot).create(title));
  if (!titleOf(canvas.read()) && title) await canvas.edit(setTitle(title));
  await task.tieTo(canvas);
  if (args.recording !== undefined) await switchRecording(canvas, task, args.recording);

  const session = canvas.read();
  const { turns, skipped = [] } = session;
  const resumed =
    turns.length > 0
      ? "Call vibe_canvas_get_projection with no arguments to see what it holds.\n"
      : "";
  const more =
    skipped.length > REPORTED_SKIPS
      ? [`${skipped.length - REPORTED_SKIPS} more are listed on the page.`]
      : [];
  return {
    id: canvas.id,
    browserUrl: await task.state.viewer.urlOf(task.workspaceOf(canvas), canvas.id),
    title: titleOf(session),
    // A resumed canvas gives none, or the model would ask only for changes to what it has never read.
    ...(turns.length === 0 && { revision: session.revision }),
    next: isRecording(session, task.key) ? resumed + GUIDE : PAUSED,
    ...(skipped.length > 0 && { warnings: [...skipped.slice(0, REPORTED_SKIPS), ...more] }),
  };
}

/** A task that the host names keeps one canvas. With no thread to go by, each plain `open` makes a new one. */
function existingCanvas(args: OpenArguments, task: Task): Canvas | undefined {
  if (args.sessionId !== undefined) return task.findCanvas(args);
  if (args.another) return undefined;
  if (args.recording === false) return task.canvas(args);
  return task.key !== "" || args.recording ? task.findCanvas(args) : undefined;
}

async function switchRecording(canvas: Canvas, task: Task, on: boolean): Promise<void> {
  // The request to stop was itself captured, and would await a sync for ever.
  const request = turnOfHost(canvas.read(), task.host.turnId);
  if (!on && request?.syncs.length === 0)
    await syncTurn(canvas, { turnId: request.id, aiPick: "ignored" });
  await canvas.edit(setRecording(task.key, on));
}
