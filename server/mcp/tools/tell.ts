// What a hook injects accumulates in the model's context, so each task is told each thing once.
import { turnWithId } from "../../../protocol/facts/choices.ts";
import { lastChanged } from "../../../protocol/facts/past.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { digest } from "../../base/digest.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { viewsOf } from "../../canvas/gate/views.ts";
import type { ViewerServer } from "../../http/viewer-server.ts";
import { followProject } from "../../project/shelf.ts";
import { onSince } from "../../project/switch.ts";
import { selectedLine } from "../../projection/details.ts";
import { WELCOME } from "../../projection/guide.ts";
import { projectionOf, type ProjectionRequest } from "../../projection/projection.ts";
import { selectionFile, toldFile, type Told } from "../../store/side-files.ts";
import type { Task } from "../../tasks/task.ts";
import { brief } from "./brief.ts";
import { remind } from "./remind.ts";
import { onNotice, recordedNotice } from "./wording.ts";

/** It shares the bytes of one projection with the canvas. */
const RETOLD_TOKENS = 600;

/** For a task that is told its first thing, and whose canvas nobody asked for. */
export async function welcome(
  canvas: Canvas,
  task: Task,
  viewer: ViewerServer,
): Promise<{ lines: string[]; notice: string } | undefined> {
  const workspace = task.workspaceOf(canvas);
  if (task.tie()?.since.isOpener || toldFile(canvas.folder, task.key).read() || !onSince(workspace))
    return undefined;
  const url = await viewer.urlOf(workspace, canvas.id);
  const { isTerminal = false } = (await task.caller.beginning?.()) ?? {};
  return {
    lines: [WELCOME, await brief(canvas, task), onNotice(url, isTerminal)].filter(Boolean),
    notice: recordedNotice(url),
  };
}

export async function tell(
  canvas: Canvas,
  task: Task,
  session: Session,
  { isRetold, ...request }: ProjectionRequest & { isRetold?: boolean },
): Promise<string> {
  const file = toldFile(canvas.folder, task.key);
  const stored = file.read();
  const told = stored?.sessionId === canvas.id ? stored : undefined;
  const selection = selectedLine(canvas);
  // This file outlives an erasure and a deleted canvas, so it keeps nothing of the node's words.
  const selectionDigest =
    selection && digest(String(selectionFile(canvas.folder, canvas.id).read()?.at));
  const own = told ? ownRevisions(session, task.key, told, request.currentTurnId) : new Set();
  let known = told?.revision;
  while (known !== undefined && own.has(known + 1)) known++;
  await followProject(task.workspaceOf(canvas));
  const turn = turnWithId(session, request.currentTurnId);
  // A compaction has dropped what the task was told of the project.
  const project = isRetold ? await brief(canvas, task, RETOLD_TOKENS) : "";
  const fromProject = [...(await remind(canvas, task, { turn })), ...(project ? [project] : [])];
  const projection = projectionOf(viewsOf(canvas, session), {
    ...request,
    fromProject,
    task: task.key,
    sinceRevision: known,
    isOwn: (revision) => own.has(revision),
    selected: selectionDigest === told?.selectionDigest ? undefined : (selection ?? "nothing"),
  });
  await file.writeIfPossible({
    sessionId: canvas.id,
    revision: session.revision,
    turnId: request.currentTurnId,
    selectionDigest,
  });
  return projection;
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
