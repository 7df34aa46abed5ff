// Divides a conversation as a canvas has it, or would.
import type { Session, Turn } from "../../../protocol/facts/session.ts";
import { align, hasMarks } from "../../canvas/erasure/marks.ts";
import { BETWEEN_MESSAGES } from "../../canvas/intake/turn-text.ts";
import { hostTurnOf, isTurn, type Exchange } from "../../hosts/common/transcript.ts";
import { Holders } from "./holders.ts";

/** The exchanges of one turn: a message, those that steered it, and those with no words after it. */
export interface Run {
  /** Undefined if the canvas lacks it. */
  turn?: Turn;
  exchanges: [Exchange, ...Exchange[]];
}

/** With `isLive`, a steering message joins a new turn too, as it would by the hooks. */
export function runsOf(said: Exchange[], session: Session, task?: string, isLive = false): Run[] {
  const holders = new Holders(said, session, task);
  const lastBrought = said.findLastIndex((each) => holders.get(each)?.messageId);
  const runs = new Map<Turn | Exchange, Run>();
  let last: Run | undefined;
  for (const [index, exchange] of said.entries()) {
    const turn = holders.get(exchange);
    const joins = (run: Run): boolean =>
      !isTurn(exchange) ||
      steers(run, exchange, isLive) ||
      wasErasedWith(run, exchange, index < lastBrought);
    last = turn ? runs.get(turn) : last && joins(last) ? last : undefined;
    if (last) last.exchanges.push(exchange);
    else runs.set(turn ?? exchange, (last = { turn, exchanges: [exchange] }));
  }
  return [...runs.values()];
}

function steers({ turn, exchanges: [first] }: Run, later: Exchange, isLive: boolean): boolean {
  return (
    hostTurnOf(first) === hostTurnOf(later) &&
    !(turn ?? first).via &&
    !later.via &&
    (turn ? turn.messageId === undefined : isLive && isTurn(first))
  );
}

/** A canvas may have had the reply to `later` in this turn, so what it lost there must not come back as a new one. */
function wasErasedWith({ turn, exchanges }: Run, later: Exchange, isInGap: boolean): boolean {
  if (!turn?.erased && !hasMarks(turn?.reply ?? "")) return false;
  if (turn?.heldUntil && later.at && later.at > turn.heldUntil) return false;
  const isNext =
    hostTurnOf(exchanges[0]) === hostTurnOf(later) ||
    (turn?.messageId !== undefined && (isInGap || later.hadContext === true));
  return isNext && (turn?.erased ?? !align(turn?.reply ?? "", replyOf(exchanges)));
}

export function replyOf(exchanges: Exchange[]): string {
  if (exchanges.length === 1) return exchanges[0]?.reply ?? "";
  return exchanges.flatMap(({ reply }) => reply || []).join(BETWEEN_MESSAGES);
}
