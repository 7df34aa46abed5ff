// A forked task carries on in a copy of its parent's canvas, and the parent's stays as it is.
import { existsSync } from "node:fs";
import { setRecording } from "../../protocol/facts/choices.ts";
import { inheritedChoices, inheritedTurns } from "./inheritance.ts";
import { signpostFolder } from "./tie.ts";
import { Whereabouts } from "./whereabouts.ts";

/** Resolves to false if it cannot be told yet whether the task is a fork. */
export async function carryOnFork(task: Whereabouts): Promise<boolean> {
  const { caller } = task;
  // Where no task has a canvas, no transcript is so much as opened.
  if (!task.nearbyFolders().some((folder) => folder.exists()) && !existsSync(signpostFolder()))
    return false;
  const parentId = await caller.forkedFrom?.();
  if (!parentId) return parentId === null;
  const parent = new Whereabouts(task.workspaces, {
    taskId: parentId,
    workspaceRoot: caller.workspaceRoot,
  });
  const original = parent.findCanvas();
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
  await task.tieTo(copy, { since: task.sinceNow(), pauses: parent.pauses(original) });
  await copy.edit(setRecording(task.key, task.isRecording(copy)));
  return true;
}
