import { isRecording } from "../../../protocol/facts/choices.ts";
import type { Operation } from "../../../protocol/facts/session.ts";
import { graphOf } from "../../../protocol/graph/derive.ts";
import { CanvasError, parseOrRefuse } from "../../../protocol/wire/errors.ts";
import { syncTurn, type SyncOutcome } from "../../intake/sync.ts";
import { tidyFields } from "../../intake/tidy-fields.ts";
import { flagsIn } from "../../projection/lines.ts";
import type { Task } from "../task.ts";
import { placeSchema } from "../tools.ts";
import { PAUSED } from "../wording.ts";
import { captureHeldMessages } from "./held-messages.ts";

const REPORTED_FLAGS = 5;

export async function handleSync(
  args: Record<string, unknown>,
  task: Task,
): Promise<Record<string, unknown>> {
  const canvas = task.canvas(parseOrRefuse(placeSchema, tidyFields(args)));
  if (!isRecording(canvas.read(), task.key))
    throw new CanvasError("not_recording", `Nothing was saved. ${PAUSED}`);
  await captureHeldMessages(canvas, task, task.host.turnId);
  const outcome = await syncTurn(canvas, args, task.host.turnId);
  const { session, turnId, warnings, reworded } = outcome;
  const flags = flagsTouchedBy(outcome);
  return {
    revision: session.revision,
    turnId,
    warnings,
    ...(reworded.length > 0 && { reworded }),
    ...(flags.length > 0 && { flags }),
  };
}

/** The model never rereads its own sync, so this reply is where it learns of the flags that it just touched. */
function flagsTouchedBy({ session, added }: SyncOutcome): string[] {
  const changedIds = added.flatMap((operation) => changedClaimId(operation) ?? []);
  if (changedIds.length === 0) return [];
  return flagsIn(graphOf(session))
    .filter(({ claimIds }) => claimIds.some((id) => changedIds.includes(id)))
    .slice(0, REPORTED_FLAGS)
    .map(({ line }) => line);
}

/** A claim that falls may shake others, and one that is corrected may no longer conflict. */
function changedClaimId(operation: Operation): string | undefined {
  if (operation.op === "upsert_claim" && operation.rewords) return operation.id;
  if (operation.op === "set_status" && operation.status === "retracted") return operation.claimId;
  return operation.op === "link" && operation.type === "supersedes" ? operation.toId : undefined;
}
