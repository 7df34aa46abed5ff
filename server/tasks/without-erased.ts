// A transcript still has what the user erased. This takes it out again, before any canvas reads it.
import { addTo } from "../../protocol/base/collections.ts";
import type { Range, Session, Turn } from "../../protocol/facts/session.ts";
import { keyErasersOf } from "../canvas/erasure/kept-out.ts";
import { align, hasMarks, textsAt, withMarks } from "../canvas/erasure/marks.ts";
import { asWords, cutShortAt, finderOf } from "../canvas/gate/occurrences.ts";
import { BETWEEN_MESSAGES } from "../canvas/intake/turn-text.ts";
import type { Exchange } from "../hosts/common/transcript.ts";
import { asFirstRead } from "./as-first-read.ts";
import { placesOf } from "./places.ts";

const UNIQUE_ID = 32;
const VOICES = ["userText", "reply"] as const;

/** What the canvas knows of one text of an exchange. */
interface Known {
  erased: Range[];
  /** The canvas has it up to here, erased or not. */
  end: number;
}

interface Said {
  exchanges: Exchange[];
  title?: string;
}

/** The exchanges as this canvas would have held them, had it had them all when it was erased from. */
export function asErasedIn(
  session: Session,
  said: Exchange[],
  task: string | undefined,
): Exchange[] {
  return session.erasedAt === undefined
    ? said
    : erasedFrom(session, { exchanges: said }, task).exchanges;
}

/** For a canvas that takes a conversation in: without what was erased from that conversation's other canvases. */
export function withoutErasedIn(
  erased: Session[],
  said: Said,
  { task, source }: { task: string; source?: string },
): Said {
  // A fork's transcript repeats its parent's messages under their ids, which no other has if they are long.
  const ids = new Set(
    said.exchanges
      .flatMap(({ id, hostTurnId = "" }) => [id, hostTurnId])
      .filter(({ length }) => length >= UNIQUE_ID),
  );
  return erased.reduce((rest, session) => {
    const isOwn =
      (source !== undefined && session.source === source) ||
      session.turns.some((turn) => turn.task === task);
    const isKin = session.turns.some(
      ({ hostTurnId = "", messageId = "" }) => ids.has(hostTurnId) || ids.has(messageId),
    );
    // Of an unrelated canvas only the keys count.
    const known = isOwn || isKin ? session : { ...session, turns: [] };
    const knownTask = isOwn ? task : undefined;
    const { exchanges, title, turns } = erasedFrom(
      known,
      { ...rest, exchanges: asFirstRead(known, rest.exchanges, knownTask) },
      knownTask,
    );
    return { title, exchanges: exchanges.filter((_, index) => !turns[index]?.erased) };
  }, said);
}

function erasedFrom(
  session: Session,
  { exchanges, title }: Said,
  task: string | undefined,
): Said & { turns: (Turn | undefined)[] } {
  const turns = placesOf(exchanges, session, task).map((place) => session.turns[place ?? -1]);
  const byTurn = new Map<Turn | undefined, Exchange[]>();
  exchanges.forEach((exchange, index) => addTo(byTurn, turns[index], exchange));
  const known = { userText: new Map<Exchange, Known>(), reply: new Map<Exchange, Known>() };
  const texts = new Set<string>();
  for (const [turn, group] of byTurn)
    for (const voice of turn ? VOICES : []) {
      const parts = knownParts(
        turn?.[voice] ?? "",
        group.map((each) => each[voice]),
      );
      group.forEach((exchange, index) => {
        const part = parts[index] ?? { erased: [], end: 0 };
        known[voice].set(exchange, part);
        for (const text of textsAt(part.erased, exchange[voice])) texts.add(text);
      });
    }

  const findWords = finderOf([...texts].map(asWords));
  const keyErasers = keyErasersOf(session);
  const masked = (text: string, wasSaid: boolean, part?: Known, cuts?: number[]): string => {
    const { erased = [], end = 0 } = part ?? {};
    const finders = [...keyErasers.map(({ find }) => find), ...(wasSaid ? [findWords] : [])];
    const found = end < text.length ? finders.flatMap((find) => find(text, cuts)) : [];
    return withMarks(text, [...erased, ...found.filter(([start]) => start >= end)]).text;
  };
  // A word is erased from what had been said by then, and a later message keeps it.
  const last = turns.findLastIndex((turn) => turn && turn.revision <= (session.erasedAt ?? 0));
  return {
    turns,
    title: title && masked(title, true, undefined, cutShortAt(title)),
    exchanges: exchanges.map((exchange, index) => ({
      ...exchange,
      userText: masked(exchange.userText, index <= last, known.userText.get(exchange)),
      reply: masked(exchange.reply, index <= last, known.reply.get(exchange)),
    })),
  };
}

/** Lays a turn's stored text over those of its exchanges, of which it may have only the first few. */
function knownParts(stored: string, said: string[]): Known[] {
  if (!hasMarks(stored))
    return said.map((text) => ({
      erased: [],
      end: stored.includes(text.trim()) ? text.length : 0,
    }));
  for (let count = 1; count <= said.length; count++) {
    const alignment = align(stored, said.slice(0, count).filter(Boolean).join(BETWEEN_MESSAGES));
    if (!alignment) continue;
    let start = 0;
    return said.map((text) => {
      const from = start;
      if (text) start += text.length + BETWEEN_MESSAGES.length;
      const within = (offset: number): number => Math.min(Math.max(offset - from, 0), text.length);
      const erased = alignment.erased.map(([a, b]): Range => [within(a), within(b)]);
      return { erased: erased.filter(([a, b]) => a < b), end: within(alignment.end) };
    });
  }
  // The two copies differ, so nothing tells which part was erased.
  return said.map((text) => ({ erased: text ? [[0, text.length]] : [], end: text.length }));
}
