// Every difference that the map would draw between two states of a canvas. `news.ts` has those worth telling.
import equal from "fast-deep-equal";
import type { Claim, Graph } from "./graph.ts";

export interface Changes {
  /** The claims that are new or changed, oldest first. */
  claimIds: string[];
  /** Those, the claims that went, the names that changed, and the empty topics that came or went. */
  count: number;
}

export function changesBetween(before: Graph, now: Graph): Changes {
  if (before === now) return { claimIds: [], count: 0 };
  const isChanged = (claim: Claim): boolean =>
    !equal(claim, before.lookup.claims.get(claim.id)) ||
    hasReply(before, claim) !== hasReply(now, claim);
  const claimIds = now.claims.filter(isChanged).map(({ id }) => id);
  const gone = before.claims.filter(({ id }) => !now.lookup.claims.has(id));
  const topicIds = new Set([...before.topics, ...now.topics].map(({ id }) => id));
  const topics = [...topicIds].filter((id) => {
    const [was, is] = [before, now].map(({ lookup }) => lookup.topics.get(id));
    if (was && is) return was.title !== is.title || was.group !== is.group;
    return ![before, now].some(({ lookup }) => lookup.claimsByTopic.has(id));
  });
  const isRenamed = before.title !== now.title;
  return { claimIds, count: claimIds.length + gone.length + topics.length + Number(isRenamed) };
}

/** An open question leads to the reply to its turn. */
function hasReply(graph: Graph, { type, status, evidence }: Claim): boolean {
  if (type !== "question" || status !== "active") return false;
  return Boolean(graph.lookup.turns.get(evidence.at(-1)?.turnNumber ?? 0)?.reply);
}
