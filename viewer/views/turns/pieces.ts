import { addTo, sameListOr } from "../../../protocol/base/collections.ts";
import { cut } from "../../../protocol/base/text.ts";
import {
  isHidden,
  type Claim,
  type Evidence,
  type Graph,
  type Proposal,
} from "../../../protocol/graph/graph.ts";
import type { Run } from "./markdown.ts";

/** A stretch of a turn's text that is drawn one way. The pieces, joined, are the text. */
export interface Piece {
  start: number;
  end: number;
  isCode: boolean;
  isFound: boolean;
  claimIds: string[];
}

const FENCED_CODE = /^```[^]*?^```/gm;

/** Where to part a text so that at most `length` comes first: between words, if it has any. */
export function breakBefore(text: string, length: number): number {
  if (text.length <= length) return text.length;
  const head = cut(text, length);
  return Math.max(head.lastIndexOf(" "), head.lastIndexOf("\n")) + 1 || head.length;
}

/** Cuts the text at every edge of a code block and of a quote, so overlapping quotes need no nesting. */
export function piecesOf(
  turnId: string,
  text: string,
  claims: Claim[],
  alsoAt = 0,
  found: QuotedSpan[] = [],
): Piece[] {
  const code = Array.from(text.matchAll(FENCED_CODE), ({ 0: block, index }) => ({
    start: index,
    end: index + block.length,
  }));
  const quotes = claims.flatMap((claim) =>
    quotesOf(claim)
      .filter((each) => each.turnId === turnId)
      .map(({ start, end }) => ({ start, end, id: claim.id })),
  );
  const edges = [
    ...new Set([
      0,
      alsoAt,
      ...[...code, ...quotes, ...found].flatMap(({ start, end }) => [start, end]),
    ]),
  ]
    .filter((edge) => edge < text.length)
    .sort((a, b) => a - b);

  return edges.map((start, index) => {
    const covers = (range: { start: number; end: number }): boolean =>
      range.start <= start && start < range.end;
    const claimIds = [...new Set(quotes.filter(covers).map(({ id }) => id))];
    const end = edges[index + 1] ?? text.length;
    return { start, end, isCode: code.some(covers), isFound: found.some(covers), claimIds };
  });
}

function quotesOf({ evidence, statusQuotes }: Claim): Evidence[] {
  return [...evidence, ...statusQuotes];
}

/** A report that is an answer belongs to the claim that answers. */
function replyQuotesOf({ proposals, reports }: Claim): Proposal[] {
  return [...proposals, ...reports.filter(({ claimId }) => claimId === undefined)];
}

/** A range of a reply's source, and the claim that quotes it. What a search found has none. */
export interface QuotedSpan {
  start: number;
  end: number;
  id?: string;
  isSought: boolean;
}

export function replySpansOf(turnId: string, claims: Claim[], sought?: Proposal): QuotedSpan[] {
  return claims.flatMap((claim) =>
    replyQuotesOf(claim)
      .filter((each) => each.turnId === turnId)
      .map(({ start, end }) => ({
        start,
        end,
        id: claim.id,
        isSought: start === sought?.start && end === sought.end,
      })),
  );
}

export interface RunPiece {
  text: string;
  claimIds: string[];
  isSought: boolean;
}

/** Cuts a reply's shown text wherever its source passes the edge of a quote. */
export function piecesOfRun({ text, offsets }: Run, spans: QuotedSpan[]): RunPiece[] {
  const edges = spans
    .flatMap(({ start, end }) => [start, end])
    .map((edge) => offsets.findIndex((offset) => offset >= edge))
    .filter((index) => index > 0);
  const starts = [...new Set([0, ...edges])].sort((a, b) => a - b);
  return starts.map((from, index) => {
    const offset = offsets[from] ?? -1;
    const covering = spans.filter(({ start, end }) => start <= offset && offset < end);
    return {
      text: text.slice(from, starts[index + 1]),
      claimIds: [...new Set(covering.flatMap(({ id }) => id ?? []))],
      isSought: covering.some(({ isSought }) => isSought),
    };
  });
}

/** For each turn, the claims that quote it or its reply. A list that is `known` is kept, so that its card is skipped. */
export function quotingClaims(
  { claims }: Graph,
  known?: Map<string, Claim[]>,
): Map<string, Claim[]> {
  const byTurn = new Map<string, Claim[]>();
  for (const claim of claims) {
    if (isHidden(claim)) continue;
    for (const { turnId } of [...quotesOf(claim), ...replyQuotesOf(claim)]) {
      if (byTurn.get(turnId)?.at(-1) !== claim) addTo(byTurn, turnId, claim);
    }
  }
  for (const [id, list] of byTurn) byTurn.set(id, sameListOr(known?.get(id), list));
  return byTurn;
}
