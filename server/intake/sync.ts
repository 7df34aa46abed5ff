import { findTurn, setTitle, turnWithId, withTurn } from "../../protocol/facts/choices.ts";
import type { Operation, Session, Stamp, Turn } from "../../protocol/facts/session.ts";
import type { Ledger } from "../../protocol/ledger/ledger.ts";
import { TurnIntake } from "../../protocol/operations/turn-intake.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import type { Canvas } from "../store/canvas.ts";
import { withAiPick } from "./ai-pick.ts";
import { settleCandidates } from "./candidates.ts";
import { judgeOperations } from "./judge.ts";
import { readSyncCall, type SyncCall } from "./sync-call.ts";
import { isOfTask, newTurn, turnOfHost, withModelText, type Origin } from "./turn-text.ts";

export interface SyncOutcome {
  session: Session;
  turnId: string;
  added: Operation[];
  warnings: string[];
  reworded: string[];
}

/** The one way a model's judgement of a turn reaches a canvas. */
export async function syncTurn(
  canvas: Canvas,
  args: Record<string, unknown>,
  origin: Origin = {},
): Promise<SyncOutcome> {
  const call = readSyncCall(args);
  return canvas.transact((session, stamp, ledger) =>
    applySync(session, stamp, ledger, call, origin),
  );
}

export function applySync(
  session: Session,
  stamp: Stamp,
  ledger: Ledger,
  call: SyncCall,
  origin: Origin = {},
): SyncOutcome {
  const warnings = [...call.warnings];
  const stored = turnToAmend(session, call, origin, warnings);
  const sameCall = stored?.syncs.findLast(({ digest }) => digest === call.digest);
  const worded =
    sameCall && stored ? stored : withText(session, stamp, stored, call.userText, origin);
  const turn = withAiPick(worded, stamp, call.aiPick, ledger.follow(session), warnings);

  let next = withTurn(session, turn);
  if (!sameCall) {
    if (call.title !== undefined) next = setTitle(call.title, turn.id)(next, stamp);
    next = settleCandidates(next, stamp, call.candidateUpdates, warnings);
  }

  const intake = new TurnIntake(ledger.follow(next), turn.id);
  const reworded: string[] = [];
  // What was skipped before may apply now; what applied must not apply twice.
  const applied = new Set(sameCall && ledger.operationsOf(intake.turn).map(fingerprintOf));
  const slips = judgeOperations(
    sameCall && !sameCall.warned ? [] : call.operations,
    intake,
    (operation) => {
      if (sameCall && applied.has(fingerprintOf(operation))) return;
      reworded.push(...rewordingBy(operation, ledger));
      intake.add(operation);
    },
  );

  const { added } = intake;
  const outcome = { turnId: turn.id, added, warnings: [...warnings, ...slips], reworded };
  const hasNewRemarks = !sameCall && Object.values(call.remarks).some(Boolean);
  if (next === session && added.length === 0 && !hasNewRemarks) return { ...outcome, session };
  const warned = slips.length > 0 || undefined;
  const sync = { ...stamp, digest: call.digest, warned, operations: added, ...call.remarks };
  const latest = findTurn(next, turn.id);
  return { ...outcome, session: withTurn(next, { ...latest, syncs: [...turn.syncs, sync] }) };
}

/** The stored turn that this call is about, unless it brings a new one. */
function turnToAmend(
  session: Session,
  call: SyncCall,
  origin: Origin,
  warnings: string[],
): Turn | undefined {
  if (call.turnId !== undefined) {
    const named = turnWithId(session, call.turnId);
    if (named) return named;
    warnings.push(
      `turnId "${call.turnId}" ignored: no turn has it. Leave it out for the current turn.`,
    );
  }
  if (origin.hostTurnId !== undefined) return turnOfHost(session, origin);
  const last = session.turns.findLast((turn) => isOfTask(turn, origin.task));
  // A user may well say "Yeah." twice, but a model does not send the same operations twice by chance.
  const isRetry = call.operations.length > 0 && last?.syncs.at(-1)?.digest === call.digest;
  const awaitsThisSync =
    last?.syncs.length === 0 && (call.userText ?? last.userText) === last.userText;
  return isRetry || awaitsThisSync ? last : undefined;
}

function withText(
  session: Session,
  stamp: Stamp,
  stored: Turn | undefined,
  userText: string | undefined,
  origin: Origin,
): Turn {
  if (stored) return userText === undefined ? stored : withModelText(stored, stamp, userText);
  if (userText !== undefined) return newTurn(session, stamp, userText, "model", origin);
  throw new CanvasError(
    "bad_request",
    "userText is missing, and the host did not capture this turn. Send the call again with the user's message, verbatim.",
  );
}

/** What an operation says, without what depends on the state that it was judged in. */
function fingerprintOf(operation: Operation): string {
  const circumstances = [
    "rewords",
    "alias",
    "keepsType",
    "borrowed" in operation && operation.borrowed && "text",
  ];
  return JSON.stringify(
    Object.entries(operation)
      .filter(([field, value]) => value !== undefined && !circumstances.includes(field))
      .sort(),
  );
}

/** Only a wording that the model can read anyway is told back to it. */
function rewordingBy(operation: Operation, { claims, marks }: Ledger): string[] {
  if (operation.op !== "upsert_claim" || !operation.rewords || marks.isHidden(operation.id))
    return [];
  const before = claims.find(operation.id)?.text;
  return before === undefined ? [] : [`${operation.id}: "${before}" → "${operation.text}"`];
}
