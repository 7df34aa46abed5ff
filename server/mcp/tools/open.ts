import { LIMITS } from "../../../protocol/base/limits.ts";
import { cut } from "../../../protocol/base/text.ts";
import { setTitle, titleOf } from "../../../protocol/facts/choices.ts";
import { unmappedCount } from "../../../protocol/facts/picks.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { viewsOf } from "../../canvas/gate/views.ts";
import type { Transcript } from "../../hosts/common/transcript.ts";
import type { ViewerServer } from "../../http/viewer-server.ts";
import { GUIDE } from "../../projection/guide.ts";
import { countMissing, reconcile } from "../../tasks/reconcile/reconcile.ts";
import { withoutErasedIn } from "../../tasks/reconcile/without-erased.ts";
import type { Task } from "../../tasks/task.ts";
import { brief } from "./brief.ts";
import { eachTurnIn } from "./reply-notes.ts";
import { markTold } from "./tell.ts";
import type { Arguments } from "./tools.ts";
import {
  adviceOnEarlier,
  afterClearing,
  KEY_IS_VOID,
  NO_REPLIES,
  NO_TRANSCRIPT,
  PAUSED,
  SHOW_THE_PAGE,
  SYNC_NOW,
} from "./wording.ts";

type OpenArguments = Arguments<"vibe_canvas_open">;

const REPORTED_SKIPS = 5;

export async function handleOpen(
  args: OpenArguments,
  task: Task,
  viewer: ViewerServer,
): Promise<Record<string, unknown>> {
  task.refuseSubagent();
  await task.recorder.catchUp("leave");
  const title = cut(args.title?.trim() ?? "", LIMITS.nameCharacters);
  // This loads the task's tie if it is kept in the named workspace.
  task.findCanvas({ workspaceRoot: args.workspaceRoot });
  const canvas = existingCanvas(args, task) ?? (await task.home(args.workspaceRoot).create(title));
  if (!titleOf(canvas.read()) && title) await canvas.edit(setTitle(title));
  await task.open(canvas, args.recording);
  if (args.notesIn) await task.keepNotesIn(args.notesIn);
  const on = task.isRecording(canvas);
  // The answer that stops recording is told to note nothing, and so is no miss.
  const hadKey = task.keys.dropAllBut(on ? canvas.id : undefined);

  const hadTurns = canvas.read().turns.length > 0;
  const earlier = on ? earlierFor(canvas, task) : undefined;
  if (args.earlier && earlier) await canvas.editIfNeeded(reconcile(earlier, { task: task.key }));

  const session = canvas.read();
  const { skipped = [] } = session;
  const warnings = [
    ...skipped.slice(0, REPORTED_SKIPS),
    ...(skipped.length > REPORTED_SKIPS
      ? [`${skipped.length - REPORTED_SKIPS} more are listed on the page.`]
      : []),
    ...(args.notesIn === "reply" && !task.recorder.hasWordsOf() ? [NO_REPLIES] : []),
    ...(args.earlier && !earlier
      ? [on ? NO_TRANSCRIPT : "Nothing is brought in while recording is stopped."]
      : []),
  ];
  const next = [
    hadTurns && "Call vibe_canvas_get_projection with no arguments to see what it holds.",
    adviceOnEarlier(earlier ? countMissing(earlier, session, task.key) : 0, unmappedCount(session)),
    SHOW_THE_PAGE,
    !task.keys.latestKey && SYNC_NOW,
    hadKey && KEY_IS_VOID,
    eachTurnIn(task),
    GUIDE,
    task.caller.plannedIn && !task.recorder.hasHooks && afterClearing(canvas.id),
  ];
  if (session.turns.length === 0) await markTold(canvas, task, session);
  const project = on && (await brief(canvas, task));
  return {
    id: canvas.id,
    browserUrl: await viewer.urlOf(task.workspaceOf(canvas), canvas.id),
    title: titleOf(session) && viewsOf(canvas).forModel.title,
    // A resumed canvas gives none, or the model would ask only for changes to what it has never read.
    ...(!hadTurns && { revision: session.revision }),
    next: on ? next.filter(Boolean).join("\n") : PAUSED,
    ...(project && { project }),
    ...(warnings.length > 0 && { warnings }),
  };
}

function earlierFor(canvas: Canvas, task: Task): Transcript | undefined {
  const transcript = task.recorder.earlier();
  if (!transcript?.exchanges.some(({ isLeftOut }) => !isLeftOut)) return transcript;
  const erased: Session[] = [];
  for (const session of task.workspaceOf(canvas).sessions())
    if (session.erasedAt !== undefined && session.id !== canvas.id) erased.push(session);
  return withoutErasedIn(erased, transcript, { task: task.key });
}

/** A task that the host names keeps one canvas. With no thread to go by, each plain `open` makes a new one. */
function existingCanvas(args: OpenArguments, task: Task): Canvas | undefined {
  if (args.sessionId !== undefined) return task.findCanvas(args);
  if (args.another) return undefined;
  if (args.recording === false) return task.canvas(args);
  return task.key !== "" || args.recording || args.notesIn ? task.findCanvas(args) : undefined;
}
