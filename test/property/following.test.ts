// One deriver follows a canvas back and forth, and gathers again only what a change reaches.
import fc from "fast-check";
import { expect, test } from "vitest";
import { deriveGraph, Deriver } from "../../protocol/graph/derive.ts";
import { SAMPLES } from "../support/conversations.ts";
import { History } from "../support/history.ts";
import { syntheticTurns } from "../support/synthetic.ts";
import { forAll, mendedSteps, play, SETTINGS } from "./histories.ts";

const choices = fc.array(
  fc.record({
    index: fc.nat(200),
    choice: fc.constantFrom(false, false, false, true, null, "hidden", "pinned", "unmarked"),
  }),
  { minLength: 3, maxLength: 5 },
);

function expectFollowed(history, made) {
  for (const { index, choice } of made) {
    const { turns, claims } = history.graph;
    if (typeof choice === "string")
      history.mark(claims[index % claims.length]?.id, choice === "unmarked" ? null : choice);
    else if (turns.length > 0) history.pick(turns[index % turns.length].id, choice);
    expect(history.graph).toEqual(deriveGraph(history.session));
  }
}

test("after any picks and marks, the graph equals one derived anew", () => {
  forAll(mendedSteps, choices, (steps, made) => expectFollowed(play(steps).history, made));
});

test("and so in a real conversation, where most claims are out of a change's reach", () => {
  const sessions = Object.values(SAMPLES).map(({ turns }) => new History(turns).session);
  const followed = fc.property(fc.constantFrom(...sessions), choices, (session, made) =>
    expectFollowed(Object.assign(new History(), { session }), made),
  );
  fc.assert(followed, { ...SETTINGS, numRuns: SETTINGS.numRuns / 10 });
});

test("a deriver can go from any revision to any other", () => {
  forAll(mendedSteps, fc.array(fc.nat(30), { minLength: 6 }), (steps, stops) => {
    const [{ states }, deriver] = [play(steps), new Deriver()];
    for (const state of stops.map((stop) => states[stop % states.length]))
      expect(deriver.graphOf(state)).toEqual(deriveGraph(state));
  });
});

test("a pick leaves what the ledger has of the claims that it does not reach", () => {
  const history = new History(syntheticTurns(100));
  const before = new Set(history.ledger.follow(history.session).claims.all());
  history.pick("t7", false);
  const gathered = history.ledger.follow(history.session).claims.all();
  const anew = gathered.filter((entry) => !before.has(entry));
  expect(anew.length).toBeGreaterThan(0);
  expect(anew.length).toBeLessThan(before.size / 10);
});
