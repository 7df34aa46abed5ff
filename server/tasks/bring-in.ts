// Puts messages from a transcript or a file among a canvas's turns: each once, in the order they were said.
import { LIMITS } from "../../protocol/base/limits.ts";
import { clip } from "../../protocol/base/text.ts";
import type { Edit } from "../../protocol/facts/choices.ts";
import type { Session, Stamp, Turn } from "../../protocol/facts/session.ts";
import { withWholeReply } from "../canvas/intake/reply-text.ts";
import { lastTurnNumber, refuseTooManyTurns } from "../canvas/intake/turn-text.ts";
import type { Exchange } from "../hosts/common/transcript.ts";
import { asFirstRead } from "./as-first-read.ts";
import { placesOf, type Place } from "./places.ts";
import { restored, withdrawn } from "./reconcile.ts";
import { asErasedIn } from "./without-erased.ts";

interface Options {
  /** The task whose own transcript this is. */
  task?: string;
  /** The exchanges are the whole conversation, so turns that they have branched away from were reverted. */
  withdrawsMissing?: boolean;
}

export function bringIn(read: Exchange[], { task, withdrawsMissing }: Options = {}): Edit {
  return (session, stamp) => {
    const said = asFirstRead(session, read, task);
    const exchanges = asErasedIn(session, said, task);
    const places = placesOf(said, session, task);
    refuseTooManyTurns(session.turns.length + places.filter((place) => place === undefined).length);
    const stored = [...session.turns];
    const turns: Turn[] = [];
    let [next, number] = [0, lastTurnNumber(session)];
    const keepUntil = (stops: (turn: Turn, index: number) => boolean): void => {
      for (let turn = stored[next]; turn && !stops(turn, next); turn = stored[++next])
        turns.push(turn);
    };
    for (const [index, place] of places.entries()) {
      const [known, { reply = "" } = {}] = [stored[place ?? -1], exchanges[index]];
      if (known && place !== undefined) stored[place] = withWholeReply(known, stamp, reply);
    }
    if (withdrawsMissing) followBranch(stored, places, stamp);

    const nextKnown = firstKnownFrom(places);
    for (const [index, exchange] of exchanges.entries()) {
      const place = places[index];
      if (place !== undefined) {
        keepUntil((_, at) => at > place);
        continue;
      }
      // Between its known neighbours, other tasks' turns are told from it by time.
      const isLater = (turn: Turn): boolean =>
        exchange.at === undefined ? !turn.messageId : turn.at > exchange.at;
      keepUntil((turn, at) => at >= (nextKnown[index] ?? Infinity) || isLater(turn));
      turns.push(broughtTurn(`t${++number}`, exchange, stamp, task));
    }
    keepUntil(() => false);
    const isSame =
      turns.length === session.turns.length &&
      turns.every((turn, index) => turn === session.turns[index]);
    return isSame ? session : { ...session, turns };
  };
}

/** How many of the exchanges the canvas lacks. */
export function countMissing(said: Exchange[], session: Session, task: string): number {
  return placesOf(asFirstRead(session, said, task), session, task).filter(
    (place) => place === undefined,
  ).length;
}

function firstKnownFrom(places: Place[]): Place[] {
  let known: Place;
  return places
    .toReversed()
    .map((place) => (known = place ?? known))
    .reverse();
}

/** Only if the conversation went on another way: an older export merely lacks the later turns. */
function followBranch(turns: Turn[], places: Place[], stamp: Stamp): void {
  const held = new Set(places);
  const lastShared = places.findLast((place) => place !== undefined) ?? -1;
  const goesOn = places.length > 0 && places.at(-1) === undefined;
  turns.forEach((turn, index) => {
    // A turn with a task came from a chat that opened the canvas, and not from this file.
    if (turn.messageId === undefined || turn.task !== undefined) return;
    if (held.has(index)) turns[index] = goesOn ? restored(turn, stamp) : turn;
    else if (index < lastShared || goesOn) turns[index] = withdrawn(turn, stamp);
  });
}

function broughtTurn(id: string, exchange: Exchange, stamp: Stamp, task: string | undefined): Turn {
  const turn: Turn = {
    id,
    revision: stamp.revision,
    at: exchange.at ?? stamp.at,
    userText: clip(exchange.userText, LIMITS.userTextCharacters),
    textSource: "host",
    hostTurnId: exchange.hostTurnId,
    task: task || undefined,
    messageId: exchange.id,
    picks: [],
    syncs: [],
  };
  return withWholeReply(turn, stamp, exchange.reply);
}
