// Which of a canvas's turns holds each message: by its id, else by its host turn, else by its words.
import { addTo } from "../../../protocol/base/collections.ts";
import { pickState } from "../../../protocol/facts/picks.ts";
import type { Session, Turn } from "../../../protocol/facts/session.ts";
import { fits, hasMarks } from "../../canvas/erasure/marks.ts";
import { isOfTask, messagesOf } from "../../canvas/intake/turn-text.ts";
import { hostTurnOf, isTurn, type Exchange } from "../../hosts/common/transcript.ts";

/** A hook fires at most this long before or after the time that the transcript gives its message. */
export const HOOK_LAG_MS = 10_000;

export class Holders {
  private readonly turns = new Map<Exchange, Turn>();

  constructor(said: Exchange[], session: Session, task: string | undefined) {
    const byId = new Map<string | undefined, Exchange>(said.map((each) => [each.id, each]));
    const hostTurns = new Map<string | undefined, Exchange[]>();
    for (const exchange of said) addTo(hostTurns, hostTurnOf(exchange), exchange);

    const captured = new Map<Exchange[], Turn[]>();
    const unnamed: Turn[] = [];
    for (const turn of session.turns) {
      const named = turn.messageId === undefined ? undefined : byId.get(turn.messageId);
      if (named) this.turns.set(named, turn);
      if (!isOfTask(turn, task)) continue;
      const hostTurn = turn.hostTurnId === undefined ? undefined : hostTurns.get(turn.hostTurnId);
      if (hostTurn) addTo(captured, hostTurn, turn);
      else if (turn.messageId === undefined) unnamed.push(turn);
    }
    for (const [exchanges, turns] of captured) this.matchInHostTurn(turns, exchanges);
    if (unnamed.length > 0 && this.turns.size < said.length) this.matchUnnamed(unnamed, said);
  }

  get(exchange: Exchange): Turn | undefined {
    return this.turns.get(exchange);
  }

  private matchInHostTurn(turns: Turn[], exchanges: Exchange[]): void {
    const [first] = exchanges;
    const worded = (): Exchange[] => exchanges.filter(isTurn);
    // For a turn whose words are erased, or are another copy of a message, or were never delivered.
    const holdByOrder = (turn: Turn): void => {
      const wasDelivered = turn.erased || turn.via || turn.reply || turn.syncs.length > 0;
      const mayOpen =
        turn === turns[0] && first && (wasDelivered || first.isHosts || isTurn(first));
      if (turn.messageId || (mayOpen && this.hold(turn, [first])) || !wasDelivered) return;
      const before = turns[turns.indexOf(turn) - 1];
      this.hold(
        turn,
        worded().slice(worded().findLastIndex((each) => before && this.get(each) === before) + 1),
      );
    };
    const unmatched: Turn[] = [];
    for (const turn of turns)
      if (turn.erased || turns.length + exchanges.length === 2) holdByOrder(turn);
      else if (!this.holdByWords(turn, worded)) unmatched.push(turn);
    unmatched.forEach(holdByOrder);
  }

  /** The model's copy of a message has no id, and a fork's may have lost it. */
  private matchUnnamed(turns: Turn[], said: Exchange[]): void {
    const newestFirst = said.toReversed();
    const byWords = new Map<string, Exchange[]>();
    for (const each of newestFirst) if (!this.get(each)) addTo(byWords, each.userText.trim(), each);
    for (const turn of turns.toReversed()) {
      const { erased, appends, userText } = turn;
      // Most are another conversation's.
      if (!erased && !appends && !byWords.has(userText.trim()) && !hasMarks(userText)) continue;
      const atItsTime = (): Exchange[] => [messageAtTimeOf(turn, said) ?? []].flat();
      const candidatesFor = (text: string): Exchange[] =>
        (hasMarks(text)
          ? [...atItsTime(), ...newestFirst]
          : (byWords.get(text.trim()) ?? [])
        ).filter((each) => !haveIds(turn, each));
      if (turn.erased) this.hold(turn, atItsTime());
      else if (!pickState(turn).withdrawn) this.holdByWords(turn, candidatesFor);
    }
  }

  /** Returns whether any of the turn's messages was found. */
  private holdByWords(turn: Turn, candidatesFor: (text: string) => Exchange[]): boolean {
    return messagesOf(turn)
      .slice(turn.messageId === undefined ? 0 : 1)
      .map(({ text }) => this.hold(turn, candidatesFor(text), (each) => isSameMessage(text, each)))
      .includes(true);
  }

  /** Takes the first that is free. What was said in a dialog is never taken for a prompt. */
  private hold(turn: Turn, candidates: Exchange[], isIt?: (each: Exchange) => boolean): boolean {
    const found = candidates.find(
      (each) =>
        !this.turns.has(each) &&
        (turn.via ? turn.via === each.via : each.callId === undefined) &&
        (isIt?.(each) ?? true),
    );
    if (found) this.turns.set(found, turn);
    return found !== undefined;
  }
}

export function isSameMessage(
  stored: string,
  said: Pick<Exchange, "userText" | "unmasked">,
): boolean {
  const { userText, unmasked = userText } = said;
  return hasMarks(stored) ? fits(stored, unmasked) : stored.trim() === unmasked.trim();
}

/**
 * An erased turn has only its time left to be known by: a hash of a short message would give it away.
 * A hook stores a message as it is sent, and the model at any time before the next.
 */
export function messageAtTimeOf(turn: Turn, exchanges: Exchange[]): Exchange | undefined {
  const said = exchanges.filter(isTurn);
  const lagOf = ({ at }: Exchange): number => Date.parse(turn.at) - Date.parse(at ?? "");
  const message =
    turn.textSource === "model"
      ? said.findLast((each) => lagOf(each) >= 0)
      : said
          .filter((each) => Math.abs(lagOf(each)) <= HOOK_LAG_MS)
          .sort((one, other) => Math.abs(lagOf(one)) - Math.abs(lagOf(other)))[0];
  return message && haveIds(turn, message) ? undefined : message;
}

/** Where both have an id, the ids have the say. */
function haveIds(turn: Turn, exchange: Exchange): boolean {
  return turn.hostTurnId !== undefined && exchange.hostTurnId !== undefined;
}
