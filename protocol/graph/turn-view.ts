import { isAwaiting, pickState } from "../facts/picks.ts";
import type { Range, Turn } from "../facts/session.ts";
import type { AiPick } from "../vocabulary.ts";
import type { Evidence, TurnView } from "./types.ts";

export function viewOf(turn: Turn, index: number): TurnView {
  const { id, at, userText, textSource, reply = "", replyCut = false, syncs } = turn;
  const { aiPick, manualPick, withdrawn, picked } = pickState(turn);
  return {
    id,
    number: index + 1,
    at,
    userText,
    textSource,
    reply,
    replyCut,
    aiPick,
    manualPick,
    withdrawn,
    picked,
    isBrought: turn.messageId !== undefined,
    erased: turn.erased ?? false,
    awaiting: isAwaiting(turn) && !withdrawn,
    assistantTakeaway: syncs.findLast((sync) => sync.assistantTakeaway)?.assistantTakeaway ?? "",
    summary: syncs.findLast((sync) => sync.summary)?.summary ?? "",
  };
}

/** The state that counts: the user's pick if there is one, else the AI's. */
export function stateOf({ manualPick, aiPick, withdrawn }: TurnView): AiPick {
  if (manualPick === null) return withdrawn ? "ignored" : aiPick;
  return manualPick ? "picked" : "ignored";
}

export function evidenceIn(turn: TurnView, [start, end]: Range, text = turn.userText): Evidence {
  return {
    turnId: turn.id,
    turnNumber: turn.number,
    start,
    end,
    quote: text.slice(start, end),
  };
}
