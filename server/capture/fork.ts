// A forked task carries on in a copy of its parent's canvas, and the parent's stays as it is.
import { existsSync } from "node:fs";
import { isRecording, setRecording } from "../../protocol/facts/choices.ts";
import { Task } from "../mcp/task.ts";
import { signpostFolder } from "../store/ties.ts";
import { inheritedChoices, inheritedTurns } from "./inheritance.ts";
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

  const transcript = await caller.followTranscript?.()?.read();
  const said = transcript?.exchanges ?? [];
  const turns =
    transcript && said.length > 0 ? inheritedTurns(session, parent.key, transcript) : session.turns;
  const openedIn = parent.tie()?.since?.turnId ?? "";
  const wasOpenedAfterFork =
    turns.length === 0 &&
    session.turns.length > 0 &&
    !said.some(({ hostTurnId }) => hostTurnId === openedIn);
  if (wasOpenedAfterFork) return true;

  const copy = await task.workspaceOf(original).copy({
    ...session,
    source: undefined,
    choices: inheritedChoices(session, turns),
    turns: turns.map((turn) => (turn.task === parent.key ? { ...turn, task: task.key } : turn)),
  });
  const isOn = isRecording(session, parent.key);
  await copy.edit(setRecording(task.key, isOn));
  await task.tieTo(copy, { isStopped: !isOn, since: sinceNow(task), pauses: parent.tie()?.pauses });
  return true;
}
