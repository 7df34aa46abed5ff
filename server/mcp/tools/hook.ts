// The host's hooks: capture both voices exactly, and tell the model only what it has not been told.
import { messageOf } from "../../../protocol/base/errors.ts";
import type { Ask } from "../../../protocol/base/vocabulary.ts";
import { turnOfHost } from "../../canvas/intake/turn-text.ts";
import { asAdditionalContext, asDenial } from "../../hosts/common/host.ts";
import type { ViewerServer } from "../../http/viewer-server.ts";
import { portFile, toldFile } from "../../store/side-files.ts";
import { isPaused } from "../../tasks/pauses.ts";
import type { Task } from "../../tasks/task.ts";
import type { Arguments } from "./tools.ts";
import { ANSWERED, NO_SYNC_YET, PLAN_APPROVED, toSync, WORDLESS } from "./wording.ts";

interface Told {
  context: string;
  /** For the user's eyes. */
  notice?: string;
}

export async function handleHook(
  { prompt, turnId, reply, source, call, tool, answered, ask }: Arguments<"vibe_canvas_hook">,
  task: Task,
  viewer: ViewerServer,
): Promise<string> {
  if (task.caller.isSubagent) return "";
  if (call !== undefined) {
    const isHeldBack = task.caller.isReadOnly && tool?.endsWith("vibe_canvas_sync_turn");
    // Otherwise a call's announcement has done its work by naming its task.
    return isHeldBack ? asDenial(NO_SYNC_YET) : "";
  }
  const { inject = asAdditionalContext } = task.caller;
  const injection: typeof inject = (event, context, notice) =>
    context && inject(event, context, notice);
  if (source !== undefined)
    return injection("SessionStart", source === "compact" ? await retell(task) : "");
  if (answered !== undefined)
    return injection("PostToolUse", await takeAnswer(task, answered, ask));
  if (prompt === undefined)
    return task.recorder.takeReply(reply && (task.caller.proseOf?.(reply) ?? reply)).then(() => "");
  if (turnId === undefined) return "";
  const { context, notice } = await capture(task, viewer, turnId, prompt).catch((error): Told => ({
    context: `Vibe Canvas: this message was not saved; tell the user. ${messageOf(error)}`,
  }));
  return injection("UserPromptSubmit", context, notice);
}

async function retell(task: Task): Promise<string> {
  const canvas = await task.recorder.canvasOf();
  if (!canvas) return "";
  task.onCanvas?.(canvas);
  await toldFile(canvas.folder, task.key).remove();
  if (!task.isRecording(canvas)) return "";
  const heading =
    "Vibe Canvas is open in this task; keep syncing each user message once. It holds:";
  const { tell } = await import("./tell.ts");
  return tell(canvas, task, canvas.read(), { heading, isRetold: true });
}

async function takeAnswer(task: Task, callId: string, ask?: Ask): Promise<string> {
  const canvas = await task.recorder.canvasOf();
  if (!canvas || !task.isRecording(canvas)) return "";
  task.recorder.expectAnswer(callId);
  if (ask !== "plan") return task.caller.isReadOnly ? "" : ANSWERED;
  const { unsyncedLines } = await import("../../projection/projection.ts");
  return [PLAN_APPROVED, ...unsyncedLines(canvas.read(), { task: task.key }, true)].join("\n");
}

async function capture(
  task: Task,
  viewer: ViewerServer,
  hostTurnId: string,
  prompt: string,
): Promise<Told> {
  const session = await task.recorder.takePrompt(hostTurnId, prompt);
  const canvas = task.findCanvas();
  if (!canvas) return { context: await refuseIfMissing(task) };
  task.onCanvas?.(canvas);
  if (!task.isRecording(canvas)) return { context: "" };
  const turn = session && turnOfHost(session, task.origin);
  const { welcome, tell } = await import("./tell.ts");
  const welcomed = await welcome(canvas, task, viewer);
  const captured = !turn
    ? `Vibe Canvas: ${WORDLESS}`
    : task.caller.isReadOnly
      ? `Vibe Canvas captured ${turn.id}. ${NO_SYNC_YET}`
      : `Vibe Canvas captured ${toSync(turn)} You need read nothing more.`;
  if (!turn && !welcomed) return { context: captured };
  const context = await tell(canvas, task, session ?? canvas.read(), {
    heading: [...(welcomed?.lines ?? []), captured].join("\n"),
    query: turn?.userText,
    currentTurnId: turn?.id,
  });
  return { context, notice: welcomed?.notice };
}

async function refuseIfMissing(task: Task): Promise<string> {
  const tie = task.tie();
  if (!tie || isPaused(tie.pauses) || tie.isDeleted) return "";
  const { folder } = task.workspaces.withDataFolder(tie.dataFolder);
  // A moved canvas may come back. Deleting one takes its port along, and needs saying only once.
  if (folder.exists() && !portFile(folder, tie.sessionId).read())
    await task.keepTie({ ...tie, isDeleted: true });
  throw folder.notFound(tie.sessionId);
}
