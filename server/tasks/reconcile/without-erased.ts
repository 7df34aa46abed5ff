// A transcript still has what the user erased. This takes it out again, before any canvas reads it.
import type { Range, Session } from "../../../protocol/facts/session.ts";
import { keyErasersOf } from "../../canvas/erasure/kept-out.ts";
import { align, hasMarks, textsAt, withMarks } from "../../canvas/erasure/marks.ts";
import { asWords, cutShortAt, finderOf } from "../../canvas/gate/occurrences.ts";
import { BETWEEN_MESSAGES } from "../../canvas/intake/turn-text.ts";
import type { Exchange, Transcript } from "../../hosts/common/transcript.ts";
import { runsOf, type Run } from "./runs.ts";

/** No other conversation has a host's turn id of this length. */
export const UNIQUE_ID = 32;
const VOICES = ["userText", "reply"] as const;

/** What the canvas knows of one text of an exchange. */
interface Known {
  erased: Range[];
  /** The canvas has it up to here, erased or not. */
  end: number;
}

/** The runs as this canvas would have held them, had it had them all when it was erased from. */
export function asErasedIn(session: Session, runs: Run[]): Run[] {
  if (session.erasedAt === undefined) return runs;
  const { exchangeIn } = erasedFrom(session, runs);
  return runs.map(({ turn, exchanges: [first, ...rest] }) => ({
    turn,
    exchanges: [exchangeIn(first), ...rest.map(exchangeIn)],
  }));
}

/** For a canvas that takes a conversation in: without what was erased from that conversation's other canvases. */
export function withoutErasedIn(
  erased: Session[],
  said: Transcript,
  { task, source }: { task: string; source?: string },
): Transcript {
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
    const runs = runsOf(rest.exchanges, known, isOwn ? task : undefined);
    const { exchangeIn, titleIn } = erasedFrom(known, runs);
    const gone = new Set(runs.flatMap(({ turn, exchanges }) => (turn?.erased ? exchanges : [])));
    return {
      ...rest,
      title: rest.title && titleIn(rest.title),
      exchanges: rest.exchanges.map((each) =>
        gone.has(each) ? { ...each, isLeftOut: true } : exchangeIn(each),
      ),
    };
  }, said);
}

function erasedFrom(
  session: Session,
  runs: Run[],
): { exchangeIn: (exchange: Exchange) => Exchange; titleIn: (title: string) => string } {
  const known = { userText: new Map<Exchange, Known>(), reply: new Map<Exchange, Known>() };
  const texts = new Set<string>();
  for (const { turn, exchanges: group } of runs) {
    if (!turn) continue;
    for (const voice of VOICES) {
      const parts = knownParts(
        turn[voice] ?? "",
        group.map((each) => each[voice]),
      );
      group.forEach((exchange, index) => {
        const part = parts[index] ?? { erased: [], end: 0 };
        known[voice].set(exchange, part);
        for (const text of textsAt(part.erased, exchange[voice])) texts.add(text);
      });
    }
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
  const last = runs.findLastIndex(({ turn }) => turn && turn.revision <= (session.erasedAt ?? 0));
  const lastId = runs[last]?.exchanges.at(-1)?.hostTurnId;
  const isEarly = ({ exchanges: [first] }: Run, index: number): boolean =>
    index <= last || (lastId !== undefined && first.hostTurnId === lastId);
  const early = new Set(runs.filter(isEarly).flatMap(({ exchanges }) => exchanges));
  return {
    titleIn: (title) => masked(title, true, undefined, cutShortAt(title)),
    exchangeIn: (exchange) => ({
      ...exchange,
      unmasked: exchange.unmasked ?? exchange.userText,
      userText: masked(exchange.userText, early.has(exchange), known.userText.get(exchange)),
      reply: masked(exchange.reply, early.has(exchange), known.reply.get(exchange)),
    }),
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
