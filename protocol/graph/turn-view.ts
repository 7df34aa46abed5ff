import { pickState } from "../facts/picks.ts";
import type { Turn } from "../facts/session.ts";
import type { AiPick } from "../vocabulary.ts";
import type { TurnView } from "./types.ts";

// Turns are immutable, so an unchanged turn keeps its view and the page skips it.
const views = new WeakMap<Turn, TurnView>();

export function viewOf(turn: Turn, index: number): TurnView {
  let view = views.get(turn);
  if (view?.number !== index + 1) {
    const { id, userText, textSource, syncs } = turn;
    view = {
      id,
      number: index + 1,
      userText,
      textSource,
      ...pickState(turn),
      awaiting: !turn.picks.some(({ by }) => by === "ai"),
      assistantTakeaway: syncs.findLast((sync) => sync.assistantTakeaway)?.assistantTakeaway ?? "",
      summary: syncs.findLast((sync) => sync.summary)?.summary ?? "",
    };
    views.set(turn, view);
  }
  return view;
}

/** The state that counts: the user's pick if there is one, else the AI's. */
export function stateOf({ manualPick, aiPick }: TurnView): AiPick {
  if (manualPick === null) return aiPick;
  return manualPick ? "picked" : "ignored";
}
