import type { ProjectSwitch } from "../../protocol/wire/switch.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { projectOf } from "../project/project.ts";
import { onSince } from "../project/switch.ts";
import { openingOf } from "./guide.ts";
import { tokensIn } from "./tokens.ts";

/** What a recorded turn reads and writes. docs/performance.md has the measurements. */
const TOKENS_A_MESSAGE = 200;

export async function switchOf(workspace: Workspace): Promise<ProjectSwitch> {
  const told = openingOf(await projectOf(workspace));
  const atStart = Math.round(tokensIn(told) / 50) * 50;
  return {
    isOn: onSince(workspace) !== undefined,
    told,
    tokens: { atStart, eachMessage: TOKENS_A_MESSAGE },
  };
}
