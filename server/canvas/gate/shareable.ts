// What an export is made from: the gated canvas, without all that only its user and the model need.
import type { Origin } from "../../../protocol/graph/elsewhere.ts";
import { Graph, isHidden } from "../../../protocol/graph/graph.ts";
import type { Gate } from "./gate.ts";

export function shareable(gate: Gate): Graph {
  const { graph } = gate;
  const claims = graph.claims.filter((claim) => !isHidden(claim));
  const topicIds = new Set(
    claims.flatMap((claim) => [claim.primaryTopicId, ...claim.relatedTopicIds]),
  );
  const guests = graph.guests.filter((guest) => !isHidden(guest));
  const claimIds = new Set([...claims, ...guests].map(({ id }) => id));
  const isShown = (id: string, isTopic?: boolean): boolean =>
    (isTopic ? topicIds : claimIds).has(id);
  const rename = renamerOf(
    new Set([...topicIds, ...claimIds]),
    // A ref is part of a canvas's secret id.
    (id) => gate.allowsId(id) && !graph.lookup.claims.get(id)?.home,
  );
  const shown = (ids: string[]): string[] => ids.filter((id) => isShown(id)).map(rename);

  return new Graph({
    ...graph,
    // The id is the secret that lets a page change the live canvas.
    id: "",
    // The assistant's prose can retell any other turn, so of a turn only the user's words leave.
    turns: graph.turns
      .filter(({ picked }) => picked)
      .map((turn) => ({
        ...turn,
        reply: "",
        asks: [],
        replyCut: false,
        assistantTakeaway: "",
        summary: "",
      })),
    topics: graph.topics
      .filter(({ id }) => topicIds.has(id))
      .map((topic) => ({ ...topic, id: rename(topic.id) })),
    claims: claims.map((claim) => ({
      ...claim,
      id: rename(claim.id),
      settledIn: claim.settledIn && withoutAddress(claim.settledIn),
      mergedIds: [],
      mends: [],
      primaryTopicId: rename(claim.primaryTopicId),
      relatedTopicIds: claim.relatedTopicIds.map(rename),
      successorId: shown([claim.successorId ?? ""])[0],
      wholeId: shown([claim.wholeId ?? ""])[0],
      fellWithId: claim.fellWithId && (shown([claim.fellWithId])[0] ?? ""),
      answerIds: shown(claim.answerIds),
      fallenPremiseIds: shown(claim.fallenPremiseIds),
      reports: claim.reports
        .filter(({ claimId }) => claimId === undefined || isShown(claimId))
        .map((report) => ({ ...report, claimId: report.claimId && rename(report.claimId) })),
    })),
    guests: guests.map((guest) => ({
      ...guest,
      id: rename(guest.id),
      home: guest.home && { ...withoutAddress(guest.home), claimId: "" },
      successorId: shown([guest.successorId ?? ""])[0],
      answerIds: shown(guest.answerIds),
    })),
    refs: graph.refs
      .filter(({ fromId, toId = "" }) => isShown(toId) && (fromId === undefined || isShown(fromId)))
      .map(({ fromId, toId, ...ref }) => ({
        ...ref,
        anchors: [],
        heir: ref.heir && [],
        fromId: fromId && rename(fromId),
        toId: toId && rename(toId),
      })),
    relations: graph.relations
      .filter((each) => isShown(each.fromId, each.fromTopic) && isShown(each.toId, each.toTopic))
      .map((each) => ({ ...each, fromId: rename(each.fromId), toId: rename(each.toId) })),
    mends: [],
  });
}

function withoutAddress({ canvasTitle, at, quote }: Origin): Origin {
  return { canvasTitle, at, quote };
}

function renamerOf(ids: Set<string>, mayStay: (id: string) => boolean): (id: string) => string {
  const neutralIds = new Map<string, string>();
  let count = 0;
  for (const id of ids) {
    if (mayStay(id)) continue;
    do count++;
    while (ids.has(`n${count}`));
    neutralIds.set(id, `n${count}`);
  }
  return (id) => neutralIds.get(id) ?? id;
}
