// An answer starts a new turn while the host's goes on, so one sync may quote several of them.
import type { Turn } from "../../../protocol/facts/session.ts";
import { splitAtBar, splitHead } from "../../../protocol/operations/notes/split-line.ts";
import { findQuote } from "../../../protocol/operations/quotes/find-quote.ts";
import { fieldsOf, textOf } from "../../hosts/common/fields.ts";
import { turnCall, type TurnCall } from "./sync-call.ts";

export interface Part {
  turn: Turn;
  call: TurnCall;
}

const HEADING = /^[#＃]/;
const OF_REPLY = /^(?:proposed|reported|options|points|parts)$/i;

/** What quotes only one of the `earlier` turns goes to it. All else stays with the current one. */
export function splitByQuote({ turn: current, call }: Part, earlier: Turn[]): Part[] {
  const newestFirst = [current, ...earlier.toReversed()];
  const holderOf = (quote: string | undefined): Turn | undefined =>
    quote ? newestFirst.find(({ userText }) => findQuote(userText, quote)) : undefined;
  const ofLine = call.lines.map((line) =>
    HEADING.test(line) || quotesReply(line)
      ? current
      : (holderOf(splitAtBar(line, (quote) => Boolean(holderOf(quote))).quote) ?? current),
  );
  const ofObject = call.operations.map(
    (each) => holderOf(textOf(fieldsOf(each).sourceQuote)) ?? current,
  );

  const partFor = (turn: Turn): Pick<TurnCall, "lines" | "operations"> => ({
    // A topic is named in each turn that puts something under it.
    lines: call.lines.filter(
      (line, at) => ofLine[at] === turn || (HEADING.test(line) && at < ofLine.lastIndexOf(turn)),
    ),
    operations: call.operations.filter(
      (each, at) =>
        ofObject[at] === turn || (fieldsOf(each).op === "upsert_topic" && ofObject.includes(turn)),
    ),
  });
  return [
    ...earlier
      .filter((turn) => ofLine.includes(turn) || ofObject.includes(turn))
      .map((turn) => ({ turn, call: turnCall({ ...partFor(turn), aiPick: call.aiPick }) })),
    { turn: current, call: { ...call, ...partFor(current) } },
  ];
}

/** The first word is an id, whatever it says. */
function quotesReply(line: string): boolean {
  const [, ...words] = splitHead(line, () => false).words;
  return words.some(({ text, isLiteral }) => !isLiteral && OF_REPLY.test(text));
}
