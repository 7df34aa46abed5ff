// How the assistant's words get into a turn: from a host or a file, and never from the model.
import { findTurn, withTurn, type Edit } from "../../protocol/facts/choices.ts";
import type { Stamp, Turn } from "../../protocol/facts/session.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { cut } from "../../protocol/text.ts";
import { BETWEEN_MESSAGES } from "./turn-text.ts";

/** `said` is the reply's next message, or all of it so far. A reply is only appended to, so its ranges stay valid. */
export function withReply(turn: Turn, stamp: Stamp, said: string): Turn {
  const before = turn.reply ?? "";
  const whole = before + additionTo(before, said);
  if (whole === before || turn.replyCut) return turn;
  const reply = cut(whole, LIMITS.userTextCharacters);
  return {
    ...turn,
    reply,
    replyCut: reply.length < whole.length || undefined,
    replyParts: [...(turn.replyParts ?? []), { ...stamp, from: before.length }],
  };
}

/** A hook gives the last message alone, and a transcript gives it again among the others. */
function additionTo(stored: string, said: string): string {
  const [known, latest] = [stored.trim(), said.trim()];
  if (!latest) return "";
  if (!known) return said;
  const asMessages = (text: string): string => BETWEEN_MESSAGES + text + BETWEEN_MESSAGES;
  if (asMessages(known).includes(asMessages(latest))) return "";
  const at = latest.startsWith(known) ? 0 : asMessages(latest).indexOf(asMessages(known));
  return at < 0 ? BETWEEN_MESSAGES + said : latest.slice(at + known.length);
}

export function addReply(turnId: string, said: string): Edit {
  return (session, stamp) => withTurn(session, withReply(findTurn(session, turnId), stamp, said));
}
