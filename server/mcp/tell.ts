// What a hook injects accumulates in the model's context, so each task is told each thing once.
import type { Session } from "../../protocol/facts/session.ts";
import { digest } from "../digest.ts";
import { projectionOf, type ProjectionRequest } from "../projection/projection.ts";
import { selectedLine } from "../projection/selection.ts";
import type { Canvas } from "../store/canvas.ts";
import { toldFile, type Told } from "../store/side-files.ts";
import type { Task } from "./task.ts";

export async function tell(
  canvas: Canvas,
  task: Task,
  session: Session,
  request: ProjectionRequest,
): Promise<string> {
  const file = toldFile(canvas.folder, task.key);
  const stored = file.read();
  const told = stored?.sessionId === canvas.id ? stored : undefined;
  const selection = selectedLine(canvas);
  // Only a digest is kept, since this file outlives a deleted canvas.
  const selectionDigest = selection && digest(selection);
  const projection = projectionOf(canvas.views(session), {
    ...request,
    task: task.key,
    sinceRevision: told && knownRevision(session, told, request.currentTurnId),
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

/** Moves past what the model knows without being told: its own syncs and reply in the last turn, and this capture. */
function knownRevision({ turns }: Session, told: Told, currentTurnId: string | undefined): number {
  const own = turns
    .filter(({ id }) => id === told.turnId || id === currentTurnId)
    .flatMap((turn) => [turn, ...turn.syncs, ...(turn.appends ?? []), ...(turn.replyParts ?? [])])
    .map(({ revision }) => revision);
  const withdrawals = turns.flatMap(({ picks }) => picks.filter(({ by }) => by === "host"));
  let known = told.revision;
  while (own.includes(known + 1) && withdrawals.every(({ revision }) => revision !== known + 1))
    known++;
  return known;
}
