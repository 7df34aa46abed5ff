import { isRecording, setRecording, setTitle, titleOf } from "../../../protocol/facts/choices.ts";
import { isAwaiting, unmappedCount } from "../../../protocol/facts/picks.ts";
import type { Session, Turn } from "../../../protocol/facts/session.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { cut } from "../../../protocol/text.ts";
import { bringIn, countMissing } from "../../capture/bring-in.ts";
import { pausesAfter, pausesIn } from "../../capture/pauses.ts";
import { sinceNow } from "../../capture/since.ts";
import { erasedSessionsIn, withoutErasedIn } from "../../capture/without-erased.ts";
import { viewsOf } from "../../gates/views.ts";
import type { Exchange } from "../../hosts/transcript.ts";
import { readSyncCall } from "../../intake/sync-call.ts";
import { syncTurn } from "../../intake/sync.ts";
import { isOfTask, turnOfHost, type Origin } from "../../intake/turn-text.ts";
import type { Canvas } from "../../store/canvas.ts";
import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";
import { adviceOnEarlier, guide, NO_TRANSCRIPT, PAUSED } from "../wording.ts";

type OpenArguments = Arguments<"vibe_canvas_open">;

const REPORTED_SKIPS = 5;

export async function handleOpen(
  args: OpenArguments,
  task: Task,
): Promise<Record<string, unknown>> {
  task.refuseSubagent();
  await task.recorder.catchUp(task, "leave");
  const title = cut(args.title?.trim() ?? "", LIMITS.nameCharacters);
  const previous = task.findCanvas({ workspaceRoot: args.workspaceRoot });
  const canvas = existingCanvas(args, task) ?? (await task.home(args.workspaceRoot).create(title));
  if (!titleOf(canvas.read()) && title) await canvas.edit(setTitle(title));
  // Stopping is about the task, so it goes along to whichever canvas the task opens.
  const pauses = task.tie()?.pauses ?? pausesIn(previous?.readIfPossible(), task.key);
  const wasOn = recordedSoFar(previous, task);
  const on = args.recording ?? wasOn ?? isRecording(canvas.read(), task.key);
  if (previous && (previous !== canvas || !on)) await leave(previous, task);
  await canvas.edit(setRecording(task.key, on));
  const goesOn = previous === canvas && wasOn;
  const since = (goesOn && task.tie()?.since) || sinceNow(task, { isOpener: true });
  const { turnId, at } = sinceNow(task);
  await task.tieTo(canvas, {
    isStopped: !on,
    since,
    pauses: pausesAfter(pauses, on, { turnId, at }),
  });
  await task.recorder.catchUp(task, "leave");

  const hadTurns = canvas.read().turns.length > 0;
  const earlier = on ? earlierFor(canvas, task) : undefined;
  if (args.earlier && earlier) await canvas.editIfNeeded(bringIn(earlier, { task: task.key }));

  const session = canvas.read();
  const { skipped = [] } = session;
  const warnings = [
    ...skipped.slice(0, REPORTED_SKIPS),
    ...(skipped.length > REPORTED_SKIPS
      ? [`${skipped.length - REPORTED_SKIPS} more are listed on the page.`]
      : []),
    ...(args.earlier && !earlier
      ? [on ? NO_TRANSCRIPT : "Nothing is brought in while recording is stopped."]
      : []),
  ];
  const next = [
    hadTurns && "Call vibe_canvas_get_projection with no arguments to see what it holds.",
    adviceOnEarlier(countMissing(earlier ?? [], session, task.key), unmappedCount(session)),
    guide(task.recorder.hasWordsOf(task)),
  ];
  return {
    id: canvas.id,
    browserUrl: await task.state.viewer.urlOf(task.workspaceOf(canvas), canvas.id),
    title: titleOf(session) && viewsOf(canvas).forModel.title,
    // A resumed canvas gives none, or the model would ask only for changes to what it has never read.
    ...(!hadTurns && { revision: session.revision }),
    next: on ? next.filter(Boolean).join("\n") : PAUSED,
    ...(warnings.length > 0 && { warnings }),
  };
}

function earlierFor(canvas: Canvas, task: Task): Exchange[] | undefined {
  const exchanges = task.recorder.earlier(task);
  if (!exchanges?.length) return exchanges;
  const erased = erasedSessionsIn(task.workspaceOf(canvas)).filter(({ id }) => id !== canvas.id);
  return withoutErasedIn(erased, { exchanges }, { task: task.key }).exchanges;
}

/** A task that the host names keeps one canvas. With no thread to go by, each plain `open` makes a new one. */
function existingCanvas(args: OpenArguments, task: Task): Canvas | undefined {
  if (args.sessionId !== undefined) return task.findCanvas(args);
  if (args.another) return undefined;
  if (args.recording === false) return task.canvas(args);
  return task.key !== "" || args.recording ? task.findCanvas(args) : undefined;
}

function recordedSoFar(previous: Canvas | undefined, task: Task): boolean | undefined {
  const isStopped = task.tie()?.isStopped;
  if (isStopped !== undefined) return !isStopped;
  const session = previous?.readIfPossible();
  return session && isRecording(session, task.key);
}

/** The request to stop or to go elsewhere was itself captured, and would await a sync for ever. */
async function leave(canvas: Canvas, task: Task): Promise<void> {
  const session = canvas.readIfPossible();
  const request = session && turnUnderWay(session, task.origin);
  if (request?.hostTurnId === undefined || request.textSource !== "host") return;
  const { hostTurnId, userText, id: toldId } = request;
  task.recorder.held = { hostTurnId, messages: [userText], toldId };
  if (isAwaiting(request))
    await syncTurn(canvas, readSyncCall({ turnId: request.id, aiPick: "ignored" }));
}

function turnUnderWay(session: Session, origin: Origin): Turn | undefined {
  if (origin.hostTurnId !== undefined) return turnOfHost(session, origin);
  const last = session.turns.findLast((turn) => isOfTask(turn, origin.task));
  return last && isAwaiting(last) ? last : undefined;
}
