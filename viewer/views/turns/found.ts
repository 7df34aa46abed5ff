// The words that a search result's link leads to: `&turn=t18&found=t18.reply.120-164.170-175`.
import type { TurnView } from "../../../protocol/graph/graph.ts";
import type { VoicedQuote } from "../../reader/quotes.ts";
import type { Reader } from "../../reader/reader.svelte.ts";
import type { QuotedSpan } from "./pieces.ts";

const query = new URLSearchParams(location.search);
const [, turnId, kind, ranges = ""] =
  /^(.+)\.(turn|reply)((?:\.\d+-\d+){1,80})$/.exec(query.get("found") ?? "") ?? [];
const spans = Array.from(ranges.matchAll(/(\d+)-(\d+)/g), ([, start, end]): QuotedSpan => ({
  start: Number(start),
  end: Number(end),
  isSought: true,
}));
/** Once the reader has gone on, the address names another place. */
let isDue = turnId === query.get("turn");

/** Unfolds the text and goes to the words, once, if they are in this turn and voice. */
export function showFound(reader: Reader, turn: TurnView, voice: VoicedQuote["voice"]): void {
  const [first] = spans;
  if (!isDue || !first || turn.id !== turnId || (kind === "turn") !== (voice === "user")) return;
  isDue = false;
  const { start, end } = first;
  reader.showInTurn({ turnId, turnNumber: turn.number, voice, start, end, quote: "" });
}

/** All the words that were found, for as long as the first of them is what is sought. */
export function foundIn(sought?: Pick<VoicedQuote, "turnId" | "start" | "end">): QuotedSpan[] {
  const [first] = spans;
  return sought &&
    sought.turnId === turnId &&
    sought.start === first?.start &&
    sought.end === first.end
    ? spans
    : [];
}
