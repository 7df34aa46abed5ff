// Looking at the records and updating them, for the command, the tool and the page alike.
import { CanvasError } from "../../protocol/base/errors.ts";
import type { Obstacle, RecordsReport } from "../../protocol/wire/records.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { describeChange, removesText } from "./changes.ts";
import { whileHolding, writeRevised } from "./folder.ts";
import { nameOf } from "./location.ts";
import { fingerprintOfPlan, planFor, type Plan } from "./plan.ts";
import { recordableIn, type Recordable } from "./recordable.ts";

export const STILL_IN_HISTORY = "Git's history may still hold what left the records.";

const OBSTACLES: Record<Obstacle, string> = {
  notAFile: "it is a link or a folder. Put an ordinary file in its place.",
  notUtf8: "it is not UTF-8. Save it as that.",
  markers:
    "it has a merge conflict, or a vibe-canvas comment without its pair. Keep both sides' rules and either index, and run this again.",
};

export async function previewRecords(workspace: Workspace, folder: string): Promise<RecordsReport> {
  const project = await recordableIn(workspace);
  return reportOf(workspace, folder, project, planFor(project, folder));
}

/** Returns what it changed. With `seen` from a preview, it changes that or nothing. */
export async function updateRecords(
  workspace: Workspace,
  folder: string,
  seen?: string,
): Promise<RecordsReport> {
  // With nothing to write, no folder is made, and one that is read-only is no failure.
  const before = await recordableIn(workspace);
  const first = planFor(before, folder);
  if (first.changes.length === 0) return reportOf(workspace, folder, before, first);
  return whileHolding(folder, async () => {
    const project = await recordableIn(workspace);
    const plan = planFor(project, folder);
    if (seen !== undefined && seen !== fingerprintOfPlan(folder, plan))
      throw new CanvasError(
        "outdated",
        "What this would write has changed since its preview. Nothing was written; look again.",
      );
    for (const change of plan.changes) await writeRevised(folder, change);
    return reportOf(workspace, folder, project, plan);
  });
}

/** What keeps the records from being whole, with the way out. */
export function problemsIn({ blocked, unreadable }: RecordsReport): string[] {
  return [
    ...blocked.map(({ name, obstacle }) => `${name} is left as it is: ${OBSTACLES[obstacle]}`),
    ...unreadable.map((message) => `${message} Its records are left as they are.`),
  ];
}

/** What the user should know once it is written. */
export function noticesAfter({ changes, stranded, doubled, removesText }: RecordsReport): string[] {
  return [
    ...changes.flatMap(({ name, keepsEdits }) =>
      keepsEdits ? `What was edited by hand in ${name} now stands below the marked part.` : [],
    ),
    ...stranded.map(
      (name) =>
        `${name} links to a record that was withdrawn or renamed, and may still quote it. Its canvas is not here, so edit it by hand.`,
    ),
    ...doubled.map((name) => `${name} has the number of another record. Rename one of the two.`),
    ...(removesText ? [STILL_IN_HISTORY] : []),
  ];
}

function reportOf(
  { place }: Workspace,
  folder: string,
  { unreadable }: Recordable,
  plan: Plan,
): RecordsReport {
  return {
    folder: place ? nameOf(place.root, folder) : folder,
    records: plan.records,
    rules: plan.rules,
    changes: plan.changes.map(describeChange),
    removesText: plan.changes.some(removesText),
    blocked: plan.blocked.flatMap(({ name, obstacle }) => (obstacle ? { name, obstacle } : [])),
    stranded: plan.stranded,
    doubled: plan.doubled,
    unreadable,
    seen: fingerprintOfPlan(folder, plan),
  };
}
