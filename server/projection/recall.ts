import { LIMITS } from "../../protocol/base/limits.ts";
import { byRecency, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { termOf } from "../base/terms.ts";
import { bm25, countHeld } from "../search/bm25.ts";
import { parseQuery } from "../search/query.ts";
import type { TextIndex } from "../search/text-index.ts";

/** A claim far behind the best match shares only common words with the query. */
const SHARE_OF_BEST_SCORE = 0.25;

/** Claims related to `query` that are too old for the projection's recent ones, best first. */
export function recall({ claims }: Graph, index: TextIndex, query: string, count: number): Claim[] {
  const postings = index.over(claims.map(({ text }) => text));
  const terms = [...new Set(parseQuery(query).words.map(termOf))];
  const positions = terms.map((term) => postings.positionsOf(term));
  const [scores, wordsHeld] = [
    bm25(postings.lengths, positions),
    countHeld(claims.length, positions),
  ];
  // A claim is short, so several shared words say much more than one rare one.
  const weighed = scores.map((score, at) => score * (wordsHeld[at] ?? 0));
  const best = weighed
    .toSorted()
    .reverse()
    .subarray(0, count * 2);
  const least = Math.max((best[0] ?? 0) * SHARE_OF_BEST_SCORE, best.at(-1) ?? 0, Number.MIN_VALUE);
  const ranked: { claim: Claim; score: number }[] = [];
  claims.forEach((claim, at) => {
    const score = weighed[at] ?? 0;
    if (score >= least) ranked.push({ claim, score });
  });
  const recent = new Set(byRecency(claims).slice(0, LIMITS.projectionClaims));
  // The best matches may be recent ones, which the model has already; weaker ones do not take their place.
  return ranked
    .sort((a, b) => b.score - a.score)
    .slice(0, count * 2)
    .filter(({ claim }) => !recent.has(claim))
    .slice(0, count)
    .map(({ claim }) => claim);
}
