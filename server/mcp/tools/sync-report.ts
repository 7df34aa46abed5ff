// What a model is told of its own sync.
import { clip } from "../../../protocol/base/text.ts";
import { hasFallen } from "../../../protocol/base/vocabulary.ts";
import type { Operation } from "../../../protocol/facts/session.ts";
import { isStandingDecision } from "../../../protocol/graph/decisions.ts";
import { claimsWithIds, type Claim } from "../../../protocol/graph/graph.ts";
import { wholeOf } from "../../../protocol/graph/parts.ts";
import { printId } from "../../../protocol/operations/notes/notation.ts";
import type { Views } from "../../canvas/gate/views.ts";
import type { SyncOutcome } from "../../canvas/intake/turn-syncs.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { section } from "../../projection/fit.ts";
import { flagsIn, type Flag } from "../../projection/lines.ts";
import { partsFelledBy } from "./remind.ts";

const REPORT_LISTS = ["warnings", "reworded", "flags", "project", "listed"] as const;

export type SyncReport = Record<(typeof REPORT_LISTS)[number], string[]>;

const REPORTED_FLAGS = 5;
const REPORTED_LINES = 8;
const REPORTED_BYTES = 1_400;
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

/** For notes that came in a reply, and so had no answer of their own. */
export function reportLines(report: SyncReport): string[] {
  const lines = REPORT_LISTS.flatMap((list) => {
    const own =
      list === "listed" && report.listed.length > 0 ? [report.listed.join("; ")] : report[list];
    return section(`${list}:`, own, REPORTED_LINES, REPORTED_BYTES);
  });
  const mend = report.warnings.length > 0 ? " (mend each warning under its turn's `@id`)" : "";
  return lines.length > 0 ? [`Of your last notes${mend}:`, ...lines] : [];
}

export function notedBy({ added }: SyncOutcome, views: Views): Claim[] {
  const ids = added.flatMap((each) =>
    each.op === "upsert_claim" ? (views.claimIdOf(each.id) ?? []) : [],
  );
  return claimsWithIds(views.forModel, [...new Set(ids)]);
}

/** A list of parts for a design that was decided earlier counts only with words that adopt it. */
function unadoptedParts({ listed }: SyncOutcome, views: Views): string[] {
  const wholeIds = listed.flatMap(({ id }) => {
    const part = views.forUser.lookup.claims.get(id);
    const whole = part?.outcome === "open" && wholeOf(views.forUser, part);
    return whole && isStandingDecision(whole) ? printId(whole.id) : [];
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
