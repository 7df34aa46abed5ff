import { pickState } from "../../protocol/facts/picks.ts";
import type { Stamp, Turn } from "../../protocol/facts/session.ts";

/** The user reverted its message in the chat. Returns the same turn if that changes nothing. */
export function withdrawn(turn: Turn, stamp: Stamp): Turn {
  return turn.erased || pickState(turn).withdrawn
    ? turn
    : { ...turn, picks: [...turn.picks, { ...stamp, by: "host", withdrawn: true }] };
}
