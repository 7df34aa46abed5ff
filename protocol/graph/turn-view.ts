import { isAwaiting, pickState } from "../facts/picks.ts";
import type { Range, Turn } from "../facts/session.ts";
import type { AiPick } from "../vocabulary.ts";
import type { Evidence, TurnView } from "./types.ts";

export function viewOf(turn: Turn, index: number): TurnView {
  const { id, userText, textSource, syncs } = turn;
  const { aiPick, manualPick, picked } = pickState(turn);
  return {
    id,
    number: index + 1,
    userText,
    textSource,
    aiPick,
    manualPick,
    picked,
    awaiting: isAwaiting(turn),
    assistantTakeaway: syncs.findLast((sync) => sync.assistantTakeaway)?.assistantTakeaway ?? "",
    summary: syncs.findLast((sync) => sync.summary)?.summary ?? "",
  };
}

/** The state that counts: the user's pick if there is one, else the AI's. */
export function stateOf({ manualPick, aiPick }: TurnView): AiPick {
  if (manualPick === null) return aiPick;
  return manualPick ? "picked" : "ignored";
}

export function evidenceIn(turn: TurnView, [start, end]: Range): Evidence {
  return {
    turnId: turn.id,
    turnNumber: turn.number,
    start,
    end,
    quote: turn.userText.slice(start, end),
  };
}
