// The prompt hook fires before the model opens a canvas. Until then a task's latest turn is held in memory only.
import { captureMessage } from "../../intake/turn-text.ts";
import type { Canvas } from "../../store/canvas.ts";
import type { Task } from "../task.ts";

export function holdMessage({ state, key }: Task, hostTurnId: string, message: string): void {
  const held = state.heldTurns.get(key);
  const earlier = held?.hostTurnId === hostTurnId ? held.messages : [];
  state.heldTurns.set(key, { hostTurnId, messages: [...earlier, message] });
}

/** Stores the host's exact text of the turn that opened the canvas, once that turn turns out to belong on it. */
export async function captureHeldMessages(
  canvas: Canvas,
  task: Task,
  hostTurnId: string | undefined,
): Promise<void> {
  const held = task.state.heldTurns.get(task.key);
  if (!held || held.hostTurnId !== hostTurnId) return;
  for (const message of held.messages.splice(0))
    await canvas.edit(captureMessage(message, { task: task.key, hostTurnId }));
}
