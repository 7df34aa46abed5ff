import type { AiPick } from "../vocabulary.ts";
import type { Turn } from "./session.ts";

export interface PickState {
  aiPick: AiPick;
  manualPick: boolean | null;
  picked: boolean;
}

/** The user outranks the model. A turn that nobody has judged yet is a candidate. */
export function pickState(turn: Turn, atRevision = Infinity): PickState {
  let aiPick: AiPick = "candidate";
  let manualPick: boolean | null = null;
  for (const change of turn.picks) {
    if (change.revision > atRevision) break;
    if (change.by === "ai") aiPick = change.pick;
    else manualPick = change.picked;
  }
  return { aiPick, manualPick, picked: manualPick ?? aiPick === "picked" };
}

/** Captured, and not yet judged by the model. */
export function isAwaiting({ picks }: Turn): boolean {
  return !picks.some(({ by }) => by === "ai");
}
