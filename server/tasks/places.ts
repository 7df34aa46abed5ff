// Which of a canvas's turns holds each message of a transcript or a file.
import { addTo } from "../../protocol/base/collections.ts";
import { pickState } from "../../protocol/facts/picks.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { fits, hasMarks } from "../canvas/erasure/marks.ts";
import { isOfTask } from "../canvas/intake/turn-text.ts";
import type { Exchange } from "../hosts/common/transcript.ts";

/** An index into the canvas's turns, or undefined if it lacks the message. */
export type Place = number | undefined;

/** A hook fires at most this long before or after the time that the transcript gives its message. */
const HOOK_LAG_MS = 10_000;

export function placesOf(said: Exchange[], session: Session, task: string | undefined): Place[] {
  const byMessage = new Map<string, number>();
  const byHostTurn = new Map<string | undefined, number>();
  const byText = new Map<string, number[]>();
  const hostTurnIds = new Set(said.map(({ hostTurnId }) => hostTurnId));
  session.turns.forEach((turn, index) => {
    const { messageId, hostTurnId } = turn;
    if (messageId !== undefined) byMessage.set(messageId, index);
    else if (!isOfTask(turn, task)) return;
    else if (hostTurnId !== undefined && hostTurnIds.has(hostTurnId))
      byHostTurn.set(hostTurnId, index);
    // The model's copy of a message has no id, and a fork's may have lost it.
    else if (turn.erased) {
      const message = messageAtTimeOf(turn, said);
      if (message?.hostTurnId !== undefined) byHostTurn.set(message.hostTurnId, index);
      else if (message) byMessage.set(message.id, index);
    } else if (pickState(turn).withdrawn) return;
    else if (hasMarks(turn.userText)) {
      const message = [messageAtTimeOf(turn, said), ...said.toReversed()].find(
        (each) => each && !byMessage.has(each.id) && fits(turn.userText, each.userText),
      );
      if (message) byMessage.set(message.id, index);
    } else addTo(byText, turn.userText.trim(), index);
  });
  return said
    .toReversed()
    .map(
      ({ id, hostTurnId, userText }) =>
        byMessage.get(id) ?? byHostTurn.get(hostTurnId) ?? byText.get(userText.trim())?.pop(),
    )
    .reverse();
}

/**
 * An erased turn has only its time left to be known by: a hash of a short message would give it away.
 * A hook stores a message as it is sent, and the model at any time before the next.
 */
export function messageAtTimeOf(turn: Turn, said: Exchange[]): Exchange | undefined {
  const lagOf = ({ at }: Exchange): number => Date.parse(turn.at) - Date.parse(at ?? "");
  const message =
    turn.textSource === "model"
      ? said.findLast((each) => lagOf(each) >= 0)
      : said
          .filter((each) => Math.abs(lagOf(each)) <= HOOK_LAG_MS)
          .sort((one, other) => Math.abs(lagOf(one)) - Math.abs(lagOf(other)))[0];
  // Where both have an id, the ids have the say.
  return turn.hostTurnId === undefined || message?.hostTurnId === undefined ? message : undefined;
}
