// A conversation as plain messages, whichever host wrote it down.
import type { Ask, Via } from "../../../protocol/base/vocabulary.ts";

/** What a person said, and how. */
export interface Said {
  /** Exact and not trimmed, without a client's wrapper. Blank if there were no words. */
  userText: string;
  via?: Via;
  clicked?: true;
  /** The host or another agent sent it, and no person. */
  isHosts?: true;
  /** An editor's context stood before the words. Release 1.1 kept such a message's reply in the turn before. */
  hadContext?: true;
}

export interface Message extends Said {
  /** Stable however often and from wherever the conversation is read (growing file, revert chain). */
  id: string;
  /** Codex's turn_id, Claude Code's promptId. Messages sent during one host turn share it. */
  hostTurnId?: string;
  /** The model's call whose dialog it was said in. */
  callId?: string;
  /** How many of that dialog's questions come after the one that it answers. */
  questionsAfter?: number;
  /** An ISO time. */
  at?: string;
}

/** A piece of a reply that the user is to decide on. */
export interface Asked {
  kind: Ask;
  text: string;
}

export interface Exchange extends Message {
  /** The assistant's visible prose up to the next exchange, joined by blank lines. */
  reply: string;
  asks?: Asked[];
  /** `userText` with what was erased from it, by which its turn is known. Never stored. */
  unmasked?: string;
  /** It was said off the record, or erased from another canvas. Only its place counts. */
  isLeftOut?: true;
}

/** A prompt that hooks were given, though the host then refused it. Known by all that it has. */
export interface Blocked {
  hostTurnId?: string;
  text?: string;
  /** An ISO time. A host that blocks a prompt does not wait for our hook, which may end later. */
  at?: string;
}

/** A line of notes that was cut from a reply. */
export interface NoteLine {
  key: string;
  /** Undefined if the line is not closed. */
  note?: string;
  /** Where a host keeps a message in the turn that it was sent in. */
  hostTurnId?: string;
}

export interface Transcript {
  id: string;
  title?: string;
  /** The conversations that it is a fork of, as far as it names them. */
  forkedFrom?: readonly string[];
  /** The branch where the conversation ends. Those with no words are here too, but make no turn. */
  exchanges: Exchange[];
  /** An ISO time, if the conversation may have changed after its last message. */
  updatedAt?: string;
  /** An ISO time, if the exchanges before it are left out, as in a fork of a compacted task. */
  missingUntil?: string;
  /** Host turns that were reverted, rolled back or rewound away, and are not on that branch. */
  revertedTurnIds: ReadonlySet<string>;
  /** Why turns may be missing or wrong, each as the end of a sentence about the file. */
  flaws?: readonly string[];
  blocked?: readonly Blocked[];
  /** The last host turn, even one with no words, and whether it has ended in any way. */
  lastTurn?: { hostTurnId?: string; isOver: boolean };
  /** All that its replies had, on any branch. */
  notes?: readonly NoteLine[];
  /** Its last turn is in the host's own terminal UI. */
  isTerminal?: true;
  /** When its context was last compacted, if the host says that nowhere else. */
  compactedAt?: string;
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

/** A message, or a piece of a reply. */
export type Utterance = Message | Asked | string;

export function isMessage(utterance: Utterance | undefined): utterance is Message {
  return typeof utterance === "object" && "userText" in utterance;
}

/** Prose joins the last message. An attachment is a turn only where there is none before it to take its reply. */
export function exchangesOf(utterances: Iterable<Utterance>): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const utterance of paired(utterances)) {
    const last = exchanges.at(-1);
    // With `reply` after the spread, V8 gives each exchange a shape of its own, and is slow to read them.
    if (isMessage(utterance)) exchanges.push({ reply: "", ...utterance });
    else if (last) {
      const text = typeof utterance === "string" ? utterance : utterance.text;
      if (text) last.reply += last.reply ? `\n\n${text}` : text;
      if (text && typeof utterance !== "string") (last.asks ??= []).push(utterance);
    }
  }
  const first = exchanges.find((each) => isTurn(each) && (each.reply || !isBlank(each.userText)));
  for (const each of exchanges) if (each.via === "attachment" && each !== first) delete each.via;
  return exchanges;
}

/** A dialog puts all its questions at once. Here each stands before its own answer. */
function paired(utterances: Iterable<Utterance>): Utterance[] {
  const ordered: Utterance[] = [];
  const isQuestion = (each: Utterance): boolean =>
    typeof each === "object" && !isMessage(each) && each.kind === "question";
  for (const utterance of utterances) {
    const count = isMessage(utterance) && utterance.questionsAfter;
    const later = count && ordered.slice(-count).every(isQuestion) ? ordered.splice(-count) : [];
    ordered.push(utterance, ...later);
  }
  return ordered;
}

export function isTurn({ userText, via }: Said): boolean {
  return via === "attachment" || !isBlank(userText);
}

/** For a message that had a picture or a file. */
export function attached(userText: string): Said {
  return isBlank(userText) ? { userText, via: "attachment" } : { userText };
}

/** A message with no time takes the one before it, and the first takes `start`. */
export function fillTimes(exchanges: Exchange[], start: string | undefined): void {
  let latest = start;
  for (const exchange of exchanges) latest = exchange.at ??= latest;
}

export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** Where a host gives no id, each message is a turn of its own. */
export function hostTurnOf({ hostTurnId, id }: Message): string {
  return hostTurnId ?? id;
}
