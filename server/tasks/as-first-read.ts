// An earlier release drew some borders between turns elsewhere. A canvas keeps its own, or a reply
// would be stored twice, and an erased one would come back under another turn.
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { hasMarks } from "../canvas/erasure/marks.ts";
import { BETWEEN_MESSAGES, isOfTask } from "../canvas/intake/turn-text.ts";
import type { Exchange } from "../hosts/common/transcript.ts";
import { placesOf } from "./places.ts";

export function asFirstRead(session: Session, said: Exchange[], task?: string): Exchange[] {
  const places = placesOf(said, session, task);
  const held = new Set(places);
  const lastRead = places.findLastIndex((place) => session.turns[place ?? -1]?.messageId);
  let host: { turn: Turn; exchange: Exchange } | undefined;
  return said.flatMap((exchange, index) => {
    const place = places[index];
    const turn = session.turns[place ?? -1];
    if (!turn || place === undefined)
      return host && isWithin(host.turn, host.exchange, exchange, index < lastRead) ? [] : exchange;
    const isFirst = host?.turn !== turn;
    host = { turn, exchange };
    const next = held.has(place + 1) ? undefined : session.turns[place + 1];
    if (!next || !isOfTask(next, task) || !mayHaveEndOf(next, exchange)) return exchange;
    return { ...exchange, reply: isFirst ? (turn.reply ?? "") : "" };
  });
}

function hasLostWords({ erased, reply = "" }: Turn): boolean {
  return erased === true || hasMarks(reply);
}

/** Whether `turn` was stored with the reply to `later`, which was then not taken for a message. */
function isWithin(turn: Turn, own: Exchange, later: Exchange, isInGap: boolean): boolean {
  if (turn.messageId === undefined) return false;
  if (hasLostWords(turn))
    return isInGap || (own.hostTurnId !== undefined && own.hostTurnId === later.hostTurnId);
  const { reply = "" } = turn;
  return later.reply !== "" && !own.reply.includes(reply) && reply.endsWith(later.reply);
}

/** `turn` is no message of the transcript's, so its reply now counts to the exchange before it. */
function mayHaveEndOf(turn: Turn, { reply }: Exchange): boolean {
  return hasLostWords(turn) || (!!turn.reply && reply.includes(BETWEEN_MESSAGES + turn.reply));
}
