import { Workspaces } from "../canvas/workspaces.ts";
import { turnProject } from "../project/switch.ts";
import { switchOf } from "../projection/switch.ts";
import { printResult, type JsonOption } from "./terminal.ts";

export async function switchProject(
  root: string,
  isOn: boolean,
  options: JsonOption,
): Promise<void> {
  const workspace = new Workspaces().at(root);
  await turnProject(workspace, isOn);
  const state = await switchOf(workspace);
  const { atStart, eachMessage } = state.tokens;
  const place = workspace.place?.main ?? root;
  printResult(
    options,
    state,
    isOn
      ? [
          `The project is on. Each new task in ${place} is recorded, and is told what holds.`,
          `That costs a task about ${atStart} tokens at its start, and ${eachMessage} with each message.`,
          "Codex needs trusted hooks for this, which `vibe-canvas doctor` checks.",
        ]
      : [
          `The project is off. A new task in ${place} gets a canvas only if you ask.`,
          'A task that has one keeps it, until you say "Stop recording" there.',
        ],
  );
}
