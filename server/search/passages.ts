// What can be found in a canvas, and how one passage speaks for another.
import { isTakenOut } from "../../protocol/facts/picks.ts";
import { hasFallen, isHidden } from "../../protocol/graph/status.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import type { Found } from "../../protocol/wire/library.ts";
import type { Loan } from "./bm25.ts";

/** By distance. An answer follows what prompts it, so a message lends more forwards than back. */
const LENT_FORWARDS = [0.35, 0.18, 0.05, 0.04, 0.03];
const LENT_BACK = [0.2, 0.14, 0.05, 0.04, 0.03];
const LENT_TO_AN_ANSWER = 0.6;
const LENT_THROUGH_A_QUOTE = 0.3;

export interface Passage {
  found: Found;
  /** The positions of the messages that a claim quotes, or of the claims that quote a message. */
  quoting: number[];
}

/** The canvas itself, then its messages in the order said, then its claims. */
export function passagesOf(graph: Graph): Passage[] {
  const passages: Passage[] = [];
  const add = (found: Found): number => passages.push({ found, quoting: [] }) - 1;
  const heading = [graph.title, graph.overview].filter(Boolean).join(": ");
  add({ kind: "canvas", id: graph.id, text: heading });

  const messages = new Map<string, number>();
  const replies = new Map<string, number>();
  for (const turn of graph.turns) {
    const { id, userText, reply, picked } = turn;
    const place = { id, picked, awaiting: turn.awaiting && !isTakenOut(turn) };
    if (userText) messages.set(id, add({ kind: "turn", ...place, text: userText }));
    if (reply) replies.set(id, add({ kind: "reply", ...place, text: reply }));
  }

  for (const claim of graph.claims) {
    if (isHidden(claim)) continue;
    const { id, text, status, author, evidence, proposals, statusEvidence } = claim;
    const position = add({ kind: "claim", id, text, status, author });
    const quoted = [
      ...evidence.map(({ turnId }) => messages.get(turnId)),
      ...proposals.map(({ turnId }) => replies.get(turnId)),
      statusEvidence && messages.get(statusEvidence.turnId),
    ];
    for (const source of new Set(quoted)) {
      if (source === undefined) continue;
      passages[position]?.quoting.push(source);
      passages[source]?.quoting.push(position);
    }
  }
  return passages;
}

export function loansOf(passages: Passage[], position: number): Loan[] {
  const isMessage = (at: number): boolean => {
    const kind = passages[at]?.found.kind;
    return kind === "turn" || kind === "reply";
  };
  const { found, quoting = [] } = passages[position] ?? {};
  const loans = quoting.map((other): Loan => [other, LENT_THROUGH_A_QUOTE]);
  if (!found || !isMessage(position)) return loans;

  const asks = /[?？]/.test(found.text.slice(-120));
  LENT_FORWARDS.forEach((share, index) => {
    if (isMessage(position + index + 1))
      loans.push([position + index + 1, asks && index === 0 ? LENT_TO_AN_ANSWER : share]);
  });
  LENT_BACK.forEach((share, index) => {
    if (isMessage(position - index - 1)) loans.push([position - index - 1, share]);
  });
  return loans;
}

/** Between equal matches, the user's words and what still stands come first. */
export function standingOf(found: Found): number {
  if (found.kind === "canvas") return 1;
  if (found.kind === "claim") return hasFallen(found) ? 0.85 : 1;
  return (found.kind === "reply" ? 0.92 : 1) * (found.picked || found.awaiting ? 1 : 0.9);
}
