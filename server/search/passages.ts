// What can be found in a canvas, and how one passage speaks for another.
import { addTo } from "../../protocol/base/collections.ts";
import { latestOf } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { isTakenOut } from "../../protocol/facts/picks.ts";
import { isDecision } from "../../protocol/graph/decisions.ts";
import { isHidden, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import type { Found } from "../../protocol/wire/library.ts";
import { sayingOf } from "../project/origins.ts";
import { changedAt, twinOf } from "../project/twins.ts";
import type { Loan } from "./bm25.ts";
import { holds, successorAddressOf, type Address } from "./standing.ts";

/** By distance. An answer follows what prompts it, so a message lends more forwards than back. */
const LENT_FORWARDS = [0.35, 0.18, 0.05, 0.04, 0.03];
const LENT_BACK = [0.2, 0.14, 0.05, 0.04, 0.03];
const LENT_TO_AN_ANSWER = 0.6;
const LENT_THROUGH_A_QUOTE = 0.3;
/** A text of this many characters takes half of what it is lent. "Okay." answers little. */
const SLIGHT_TEXT = 12;

export type Outcome = "dropped" | "decided" | "parked";

export interface Passage {
  found: Found;
  /** The positions of the messages that said or settled a claim, or of a message's claims. */
  quoting: number[];
  /** What became of a claim, or what a message brought about. */
  outcomes?: Outcome[];
  /** It is a rule, constraint or decision of the user's, and stands. */
  holds?: true;
  /** What replaced a claim, or what an outdated message backs. */
  successor?: Address;
  /** With its kind and text, the same for the copies that a fork or a second import has. */
  twin?: string;
  /** When a claim, or a message's claims, last changed. */
  changedAt?: string;
}

/** A claim, as it bears on a message that it quotes. */
interface Backing {
  claim: Passage;
  isGone: boolean;
}

/** The canvas itself, then its messages in the order said, then its claims. */
export function passagesOf(graph: Graph, lastSaidAt: string): Passage[] {
  const passages: Passage[] = [];
  const add = (found: Found): number => passages.push({ found, quoting: [] }) - 1;
  const heading = [graph.title, graph.overview].filter(Boolean).join(": ");
  add({ kind: "canvas", id: graph.id, text: heading, at: lastSaidAt });

  const messages = new Map<number | undefined, number>();
  const replies = new Map<number, number>();
  for (const turn of graph.turns) {
    const { id, number, at, userText, reply, picked } = turn;
    const awaiting = turn.awaiting && !isTakenOut(turn);
    const addSaid = (kind: "turn" | "reply", text: string): number =>
      add({ kind, id, number, at, picked, awaiting, text });
    if (userText) messages.set(number, addSaid("turn", userText));
    if (reply) replies.set(number, addSaid("reply", reply));
  }

  const closedIn = closingTurns(graph);
  const backed = new Map<number, Backing[]>();
  for (const claim of graph.claims) {
    if (isHidden(claim)) continue;
    const { id, text, type, status, author, evidence, proposals, statusEvidence } = claim;
    const { at } = sayingOf(graph, claim);
    const own: Passage = {
      found: { kind: "claim", id, text, at, type, status, outcome: claim.outcome, author },
      quoting: [],
      holds: holds(graph, claim) || undefined,
      successor: successorAddressOf(graph, claim),
      twin: twinOf(graph, claim.id),
      changedAt: changedAt(graph, claim),
    };
    const position = passages.push(own) - 1;
    const settling = messages.get(statusEvidence?.turnNumber ?? closedIn.get(id));
    const quoted = [
      ...evidence.map(({ turnNumber }) => messages.get(turnNumber)),
      ...proposals.map(({ turnNumber }) => replies.get(turnNumber)),
      settling,
    ];
    for (const source of new Set(quoted)) {
      if (source === undefined) continue;
      own.quoting.push(source);
      passages[source]?.quoting.push(position);
      // A question outlives its answers, and "that is out" stays true of what it ruled out.
      const isGone = hasFallen(claim) && (source !== settling || status === "superseded");
      if (type !== "question") addTo(backed, source, { claim: own, isGone });
    }

    const outcome = outcomeOf(claim);
    if (!outcome) continue;
    const cause = outcome === "decided" ? messages.get(evidence.at(-1)?.turnNumber) : settling;
    for (const passage of [own, passages[cause ?? -1]])
      if (passage) passage.outcomes = [...new Set(passage.outcomes).add(outcome)];
  }
  for (const [position, backings] of backed) markMessage(passages[position], backings);
  // A reply that nothing quotes is about what its message was about.
  for (const [number, position] of replies)
    if (!backed.has(position))
      markMessage(passages[position], backed.get(messages.get(number) ?? -1));
  return passages;
}

function markMessage(passage: Passage | undefined, backings: Backing[] = []): void {
  if (!passage || !("picked" in passage.found) || backings.length === 0) return;
  passage.changedAt = latestOf(backings.map(({ claim }) => claim.changedAt));
  if (!backings.every(({ isGone }) => isGone)) return;
  passage.found.isOutdated = true;
  passage.successor = backings.find(({ claim }) => claim.successor)?.claim.successor;
}

/** For each claim that another replaced or answered, the turn that last said so. */
function closingTurns({ relations, lookup }: Graph): Map<string, number> {
  // What a guest closed was closed in no turn of this canvas.
  const closing = relations.filter(
    ({ type, fromId }) =>
      (type === "supersedes" || type === "answers") && !lookup.claims.get(fromId)?.home,
  );
  return new Map(closing.map(({ toId, turnNumber }) => [toId, turnNumber]));
}

function outcomeOf(claim: Claim): Outcome | undefined {
  if (hasFallen(claim)) return "dropped";
  if (claim.status === "parked") return "parked";
  return isDecision(claim) ? "decided" : undefined;
}

export function loansOf(passages: Passage[], position: number): Loan[] {
  const isMessage = (at: number): boolean => {
    const kind = passages[at]?.found.kind;
    return kind === "turn" || kind === "reply";
  };
  const { found, quoting = [] } = passages[position] ?? {};
  if (!found) return [];
  // A claim with fifty quotes would else hold a little of every word.
  const loans = quoting.map((other): Loan => {
    const claim = passages[isMessage(position) ? other : position];
    return [other, LENT_THROUGH_A_QUOTE / Math.sqrt(claim?.quoting.length ?? 1)];
  });
  if (!isMessage(position)) return loans;
  const lend = (to: number, share: number): void => {
    const { length = 0 } = passages[to]?.found.text ?? {};
    if (isMessage(to)) loans.push([to, (share * length) / (length + SLIGHT_TEXT)]);
  };
  const asks = /[?？]/.test(found.text.slice(-120));
  LENT_FORWARDS.forEach((share, index) =>
    lend(position + index + 1, asks && index === 0 ? LENT_TO_AN_ANSWER : share),
  );
  LENT_BACK.forEach((share, index) => lend(position - index - 1, share));
  return loans;
}

/** Between equal matches, the user's words come first. */
export function weightOf(found: Found): number {
  if (!("picked" in found)) return 1;
  return (found.kind === "reply" ? 0.92 : 1) * (found.picked || found.awaiting ? 1 : 0.9);
}
