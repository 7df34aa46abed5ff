// The host's hooks: capture the user's exact words, and tell the model only what it has not been told.
import { isRecording } from "../../../protocol/facts/choices.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { messageOf } from "../../../protocol/wire/errors.ts";
import { digest } from "../../digest.ts";
import { addReply } from "../../intake/reply-text.ts";
import { captureMessage, turnOfHost } from "../../intake/turn-text.ts";
import { projectionOf, type ProjectionRequest } from "../../projection/projection.ts";
import { selectedLine } from "../../projection/selection.ts";
import type { Canvas } from "../../store/canvas.ts";
import { portFile, toldFile, type Told } from "../../store/side-files.ts";
import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";
import { captureHeldMessages, holdMessage } from "./held-messages.ts";

export async function handleHook(
  { prompt, turnId, reply, source }: Arguments<"vibe_canvas_hook">,
  task: Task,
): Promise<string> {
  if (source === "compact") return injection("SessionStart", await retell(task));
  const canvas = reply && task.findCanvas({});
  const turn = canvas && turnOfHost(canvas.read(), { task: task.key, hostTurnId: turnId });
  if (turn) await canvas.edit(addReply(turn.id, reply));
  if (prompt === undefined || turnId === undefined) return "";
  const context = await capture(task, prompt, turnId).catch(
    (error) => `Vibe Canvas: this message was not saved; tell the user. ${messageOf(error)}`,
  );
  return injection("UserPromptSubmit", context);
}

async function retell(task: Task): Promise<string> {
  const canvas = task.findCanvas({});
  if (!canvas) return "";
  task.state.viewer.revive(canvas);
  await toldFile(canvas.folder, task.key).remove();
  if (!isRecording(canvas.read(), task.key)) return "";
  const heading =
    "Vibe Canvas is open in this task; keep syncing each user message once. It holds:";
  return tell(canvas, task, canvas.read(), { heading });
}

async function capture(task: Task, prompt: string, hostTurnId: string): Promise<string> {
  const canvas = task.findCanvas({});
  if (!canvas) {
    holdMessage(task, hostTurnId, prompt);
    const tie = task.tie();
    if (!tie || tie.isStopped) return "";
    const { folder } = task.state.workspaces.withDataFolder(tie.dataFolder);
    // A moved canvas may come back. Deleting one takes its port along, and needs saying only once.
    if (folder.exists() && !portFile(folder, tie.sessionId).read()) await task.untie();
    throw folder.notFound(tie.sessionId);
  }
  task.state.viewer.revive(canvas);
  if (!isRecording(canvas.read(), task.key)) return "";

  const origin = { task: task.key, hostTurnId };
  await captureHeldMessages(canvas, task, hostTurnId);
  const session = await canvas.edit(captureMessage(prompt, origin));
  const turn = turnOfHost(session, origin);
  const heading = `Vibe Canvas captured ${turn?.id}: sync it, without userText.`;
  return tell(canvas, task, session, { heading, query: turn?.userText, currentTurnId: turn?.id });
}

async function tell(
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

/** Moves past what the model knows without being told: its own syncs of the last turn, and this capture. */
function knownRevision({ turns }: Session, told: Told, currentTurnId: string | undefined): number {
  const own = turns
    .filter(({ id }) => id === told.turnId || id === currentTurnId)
    .flatMap((turn) => [turn, ...turn.syncs, ...(turn.appends ?? [])])
    .map(({ revision }) => revision);
  let known = told.revision;
  while (own.includes(known + 1)) known++;
  return known;
}

function injection(hookEventName: string, additionalContext: string): string {
  return (
    additionalContext &&
    JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } })
  );
}
