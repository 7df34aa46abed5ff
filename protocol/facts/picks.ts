import type { AiPick } from "../base/vocabulary.ts";
import type { Session, Turn } from "./session.ts";

export interface PickState {
  aiPick: AiPick;
  manualPick: boolean | null;
  /** The user reverted the message in the chat. */
  withdrawn: boolean;
  picked: boolean;
}

/** The user outranks the model. A turn that nobody has judged yet is a candidate. */
export function pickState(turn: Pick<Turn, "picks" | "erased">, atRevision = Infinity): PickState {
  if (turn.erased) return { aiPick: "ignored", manualPick: false, withdrawn: false, picked: false };
  let aiPick: AiPick = "candidate";
  let manualPick: boolean | null = null;
  let withdrawn = false;
  for (const change of turn.picks) {
    if (change.revision > atRevision) break;
    if (change.by === "ai") aiPick = change.pick;
    else if (change.by === "user") manualPick = change.picked;
    else if (!change.withdrawn) withdrawn = false;
    // Reverting is the user's act too, so it overrules an earlier pick of theirs.
    else [withdrawn, manualPick] = [true, manualPick === false ? false : null];
  }
  return {
    aiPick,
    manualPick,
    withdrawn,
    picked: manualPick ?? (aiPick === "picked" && !withdrawn),
  };
}

/** Out by the user's doing, and not merely set aside by the model. */
export function isTakenOut({ manualPick, withdrawn }: PickState): boolean {
  return !(manualPick ?? !withdrawn);
}

/** Captured, and not yet judged by the model. */
export function isAwaiting({ picks, erased }: Turn): boolean {
  return !erased && !picks.some(({ by }) => by === "ai");
}

/** How many turns were brought in, and still wait for a model to map them. */
export function unmappedCount({ turns }: Session): number {
  return turns.filter((turn) => turn.messageId && isAwaiting(turn) && !isTakenOut(pickState(turn)))
    .length;
}
