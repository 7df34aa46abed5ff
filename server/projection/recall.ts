import { byRecency } from "../../protocol/graph/lookup.ts";
import type { Claim, Graph } from "../../protocol/graph/types.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { rank } from "../search/rank.ts";

/** A claim far behind the best match shares only common words with the query. */
const SHARE_OF_BEST_SCORE = 0.25;

/** Claims related to `query` that are too old for the projection's recent ones, best first. */
export function recall(graph: Graph, query: string, count: number): Claim[] {
  const recent = new Set(byRecency(graph.claims).slice(0, LIMITS.projectionClaims));
  const ranked = rank(graph.claims, ({ text }) => text, query, "any");
  const threshold = (ranked[0]?.score ?? 0) * SHARE_OF_BEST_SCORE;
  // The best matches may be recent ones, which the model has already; weaker ones do not take their place.
  return ranked
    .slice(0, count * 2)
    .filter(({ item, score }) => score >= threshold && !recent.has(item))
    .slice(0, count)
    .map(({ item }) => item);
}
