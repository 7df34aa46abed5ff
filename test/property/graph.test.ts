import fc from "fast-check";
import { expect, test } from "vitest";
import { boundedMap } from "../../protocol/layout/bound.ts";
import { forAll, play, steps } from "./histories.ts";

const pickSets = fc.infiniteStream(fc.boolean());

function playAndPick(playedSteps, picks) {
  const { history } = play(playedSteps);
  for (const { id } of history.session.turns) history.pick(id, picks.next().value);
  return history;
}

const pickedOperations = ({ session, graph }) =>
  session.turns
    .filter((_, index) => graph.turns[index].picked)
    .flatMap(({ id, syncs }) =>
      syncs.flatMap(({ operations }) => operations.map((each) => ({ ...each, turnId: id }))),
    );

test("every set of picks derives a graph whose parts all refer to each other", () => {
  forAll(steps, pickSets, (playedSteps, picks) => {
    const { graph } = playAndPick(playedSteps, picks);
    const [claimIds, topicIds] = [graph.claims, graph.topics].map((items) =>
      items.map(({ id }) => id),
    );
    expect(new Set(claimIds).size).toBe(claimIds.length);
    for (const claim of graph.claims) {
      expect(topicIds).toEqual(
        expect.arrayContaining([claim.primaryTopicId, ...claim.relatedTopicIds]),
      );
      expect(claimIds).toEqual(
        expect.arrayContaining([claim.successorId ?? claim.id, ...claim.answerIds]),
      );
    }
    for (const { fromId, toId, fromTopic, toTopic } of graph.relations) {
      expect(fromTopic ? topicIds : claimIds).toContain(fromId);
      expect(toTopic ? topicIds : claimIds).toContain(toId);
    }
    expect(boundedMap(graph, { showAll: true }).branches).toHaveLength(topicIds.length);
  });
});

test("the evidence is exactly the ranges that picked turns quoted, whatever was merged", () => {
  forAll(steps, pickSets, (playedSteps, picks) => {
    const history = playAndPick(playedSteps, picks);
    const evidence = history.graph.claims.flatMap((claim) => claim.evidence);
    for (const { turnNumber, start, end, quote } of evidence) {
      expect(history.session.turns[turnNumber - 1].userText.slice(start, end)).toBe(quote);
    }
    const quoted = pickedOperations(history).filter(
      ({ op, quote }) => op === "upsert_claim" && quote,
    );
    expect(new Set(evidence.map(({ turnId, start, end }) => `${turnId} ${start},${end}`))).toEqual(
      new Set(quoted.map(({ turnId, quote }) => `${turnId} ${quote}`)),
    );
  });
});
