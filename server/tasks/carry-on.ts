// A new task that goes on from a recorded one is recorded too.
import { setRecording } from "../../protocol/facts/choices.ts";
import { onSince } from "../project/switch.ts";
import { hasUserState } from "../store/user-state.ts";
import { inheritedChoices, inheritedTurns } from "./inheritance.ts";
import { pausesAfter } from "./pauses.ts";
import { Whereabouts } from "./whereabouts.ts";

/**
 * Resolves to false if it cannot be told yet whether the task goes on from another. If it has been
 * enrolled meanwhile, a fork's copy takes the place of that canvas, so that its link still works.
 */
export async function carryOn(task: Whereabouts, prompt = ""): Promise<boolean> {
  const { caller } = task;
  // Where no task has a canvas, no transcript is so much as opened.
  if (!task.nearbyFolders().some((folder) => folder.exists()) && !hasUserState()) return false;
  const parentId = await caller.forkedFrom?.();
  if (parentId) await carryOnFork(task, taskWithId(task, parentId));
  else if (!task.tie()) await carryOnPlan(task, prompt);
  return parentId !== undefined;
}

function taskWithId({ workspaces, caller }: Whereabouts, taskId: string): Whereabouts {
  return new Whereabouts(workspaces, { taskId, workspaceRoot: caller.workspaceRoot });
}

/** A fork gets a copy of its parent's canvas, and the parent's stays as it is. */
async function carryOnFork(task: Whereabouts, parent: Whereabouts): Promise<void> {
  const original = parent.findCanvas();
  const session = original?.readIfPossible();
  if (!original || !session) return keepStopped(task, parent);

  const transcript = await task.caller.followTranscript?.()?.read();
  const said = transcript?.exchanges ?? [];
  const turns =
    transcript && said.length > 0 ? inheritedTurns(session, parent.key, transcript) : session.turns;
  const openedIn = parent.tie()?.since?.turnId ?? "";
  const wasOpenedAfterFork =
    turns.length === 0 &&
    session.turns.length > 0 &&
    !said.some(({ hostTurnId }) => hostTurnId === openedIn);
  if (wasOpenedAfterFork) return keepStopped(task, parent);

  const copy = await task.workspaceOf(original).copy(
    {
      ...session,
      source: undefined,
      choices: inheritedChoices(session, turns),
      turns: turns.map((turn) => (turn.task === parent.key ? { ...turn, task: task.key } : turn)),
    },
    task.tie()?.sessionId,
  );
  await task.tieTo(copy, {
    since: task.tie()?.since ?? task.sinceNow(),
    pauses: parent.pauses(original),
  });
  await copy.edit(setRecording(task.key, task.isRecording(copy)));
}

/** The task that made the plan has ended, so its canvas goes on, or else its stop. */
async function carryOnPlan(task: Whereabouts, prompt: string): Promise<void> {
  const plannerId = await task.caller.plannedIn?.(prompt, (id) =>
    Boolean(taskWithId(task, id).tie()),
  );
  const planner = plannerId === undefined ? undefined : taskWithId(task, plannerId);
  const canvas = planner?.findCanvas();
  if (!planner) return;
  if (!canvas) return keepStopped(task, planner);
  const [isOn, at] = [planner.isRecording(canvas), new Date(0).toISOString()];
  await task.tieTo(canvas, {
    since: { at, isOpener: false },
    pauses: pausesAfter([], isOn, { at }),
  });
  await canvas.edit(setRecording(task.key, isOn));
}

/** A stop goes on even if its canvas does not. Where the task would be enrolled, it needs a canvas to hold that stop. */
async function keepStopped(task: Whereabouts, before: Whereabouts): Promise<void> {
  const workspace = task.hostWorkspace();
  if (!workspace || !onSince(workspace) || before.isRecording(undefined)) return;
  const canvas = await workspace.create("", task.tie()?.sessionId);
  await task.tieTo(canvas, { since: task.sinceNow(), pauses: before.pauses(undefined) });
  await canvas.edit(setRecording(task.key, false));
}
