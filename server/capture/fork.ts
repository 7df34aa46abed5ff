// A forked task carries on in a copy of its parent's canvas, and the parent's stays as it is.
import { existsSync } from "node:fs";
import { isRecording, setRecording } from "../../protocol/facts/choices.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import type { Transcript } from "../hosts/transcript.ts";
import { asMessages } from "../intake/reply-text.ts";
import { BETWEEN_MESSAGES, isOfTask } from "../intake/turn-text.ts";
import { Task } from "../mcp/task.ts";
import { signpostFolder } from "../store/ties.ts";
import { sinceNow } from "./since.ts";

/** Resolves to false if it cannot be told yet whether the task is a fork. */
export async function carryOnFork(task: Task): Promise<boolean> {
  const { caller, state } = task;
  // Where no task has a canvas, no transcript is so much as opened.
  if (!task.nearbyFolders().some((folder) => folder.exists()) && !existsSync(signpostFolder()))
    return false;
  const parentId = await caller.forkedFrom?.();
  if (!parentId) return parentId === null;
  const parent = new Task(state, { taskId: parentId, workspaceRoot: caller.workspaceRoot });
  const original = parent.findCanvas({});
  const session = original?.readIfPossible();
  if (!original || !session) return true;

  const turns = inheritedTurns(session, parent, await caller.followTranscript?.()?.read());
  if (!turns) return true;
  const copy = await task.workspaceOf(original).copy({
    ...session,
    source: undefined,
    turns: turns.map((turn) => (turn.task === parent.key ? { ...turn, task: task.key } : turn)),
  });
  const isOn = isRecording(session, parent.key);
  await copy.edit(setRecording(task.key, isOn));
  await task.tieTo(copy, { isStopped: !isOn, since: sinceNow(task), pauses: parent.tie()?.pauses });
  return true;
}

/** Without those that the parent said after the fork. Undefined if it opened its canvas only after it. */
function inheritedTurns(
  { turns }: Session,
  parent: Task,
  transcript: Transcript | undefined,
): Turn[] | undefined {
  const said = transcript?.exchanges ?? [];
  if (said.length === 0) return turns;
  const ids = new Set(said.map(({ hostTurnId }) => hostTurnId));
  // Inherited messages may have lost their ids, and with them which made one turn.
  const words = asMessages(said.map(({ userText }) => userText.trim()).join(BETWEEN_MESSAGES));
  const isInherited = (turn: Turn): boolean =>
    !isOfTask(turn, parent.key) ||
    turn.at <= (transcript?.missingUntil ?? "") ||
    ids.has(turn.hostTurnId ?? "") ||
    words.includes(asMessages(turn.userText.trim()));
  const inherited = turns.slice(0, turns.findLastIndex(isInherited) + 1);
  const wasOpen =
    inherited.length > 0 || turns.length === 0 || ids.has(parent.tie()?.since?.turnId ?? "");
  return wasOpen ? inherited : undefined;
}
