import { addTo } from "../../protocol/graph/lookup.ts";
import { isHidden } from "../../protocol/graph/status.ts";
import type { Claim, Evidence, Graph } from "../../protocol/graph/types.ts";

/** A stretch of a turn's text that is drawn one way. The pieces, joined, are the text. */
export interface Piece {
  start: number;
  end: number;
  isCode: boolean;
  claimIds: string[];
}

const FENCED_CODE = /^```[^]*?^```/gm;

/** Cuts the text at every edge of a code block and of a quote, so overlapping quotes need no nesting. */
export function piecesOf(turnId: string, text: string, claims: Claim[]): Piece[] {
  const code = Array.from(text.matchAll(FENCED_CODE), ({ 0: block, index }) => ({
    start: index,
    end: index + block.length,
  }));
  const quotes = claims.flatMap((claim) =>
    quotesOf(claim)
      .filter((each) => each.turnId === turnId)
      .map(({ start, end }) => ({ start, end, id: claim.id })),
  );
  const edges = [...new Set([0, ...[...code, ...quotes].flatMap(({ start, end }) => [start, end])])]
    .filter((edge) => edge < text.length)
    .sort((a, b) => a - b);

  return edges.map((start, index) => {
    const covers = (range: { start: number; end: number }): boolean =>
      range.start <= start && start < range.end;
    const claimIds = [...new Set(quotes.filter(covers).map(({ id }) => id))];
    return { start, end: edges[index + 1] ?? text.length, isCode: code.some(covers), claimIds };
  });
}

function quotesOf({ evidence, statusEvidence }: Claim): Evidence[] {
  return statusEvidence ? [...evidence, statusEvidence] : evidence;
}

/** For each turn, the claims that quote it. */
export function quotingClaims({ claims }: Graph): Map<string, Claim[]> {
  const byTurn = new Map<string, Claim[]>();
  for (const claim of claims) {
    if (isHidden(claim)) continue;
    for (const { turnId } of quotesOf(claim)) {
      if (byTurn.get(turnId)?.at(-1) !== claim) addTo(byTurn, turnId, claim);
    }
  }
  return byTurn;
}
