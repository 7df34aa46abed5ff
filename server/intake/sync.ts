import { setTitle, turnWithId, withTurn } from "../../protocol/facts/choices.ts";
import { pickState } from "../../protocol/facts/picks.ts";
import type { Operation, Session, Stamp, Turn } from "../../protocol/facts/session.ts";
import type { AiPick } from "../../protocol/vocabulary.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import type { Canvas } from "../store/canvas.ts";
import { settleCandidates } from "./candidates.ts";
import { judgeOperations } from "./judge.ts";
import { Registry } from "./registry.ts";
import { readSyncCall, type SyncCall } from "./sync-call.ts";
import { TurnIntake } from "./turn-intake.ts";
import { newTurn, turnOfHost, withModelText } from "./turn-text.ts";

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
  hostTurnId?: string,
): Promise<SyncOutcome> {
  const call = readSyncCall(args);
  return canvas.transact((session, stamp) => applySync(session, stamp, call, hostTurnId));
}

export function applySync(
  session: Session,
  stamp: Stamp,
  call: SyncCall,
  hostTurnId?: string,
): SyncOutcome {
  const warnings = [...call.warnings];
  const stored = turnToAmend(session, call, hostTurnId, warnings);
  const isRepeat = stored?.syncs.some(({ digest }) => digest === call.digest) ?? false;
  const turn = withAiPick(
    withText(session, stamp, stored, call.userText, hostTurnId),
    stamp,
    call.aiPick,
  );
  const named = call.title === undefined ? session : setTitle(call.title, turn.id)(session, stamp);
  const settled = isRepeat
    ? session
    : settleCandidates(named, stamp, call.candidateUpdates, warnings);

  const number = stored ? session.turns.lastIndexOf(stored) + 1 : session.turns.length + 1;
  const storedOperations = turn.syncs.flatMap(({ operations }) => operations);
  const registry = Registry.take(settled);
  const source = { id: turn.id, number, userText: turn.userText };
  const intake = new TurnIntake(registry, source, pickState(turn).picked, storedOperations);
  warnings.push(...judgeOperations(call.operations, intake));

  const { added, reworded } = intake;
  const hasNewNotes = !isRepeat && Object.values(call.notes).some(Boolean);
  const isUnchanged = turn === stored && settled === session && added.length === 0 && !hasNewNotes;
  if (isUnchanged) return { session, turnId: turn.id, added, warnings, reworded };

  const sync = { ...stamp, digest: call.digest, operations: added, ...call.notes };
  const next = withTurn(settled, { ...turn, syncs: [...turn.syncs, sync] });
  if (number === next.turns.length && storedOperations.length === 0) registry.keepFor(next);
  return { session: next, turnId: turn.id, added, warnings, reworded };
}

/** The stored turn that this call is about, unless it brings a new one. */
function turnToAmend(
  session: Session,
  call: SyncCall,
  hostTurnId: string | undefined,
  warnings: string[],
): Turn | undefined {
  if (call.turnId !== undefined) {
    const named = turnWithId(session, call.turnId);
    if (named) return named;
    warnings.push(
      `turnId "${call.turnId}" ignored: no turn has it. Leave it out for the current turn.`,
    );
  }
  if (hostTurnId !== undefined) return turnOfHost(session, hostTurnId);
  const last = session.turns.at(-1);
  // A user may well say "Yeah." twice, but a model does not send the same operations twice by chance.
  const isRetry = call.operations.length > 0 && last?.syncs.at(-1)?.digest === call.digest;
  const awaitsThisSync =
    last?.syncs.length === 0 && (call.userText ?? last.userText) === last.userText;
  return isRetry || awaitsThisSync ? last : undefined;
}

function withText(
  session: Session,
  stamp: Stamp,
  stored?: Turn,
  userText?: string,
  hostTurnId?: string,
): Turn {
  if (stored) return userText === undefined ? stored : withModelText(stored, stamp, userText);
  if (userText !== undefined)
    return newTurn(session, stamp, userText, { textSource: "model", hostTurnId });
  throw new CanvasError(
    "bad_request",
    "userText is missing, and the host did not capture this turn. Send the call again with the user's message, verbatim.",
  );
}

function withAiPick(turn: Turn, stamp: Stamp, sent: AiPick | undefined): Turn {
  const earlier = turn.picks.findLast((change) => change.by === "ai")?.pick;
  const pick = sent ?? earlier ?? "picked";
  return pick === earlier
    ? turn
    : { ...turn, picks: [...turn.picks, { ...stamp, by: "ai", pick }] };
}
