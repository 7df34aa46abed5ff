// Two of a turn's three revisions only add a message or a reply, and so change no claim.
import { haveSameItems } from "../../../protocol/base/collections.ts";
import type { Session, Turn } from "../../../protocol/facts/session.ts";
import { Graph } from "../../../protocol/graph/graph.ts";
import { viewOf } from "../../../protocol/ledger/turn-view.ts";

/** A graph, and what it was derived from. */
export interface Derived {
  session: Session;
  graph: Graph;
}

/** The graph of `session`, if that differs from the known one only by words that were added to either. */
export function withWordsOf(session: Session, known: Derived): Graph | undefined {
  const { turns, choices, title, revision, updatedAt } = session;
  const { graph, session: other } = known;
  const longer = turns.length > other.turns.length ? turns : other.turns;
  const holds =
    title === other.title &&
    haveSameItems(choices, other.choices) &&
    longer.every((_, at) => differInWords(turns[at], other.turns[at]));
  if (!holds) return undefined;
  const views = turns.map(
    (turn, at) => (turn === other.turns[at] && graph.turns[at]) || viewOf(turn, at),
  );
  return new Graph({ ...graph, revision, updatedAt, turns: views });
}

function differInWords(one: Turn | undefined, other: Turn | undefined): boolean {
  if (one === other) return true;
  if (!one || !other)
    return [one, other].every((turn) => !turn?.picks.length && !turn?.syncs.length);
  return (
    one.id === other.id &&
    one.erased === other.erased &&
    haveSameItems(one.picks, other.picks) &&
    haveSameItems(one.syncs, other.syncs) &&
    startAlike(one.userText, other.userText) &&
    startAlike(one.reply, other.reply)
  );
}

function startAlike(one = "", other = ""): boolean {
  return one.startsWith(other) || other.startsWith(one);
}
