// The turns that a hook captured, and that the transcript shows were blocked or were no person's.
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { withoutErasedKeys } from "../canvas/erasure/kept-out.ts";
import type { Disowned, Transcript } from "../hosts/common/transcript.ts";
import { typedWords } from "../hosts/common/typed-words.ts";

/** Erasing cannot be undone, so a turn that the transcript merely lacks is not among them. */
export function disownedTurns(
  session: Session,
  { disowned = [], exchanges, revertedTurnIds }: Transcript,
  task: string,
): Turn[] {
  if (disowned.length === 0) return [];
  const saidIds = new Set(exchanges.map(({ hostTurnId }) => hostTurnId));
  const own = session.turns.filter((turn) => turn.task === task && turn.textSource === "host");
  const isNamedBy = (turn: Turn, { hostTurnId, text, at }: Disowned): boolean =>
    (hostTurnId === undefined || hostTurnId === turn.hostTurnId) &&
    // The same words may be sent again, and pass.
    (at === undefined || turn === nearestTo(at, own)) &&
    (text === undefined ||
      withoutErasedKeys(session, typedWords(text).words).trim() === turn.userText.trim());
  return own.filter(
    (turn) =>
      turn.hostTurnId !== undefined &&
      !turn.erased &&
      !saidIds.has(turn.hostTurnId) &&
      !revertedTurnIds.has(turn.hostTurnId) &&
      disowned.some((prompt) => isNamedBy(turn, prompt)),
  );
}

function nearestTo(at: string, turns: Turn[]): Turn | undefined {
  const gapOf = (turn: Turn): number => Math.abs(Date.parse(turn.at) - Date.parse(at));
  return turns.toSorted((one, other) => gapOf(one) - gapOf(other))[0];
}
