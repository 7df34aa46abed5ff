// What `vibe_canvas_get` reads out: all that the projection's bounds leave behind, a page at a time.
import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { isTakenOut } from "../../protocol/facts/picks.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import { claimsIn, groupedTopics } from "../../protocol/graph/lookup.ts";
import type { Claim, TurnView } from "../../protocol/graph/types.ts";
import { stateOf } from "../../protocol/ledger/turn-view.ts";
import {
  candidateLines,
  CLAIM_LEGEND,
  claimLine,
  flagsIn,
  relationLines,
  topicLine,
  userChoiceLines,
} from "./lines.ts";

/** Codex cuts a reply at about 10,000 tokens. */
const PAGE_BYTES = 16_000;

const listed = (heading: string, lines: string[]): string[] =>
  lines.length > 0 ? [heading, ...lines] : [];

export function describeCanvas(graph: Graph): string {
  return [
    `Canvas ${graph.id} "${graph.title}", revision ${graph.revision}: ${graph.turns.length} turns, ${graph.claims.length} claims.`,
    ...listed("Overview:", graph.overview ? [graph.overview] : []),
    `Claims (${CLAIM_LEGEND}) under # topics:`,
    ...groupedTopics(graph).flatMap((topic) => [
      `# ${topicLine(topic)}`,
      ...claimsIn(graph, topic).map((claim) => claimLine(claim, LIMITS.textCharacters)),
    ]),
    ...listed(
      "Relations:",
      relationLines(graph, () => true),
    ),
    ...listed(
      "Flags:",
      flagsIn(graph).map(({ line }) => line),
    ),
    ...listed("Candidates:", candidateLines(graph)),
    ...listed("The user’s choices (final):", userChoiceLines(graph)),
  ].join("\n");
}

export function describeClaim(graph: Graph, claim: Claim): string {
  const { statusEvidence, status } = claim;
  const touching = new Set(graph.lookup.relationsByEnd.get(claim.id));
  return [
    claimLine(claim, LIMITS.textCharacters),
    `Topics: ${[claim.primaryTopicId, ...claim.relatedTopicIds].join(", ")}`,
    ...(claim.mergedIds.length > 0 ? [`Merged in: ${claim.mergedIds.join(", ")}`] : []),
    ...listed("Earlier wordings:", claim.earlierWordings),
    ...listed(
      "Relations:",
      relationLines(graph, (relation) => touching.has(relation)),
    ),
    ...(statusEvidence
      ? [`Set ${status} in ${statusEvidence.turnId}: ${statusEvidence.quote}`]
      : []),
    ...listed(
      "Your report:",
      claim.reports.map(({ turnId, quote }) => `${turnId} reply: ${quote}`),
    ),
    ...listed(
      "Your words:",
      claim.proposals.map(({ turnId, quote }) => `${turnId} reply: ${quote}`),
    ),
    ...listed(
      "Quotes, newest first:",
      claim.evidence
        .toReversed()
        .map(
          ({ turnId, quote, earlierWording }) =>
            `${turnId}${earlierWording ? " (earlier wording)" : ""}: ${quote}`,
        ),
    ),
  ].join("\n");
}

export function describeTurn(turn: TurnView): string {
  const { id, manualPick, userText, reply } = turn;
  if (turn.erased) return `${id} was erased by the user.`;
  if (isTakenOut(turn))
    return `${id} was ${manualPick === null ? "withdrawn" : "un-picked"} by the user, so its words are not shown.`;
  const state = turn.awaiting ? "unsynced" : stateOf(turn);
  return [
    `${id}, ${state}${manualPick === null ? "" : " by the user"}. The user's text:`,
    userText,
    ...listed(
      `\nThe assistant's reply${turn.replyCut ? " (cut short)" : ""}:`,
      reply ? [reply] : [],
    ),
  ].join("\n");
}

/** Breaks after a line where it can, and never inside a character. */
export function pageOf(text: string, page: number): string {
  const pages: string[] = [];
  const buffer = new Uint8Array(PAGE_BYTES);
  for (let start = 0; start < text.length;) {
    const fitting = text.slice(
      start,
      start + new TextEncoder().encodeInto(text.slice(start, start + PAGE_BYTES + 1), buffer).read,
    );
    const lineEnd = fitting.lastIndexOf("\n") + 1;
    const isLast = start + fitting.length === text.length;
    const length = !isLast && lineEnd > fitting.length / 2 ? lineEnd : fitting.length;
    pages.push(fitting.slice(0, length));
    start += length;
  }
  const content = pages[page - 1];
  if (content === undefined)
    throw new CanvasError("bad_request", `page must be from 1 to ${pages.length}.`);
  if (pages.length === 1) return content;
  return `${content}\n[Page ${page} of ${pages.length}${page < pages.length ? `; pass page: ${page + 1} for more` : ""}]`;
}
