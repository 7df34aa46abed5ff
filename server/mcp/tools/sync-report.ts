// What a model is told of its own sync.
import { clip } from "../../../protocol/base/text.ts";
import { hasFallen } from "../../../protocol/base/vocabulary.ts";
import type { Operation } from "../../../protocol/facts/session.ts";
import { isDecision } from "../../../protocol/graph/decisions.ts";
import { wholeOf } from "../../../protocol/graph/parts.ts";
import { printId } from "../../../protocol/operations/notes/notation.ts";
import type { Views } from "../../canvas/gate/views.ts";
import type { SyncOutcome } from "../../canvas/intake/turn-syncs.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { flagsIn, type Flag } from "../../projection/lines.ts";
import { partsFelledBy } from "./remind.ts";

const REPORT_LISTS = ["warnings", "reworded", "flags", "project", "listed"] as const;

export type SyncReport = Record<(typeof REPORT_LISTS)[number], string[]>;

const REPORTED_FLAGS = 5;
/** Enough for the model to know an item of its own list. */
const LISTED_CHARACTERS = 24;

/** The project must have been followed since the sync. */
export async function reportOn(
  outcome: SyncOutcome,
  views: Views,
  workspace: Workspace,
): Promise<SyncReport> {
  return {
    warnings: [...outcome.warnings, ...unadoptedParts(outcome, views)],
    reworded: outcome.reworded.flatMap((line) => views.gate.prose(line) ?? []),
    flags: flagsTouchedBy(outcome, views).map(({ line }) => line),
    project: await partsFelledBy(outcome.added, views.forModel, workspace),
    listed: outcome.listed.map(
      ({ id, text }) => `${id} ${clip(views.gate.prose(text) ?? "", LISTED_CHARACTERS)}`,
    ),
  };
}

/** One reply for them all. It always has `warnings`, and another list only if that holds anything. */
export function joined(reports: Partial<SyncReport>[]): Partial<SyncReport> {
  return Object.fromEntries(
    REPORT_LISTS.map((list) => [list, reports.flatMap((each) => each[list] ?? [])] as const).filter(
      ([list, lines]) => list === "warnings" || lines.length > 0,
    ),
  );
}

/** A list of parts for a design that was decided earlier counts only with words that adopt it. */
function unadoptedParts({ listed }: SyncOutcome, views: Views): string[] {
  const wholeIds = listed.flatMap(({ id }) => {
    const part = views.forUser.lookup.claims.get(id);
    const whole = part?.outcome === "open" && wholeOf(views.forUser, part);
    return whole && isDecision(whole) && !hasFallen(whole) ? printId(whole.id) : [];
  });
  return [...new Set(wholeIds)].map(
    (id) => `The parts of ${id} are only offered. If the user adopted them, add \`${id} | quote\`.`,
  );
}

/** The model never rereads its own sync, so this reply is where it learns of the flags that it just touched. */
function flagsTouchedBy({ added }: SyncOutcome, views: Views): Flag[] {
  const changedIds = added
    .flatMap((operation) => changedClaimId(operation) ?? [])
    .map((id) => views.claimIdOf(id));
  if (changedIds.length === 0) return [];
  return flagsIn(views.forUser)
    .filter(({ claimIds }) => claimIds.some((id) => changedIds.includes(id)))
    .slice(0, REPORTED_FLAGS);
}

/** A claim that falls may shake others, and one that is corrected may no longer conflict. */
function changedClaimId(operation: Operation): string | undefined {
  if (operation.op === "upsert_claim" && operation.rewords) return operation.id;
  if (operation.op === "set_status" && hasFallen(operation)) return operation.claimId;
  return operation.op === "link" && operation.type === "supersedes" ? operation.toId : undefined;
}
