// The host's hooks: capture both voices exactly, and tell the model only what it has not been told.
import { messageOf } from "../../../protocol/base/errors.ts";
import type { Ask } from "../../../protocol/base/vocabulary.ts";
import { turnOfHost } from "../../canvas/intake/turn-text.ts";
import { asAdditionalContext, asDenial } from "../../hosts/common/host.ts";
import { splitNotes } from "../../hosts/common/reply-notes.ts";
import { isBlank } from "../../hosts/common/transcript.ts";
import { typedWords } from "../../hosts/common/typed-words.ts";
import type { ViewerServer } from "../../http/viewer-server.ts";
import { portFile } from "../../store/side-files.ts";
import { isPaused } from "../../tasks/pauses.ts";
import type { Task } from "../../tasks/task.ts";
import { adviceOn, closeKeyedTurn, takeNotes } from "./reply-notes.ts";
import type { Arguments } from "./tools.ts";
import { answeredIn, NO_SYNC_YET, planApproved, WORDLESS } from "./wording.ts";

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
  if (source !== undefined) task.recorder.hasHooks = true;
  if (call !== undefined) {
    const isHeldBack = task.caller.isReadOnly && tool?.endsWith("vibe_canvas_sync_turn");
    // Otherwise a call's announcement has done its work by naming its task.
    return isHeldBack ? asDenial(NO_SYNC_YET) : "";
  }
  const { inject = asAdditionalContext } = task.caller;
  const injection: typeof inject = (event, context, notice) =>
    context && inject(event, context, notice);
  if (source !== undefined)
    return injection("SessionStart", source === "compact" ? await afterCompaction(task) : "");
  if (answered !== undefined)
    return injection("PostToolUse", await takeAnswer(task, answered, ask));
  if (prompt === undefined) return endTurn(task, reply).then(() => "");
  if (turnId === undefined) return "";
  const { context, notice } = await capture(task, viewer, turnId, prompt).catch((error): Told => ({
    context: `Vibe Canvas: this message was not saved; tell the user. ${messageOf(error)}`,
  }));
  return injection("UserPromptSubmit", context, notice);
}

async function afterCompaction(task: Task): Promise<string> {
  const canvas = await task.recorder.canvasOf();
  if (!canvas) return "";
  task.onCanvas?.(canvas);
  const { forgetTold, retell } = await import("./tell.ts");
  if (task.isRecording(canvas)) return retell(canvas, task);
  await forgetTold(canvas, task);
  return "";
}

async function endTurn(task: Task, reply = ""): Promise<void> {
  const { prose, notes } = splitNotes(reply);
  const hasTurn = await task.recorder.takeReply(task.caller.proseOf?.(prose) ?? prose);
  if (reply) task.keys.markAnswered();
  if (hasTurn) await takeNotes(task, notes);
}

async function takeAnswer(task: Task, callId: string, ask?: Ask): Promise<string> {
  const canvas = await task.recorder.canvasOf();
  if (!canvas || !task.isRecording(canvas)) return "";
  task.recorder.expectAnswer(callId);
  const key = task.keys.latestKey;
  if (ask !== "plan") return task.caller.isReadOnly && !key ? "" : answeredIn(key);
  const { unsyncedLines } = await import("../../projection/projection.ts");
  const unsynced = key ? [] : unsyncedLines(canvas.read(), { task: task.key }, true);
  return [planApproved(key), ...unsynced].join("\n");
}

async function capture(
  task: Task,
  viewer: ViewerServer,
  hostTurnId: string,
  prompt: string,
): Promise<Told> {
  if (!isBlank(typedWords(prompt).userText)) await closeKeyedTurn(task);
  const session = await task.recorder.takePrompt(hostTurnId, prompt);
  const canvas = task.findCanvas();
  if (!canvas) return { context: await refuseIfMissing(task) };
  task.onCanvas?.(canvas);
  if (!task.isRecording(canvas)) return { context: "" };
  const turn = session && turnOfHost(session, task.origin);
  const { welcome, tell } = await import("./tell.ts");
  const welcomed = await welcome(canvas, task, viewer);
  const captured = turn
    ? `Vibe Canvas captured ${adviceOn(turn, canvas, task)}`
    : `Vibe Canvas: ${WORDLESS}`;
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
