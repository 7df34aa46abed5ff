import type { Graph } from "./types.ts";
import { isHidden } from "./where-we-stand.ts";

/** The canvas with no trace of un-picked turns or hidden claims, not even their ids. */
export function shareable(graph: Graph): Graph {
  const hiddenIds = new Set(graph.claims.filter(isHidden).map(({ id }) => id));
  const isShared = (id: string): boolean => !hiddenIds.has(id);
  const claims = graph.claims
    .filter(({ id }) => isShared(id))
    .map((claim) => ({
      ...claim,
      successorId: hiddenIds.has(claim.successorId ?? "") ? undefined : claim.successorId,
      answerIds: claim.answerIds.filter(isShared),
      fallenPremiseIds: claim.fallenPremiseIds.filter(isShared),
    }));
  const usedIds = new Set(
    claims.flatMap((claim) => [claim.id, claim.primaryTopicId, ...claim.relatedTopicIds]),
  );
  return {
    ...graph,
    // The assistant's overview may retell a hidden claim.
    overview: hiddenIds.size > 0 ? "" : graph.overview,
    // The assistant's notes on a turn can retell any other turn, so only the user's words leave.
    turns: graph.turns
      .filter(({ picked }) => picked)
      .map((turn) => ({ ...turn, assistantTakeaway: "", summary: "" })),
    topics: graph.topics.filter(({ id }) => usedIds.has(id)),
    claims,
    relations: graph.relations.filter(
      ({ fromId, toId }) => usedIds.has(fromId) && usedIds.has(toId),
    ),
  };
}
