// What a hook injects accumulates in the model's context, so each task is told each thing once.
import { turnWithId } from "../../../protocol/facts/choices.ts";
import { lastChanged } from "../../../protocol/facts/past.ts";
import type { Session, Turn } from "../../../protocol/facts/session.ts";
import type { Claim } from "../../../protocol/graph/graph.ts";
import { digest } from "../../base/digest.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { viewsOf } from "../../canvas/gate/views.ts";
import { turnOfHost } from "../../canvas/intake/turn-text.ts";
import type { ViewerServer } from "../../http/viewer-server.ts";
import { followProject } from "../../project/shelf.ts";
import { onSince } from "../../project/switch.ts";
import { selectedLine } from "../../projection/details.ts";
import { NOTATION, WELCOME, WELCOME_TOKENS } from "../../projection/guide.ts";
import { projectionOf, type ProjectionRequest } from "../../projection/projection.ts";
import { selectionFile, toldFile, type SideFile, type Told } from "../../store/side-files.ts";
import type { Task } from "../../tasks/task.ts";
import { brief } from "./brief.ts";
import { remind } from "./remind.ts";
import { eachTurnIn } from "./reply-notes.ts";
import { notedBy, reportLines, reportOn } from "./sync-report.ts";
import { howToNote, onNotice, recordedNotice, STILL_TO_NOTE } from "./wording.ts";

/** It shares the bytes of one projection with the canvas. */
const RETOLD_TOKENS = 600;

/** For a task that is told its first thing, and whose canvas nobody asked for. */
export async function welcome(
  canvas: Canvas,
  task: Task,
  viewer: ViewerServer,
): Promise<{ lines: string[]; notice: string } | undefined> {
  const workspace = task.workspaceOf(canvas);
  if (task.tie()?.since.isOpener || toldOf(canvas, task) || !onSince(workspace)) return undefined;
  const url = await viewer.urlOf(workspace, canvas.id);
  const { isTerminal = false } = (await task.caller.beginning?.()) ?? {};
  return {
    lines: [WELCOME, await brief(canvas, task, WELCOME_TOKENS), onNotice(url, isTerminal)].filter(
      Boolean,
    ),
    notice: recordedNotice(url),
  };
}

/** What has changed, with all that the project and the model's last notes have brought. */
export async function tell(
  canvas: Canvas,
  task: Task,
  session: Session,
  request: ProjectionRequest,
): Promise<string> {
  await followProject(task.workspaceOf(canvas));
  const fromProject = await noticesFor(canvas, task, turnWithId(session, request.currentTurnId));
  return changesFor(canvas, task, session, {
    ...request,
    fromProject: [...fromProject, ...(request.fromProject ?? [])],
  });
}

/** A compaction has dropped the notation, the canvas and the project. It may come in the middle of a turn. */
export async function retell(canvas: Canvas, task: Task, advice?: string): Promise<string> {
  await fileOf(canvas, task).remove();
  const key = task.recorder.hasHooks ? task.keys.latestKey : undefined;
  task.keys.isExplained &&= (key ?? advice) !== undefined;
  const heading = [
    `Vibe Canvas is open in this task. ${eachTurnIn(task)}`,
    NOTATION,
    key && `${STILL_TO_NOTE} ${howToNote(key)}`,
    "It holds:",
  ];
  return tell(canvas, task, canvas.read(), {
    heading: heading.filter(Boolean).join("\n"),
    advice,
    fromProject: [await brief(canvas, task, RETOLD_TOKENS)].filter(Boolean),
    currentTurnId: turnOfHost(canvas.read(), task.origin)?.id,
  });
}

/** For a compaction while recording is stopped: all is told anew when it resumes. */
export async function forgetTold(canvas: Canvas, task: Task): Promise<void> {
  task.keys.isExplained = false;
  await fileOf(canvas, task).remove();
}

/** With no hooks, only the transcript says so. */
export function wasCompacted(canvas: Canvas, task: Task): boolean {
  const { hasHooks, transcript } = task.recorder;
  const compactedAt = hasHooks ? undefined : transcript?.compactedAt;
  return compactedAt !== undefined && compactedAt !== toldOf(canvas, task)?.compactedAt;
}

/** The project must have been followed. */
export async function noticesFor(
  canvas: Canvas,
  task: Task,
  turn?: Turn,
  justNoted: Claim[] = [],
): Promise<string[]> {
  const views = viewsOf(canvas);
  const outcomes = task.keys.takeOutcomes(views.session);
  const lines: string[] = [];
  for (const outcome of outcomes)
    lines.push(...reportLines(await reportOn(outcome, views, task.workspaceOf(canvas))));
  const noted = [...outcomes.flatMap((outcome) => notedBy(outcome, views)), ...justNoted];
  return [...lines, ...(await remind(canvas, task, { turn, noted }))];
}

/** What has changed on the canvas and its page since the task was last told, other than by itself. */
export async function changesFor(
  canvas: Canvas,
  task: Task,
  session: Session,
  request: ProjectionRequest,
): Promise<string> {
  const told = toldOf(canvas, task);
  const own = told ? ownRevisions(session, task.key, told, request.currentTurnId) : new Set();
  let known = told?.revision;
  while (known !== undefined && own.has(known + 1)) known++;
  const isSelectionKnown = selectionDigestOf(canvas) === told?.selectionDigest;
  const projection = projectionOf(viewsOf(canvas, session), {
    ...request,
    task: task.key,
    sinceRevision: known,
    isOwn: (revision) => own.has(revision),
    selected: isSelectionKnown ? undefined : (selectedLine(canvas) ?? "nothing"),
  });
  await markTold(canvas, task, session, request.currentTurnId);
  return projection;
}

export async function markTold(
  canvas: Canvas,
  task: Task,
  { revision }: Session,
  turnId?: string,
): Promise<void> {
  await fileOf(canvas, task).writeIfPossible({
    sessionId: canvas.id,
    revision,
    turnId,
    selectionDigest: selectionDigestOf(canvas),
    compactedAt: task.recorder.transcript?.compactedAt,
  });
}

export function toldOf(canvas: Canvas, task: Task): Told | undefined {
  const stored = fileOf(canvas, task).read();
  return stored?.sessionId === canvas.id ? stored : undefined;
}

function fileOf(canvas: Canvas, task: Task): SideFile<Told> {
  // A task that gains hooks starts afresh.
  return toldFile(canvas.folder, `${task.keyOn(canvas)}${task.recorder.hasHooks ? "" : "-calls"}`);
}

/** Its file outlives an erasure and a deleted canvas, so it keeps nothing of the node's words. */
function selectionDigestOf(canvas: Canvas): string | undefined {
  return selectedLine(canvas) && digest(String(selectionFile(canvas.folder, canvas.id).read()?.at));
}

/** What the model knows without being told: its own syncs and replies, and the messages that it has seen. */
function ownRevisions(
  { turns }: Session,
  task: string,
  told: Told,
  currentTurnId: string | undefined,
): Set<number> {
  const changed = turns.filter((turn) => lastChanged(turn) > told.revision);
  const own = new Set<number>();
  for (const turn of changed) {
    const isOwn = turn.task === task || turn.id === told.turnId || turn.id === currentTurnId;
    const syncs = turn.syncs.filter((sync) =>
      sync.task === undefined ? isOwn : sync.task === task,
    );
    const said = isOwn ? [turn, ...(turn.appends ?? []), ...(turn.replyParts ?? [])] : [];
    for (const { revision } of [...syncs, ...said]) own.add(revision);
  }
  for (const { by, revision } of changed.flatMap(({ picks }) => picks))
    if (by === "host") own.delete(revision);
  return own;
}
