// What reading a file gives.
import { clip, oneLine } from "../../protocol/base/text.ts";
import {
  isBlank,
  isTurn,
  type Exchange,
  type Said,
  type Transcript,
} from "../hosts/common/transcript.ts";

export interface Conversation {
  format: string;
  transcript: Transcript;
}

export interface Listener {
  /** Something was skipped, and the reading goes on. */
  problem(message: string): void;
  progress(done: number, inAll: number): void;
}

const TITLE_FROM_WORDS = 60;

export function isOnRecord(exchange: Exchange): boolean {
  return isTurn(exchange) && !exchange.isLeftOut;
}

/** A title is cut from the first such turn. */
export function hasOwnWords({ userText, clicked }: Pick<Said, "userText" | "clicked">): boolean {
  return !isBlank(userText) && !clicked;
}

export function titleOf({ title, exchanges }: Transcript): string {
  const turns = exchanges.filter(isOnRecord);
  const first = turns.find(hasOwnWords);
  const words = first?.userText ?? (turns[0]?.reply || turns[0]?.userText) ?? "";
  const opening = words.trimStart().slice(0, 1_000);
  return oneLine(title ?? "") || clip(oneLine(opening), TITLE_FROM_WORDS);
}

export function otherKind(name: string, cause = "is another kind of file"): Error {
  return new Error(
    `${name} ${cause}. Import reads a Codex rollout, a Claude Code transcript, and a ChatGPT or Claude.ai export (conversations.json, or its zip).`,
  );
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1024 / 1024).toLocaleString("en", { maximumFractionDigits: 0 })} MB`;
}

/** How a canvas names the conversation that it was imported from. */
export function sourceOf({ format, transcript }: Conversation): string {
  return `${format}:${transcript.id}`;
}
