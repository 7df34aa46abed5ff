// A conversation as plain messages, whichever host wrote it down.

export interface Exchange {
  /** Stable however often and from wherever the conversation is read (growing file, revert chain). */
  id: string;
  /** Codex's turn_id, Claude Code's promptId. Messages sent during one host turn share it. */
  hostTurnId?: string;
  /** An ISO time. */
  at?: string;
  /** What the person typed: exact and not trimmed, without a client's wrapper. Never blank. */
  userText: string;
  /** It was said in a tool's dialog, and was no prompt. */
  isFromDialog?: boolean;
  /** The assistant's visible prose up to the next exchange, joined by blank lines. */
  reply: string;
}

/** A prompt that hooks were given, though the host then refused it or no person wrote it. Known by all that it has. */
export interface Disowned {
  hostTurnId?: string;
  text?: string;
  /** An ISO time. A host that blocks a prompt does not wait for our hook, which may end later. */
  at?: string;
}

export interface Transcript {
  id: string;
  title?: string;
  /** The conversations that it is a fork of, as far as it names them. */
  forkedFrom?: readonly string[];
  /** The branch where the conversation ends. */
  exchanges: Exchange[];
  /** An ISO time, if the exchanges before it are left out, as in a fork of a compacted task. */
  missingUntil?: string;
  /** Host turns that were reverted, rolled back or rewound away, and are not on that branch. */
  revertedTurnIds: ReadonlySet<string>;
  /** Why turns may be missing or wrong, each as the end of a sentence about the file. */
  flaws?: readonly string[];
  disowned?: readonly Disowned[];
  /** The last host turn, even one with no words, and whether it has ended in any way. */
  lastTurn?: { hostTurnId?: string; isOver: boolean };
  /** A sub-agent's transcript has no exchanges: nothing in it is the user's. */
  isSubagent: boolean;
}

export interface TranscriptReader {
  /**
   * Reads only what is new since the last call, and returns the very same object if nothing is.
   * Undefined if there is no readable transcript. Never throws, and is safe to call concurrently.
   */
  read(): Promise<Transcript | undefined>;
}

/** A message of the user's, whose text is blank if it had no words, or a piece of a reply. */
export type Utterance = Omit<Exchange, "reply"> | string;

/** Prose joins the last message that had words. Before the first, it is dropped. */
export function exchangesOf(utterances: Iterable<Utterance>): Exchange[] {
  const exchanges: Exchange[] = [];
  let last: Exchange | undefined;
  for (const utterance of utterances) {
    if (typeof utterance === "string") {
      if (last && utterance) last.reply += last.reply ? `\n\n${utterance}` : utterance;
    } else if (!isBlank(utterance.userText)) {
      const { id, hostTurnId, at, userText, isFromDialog } = utterance;
      last = { id, hostTurnId, at, userText, isFromDialog, reply: "" };
      exchanges.push(last);
    }
  }
  return exchanges;
}

/** A message with no time takes the one before it, and the first takes `start`. */
export function fillTimes(exchanges: Exchange[], start: string | undefined): void {
  let latest = start;
  for (const exchange of exchanges) latest = exchange.at ??= latest;
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}
