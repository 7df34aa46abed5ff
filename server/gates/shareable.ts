// The gate for all that leaves: every export but `json`, and every export's file name.
import { isHidden } from "../../protocol/graph/status.ts";
import type { Graph } from "../../protocol/graph/types.ts";
import { withOnly, withStandInTitle } from "./redact.ts";
import type { Withheld } from "./withheld.ts";

export function shareable(redacted: Graph, withheld: Withheld): Graph {
  const { claims, relations } = withOnly(
    redacted.claims.filter((claim) => !isHidden(claim)),
    redacted,
  );
  const topicIds = new Set(
    claims.flatMap((claim) => [claim.primaryTopicId, ...claim.relatedTopicIds]),
  );
  const shown: Graph = {
    ...redacted,
    // The id is the secret that lets a page change the live canvas.
    id: "",
    // An overview is about every claim, so it may put a hidden one in other words.
    overview: redacted.claims.some(isHidden) ? "" : redacted.overview,
    // The assistant's prose can retell any other turn, so of a turn only the user's words leave.
    turns: redacted.turns
      .filter(({ picked }) => picked)
      .map((turn) => ({ ...turn, reply: "", replyCut: false, assistantTakeaway: "", summary: "" })),
    topics: redacted.topics
      .filter(({ id }) => topicIds.has(id))
      .map((topic) =>
        topic.title === topic.id && withheld.mayBeNamedIn(topic.id)
          ? { ...topic, title: "" }
          : topic,
      ),
    mends: [],
    claims,
    relations: relations.filter(
      ({ fromId, toId, fromTopic, toTopic }) =>
        (!fromTopic || topicIds.has(fromId)) && (!toTopic || topicIds.has(toId)),
    ),
  };
  return withStandInTitle(withNeutralIds(shown, withheld));
}

function withNeutralIds(graph: Graph, withheld: Withheld): Graph {
  const taken = new Set([...graph.topics, ...graph.claims].map(({ id }) => id));
  const neutralIds = new Map<string, string>();
  let count = 0;
  for (const id of taken) {
    if (!withheld.mayBeNamedIn(id)) continue;
    do count++;
    while (taken.has(`n${count}`));
    neutralIds.set(id, `n${count}`);
  }
  const rename = (id: string): string => neutralIds.get(id) ?? id;
  return {
    ...graph,
    topics: graph.topics.map((topic) => ({ ...topic, id: rename(topic.id) })),
    claims: graph.claims.map((claim) => ({
      ...claim,
      id: rename(claim.id),
      mergedIds: [],
      mends: [],
      primaryTopicId: rename(claim.primaryTopicId),
      relatedTopicIds: claim.relatedTopicIds.map(rename),
      successorId: claim.successorId && rename(claim.successorId),
      reports: claim.reports.map((report) => ({
        ...report,
        claimId: report.claimId && rename(report.claimId),
      })),
      answerIds: claim.answerIds.map(rename),
      fallenPremiseIds: claim.fallenPremiseIds.map(rename),
    })),
    relations: graph.relations.map((relation) => ({
      ...relation,
      fromId: rename(relation.fromId),
      toId: rename(relation.toId),
    })),
  };
}
