// Brings a canvas up to what a task's transcript says: missing words, replies, and reverted messages.
import { LIMITS } from "../../protocol/base/limits.ts";
import { isLongerThan } from "../../protocol/base/text.ts";
import { withTurn, type Edit } from "../../protocol/facts/choices.ts";
import { pickState } from "../../protocol/facts/picks.ts";
import type { Session, Stamp, Turn } from "../../protocol/facts/session.ts";
import { withWholeReply } from "../canvas/intake/reply-text.ts";
import {
  BETWEEN_MESSAGES,
  isOfTask,
  newTurn,
  withAnswer,
  withHostText,
} from "../canvas/intake/turn-text.ts";
import type { Exchange, Transcript } from "../hosts/common/transcript.ts";
import type { Since } from "../store/side-files.ts";
import { asFirstRead } from "./as-first-read.ts";
import { asErasedIn } from "./without-erased.ts";

/** All that was said in one turn of the host's, in which the user may have sent several messages. */
type HostTurn = Exchange & { hostTurnId: string; answers: string[] };

interface Reach {
  task: string;
  /** Undefined while recording is stopped. */
  since?: Since;
  /** The host turn under way, whose reply is not whole yet. */
  runningId?: string;
  /** Whether a message that the canvas lacks is to be added. */
  adds: (hostTurnId: string) => boolean;
}

export function hostTurnsOf(exchanges: Exchange[]): HostTurn[] {
  const turns: HostTurn[] = [];
  for (const exchange of exchanges) {
    const { hostTurnId = exchange.id, userText, reply } = exchange;
    const answers = exchange.isFromDialog ? [userText] : [];
    const last = turns.at(-1);
    if (last?.hostTurnId !== hostTurnId) {
      turns.push({ ...exchange, hostTurnId, answers });
      continue;
    }
    last.answers.push(...answers);
    last.userText += BETWEEN_MESSAGES + userText;
    last.reply = [last.reply, reply].filter(Boolean).join(BETWEEN_MESSAGES);
  }
  return turns;
}

export function reconcile(transcript: Transcript, reach: Reach): Edit {
  return (before, stamp) => {
    const { task, runningId, adds } = reach;
    const { exchanges } = transcript;
    const read = before.erasedAt === undefined ? exchanges : asFirstRead(before, exchanges, task);
    const said = recordedPart(hostTurnsOf(asErasedIn(before, read, task)), reach);
    let session = withWithdrawals(before, stamp, transcript.revertedTurnIds, task);
    const stored = new Map<string | undefined, Turn>();
    for (const turn of session.turns) if (isOfTask(turn, task)) stored.set(turn.hostTurnId, turn);
    const lastStored = said.findLastIndex(({ hostTurnId }) => stored.has(hostTurnId));

    for (const [index, hostTurn] of said.entries()) {
      const known = stored.get(hostTurn.hostTurnId);
      const mayAdd = index >= lastStored && adds(hostTurn.hostTurnId);
      const { hostTurnId, userText, reply, answers, at } = hostTurn;
      if (!mayAdd && (!known || (reply === (known.reply ?? "") && answers.length === 0))) continue;
      const isAdded = mayAdd && !isLongerThan(userText, LIMITS.userTextCharacters);
      let turn = known && isAdded ? withHostText(known, stamp, userText) : known;
      // No hook gives what the user says in a dialog.
      turn &&= answers.reduce((grown, answer) => withAnswer(grown, stamp, answer), turn);
      if (!known && isAdded)
        turn = {
          ...newTurn(session, stamp, userText, "host", { task, hostTurnId }),
          at: at ?? stamp.at,
        };
      if (turn && hostTurnId !== runningId) turn = withWholeReply(turn, stamp, reply);
      if (turn && turn !== known) session = withTurn(session, turn);
    }
    return session;
  };
}

/** What was said before the canvas was opened, or before recording resumed, is not fetched. */
function recordedPart(turns: HostTurn[], { since, runningId }: Reach): HostTurn[] {
  if (!since) return [];
  let first = turns.findLastIndex(({ hostTurnId }) => hostTurnId === since.turnId);
  // That turn may have been reverted, or have had no words.
  if (first < 0)
    first = turns.findIndex(
      ({ hostTurnId, at = "" }) => at >= since.at || hostTurnId === runningId,
    );
  return first < 0 ? [] : turns.slice(first);
}

function withWithdrawals(
  session: Session,
  stamp: Stamp,
  revertedIds: ReadonlySet<string>,
  task: string,
): Session {
  if (revertedIds.size === 0) return session;
  return session.turns
    .filter((turn) => revertedIds.has(turn.hostTurnId ?? "") && isOfTask(turn, task))
    .reduce((changed, turn) => withTurn(changed, withdrawn(turn, stamp)), session);
}

/** The user reverted its message in the chat. Returns the same turn if that changes nothing. */
export function withdrawn(turn: Turn, stamp: Stamp): Turn {
  return turn.erased || pickState(turn).withdrawn
    ? turn
    : { ...turn, picks: [...turn.picks, { ...stamp, by: "host", withdrawn: true }] };
}

/** The conversation has gone back to its message. Returns the same turn if that changes nothing. */
export function restored(turn: Turn, stamp: Stamp): Turn {
  return pickState(turn).withdrawn
    ? { ...turn, picks: [...turn.picks, { ...stamp, by: "host", withdrawn: false }] }
    : turn;
}
