import fc from "fast-check";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { withTurn } from "../../protocol/facts/choices.ts";
import { sessionAt } from "../../protocol/facts/past.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { applyFacts, factsSince } from "../../protocol/wire/deltas.ts";
import { factsSchema } from "../../protocol/wire/routes.ts";
import { captureMessage } from "../../server/canvas/intake/turn-text.ts";
import { encodeSession } from "../../server/store/session-encoder.ts";
import { readSessionFile } from "../../server/store/session-file.ts";
import { temporaryFolder } from "../support/folders.ts";
import { History } from "../support/history.ts";
import { forAll, play, steps } from "./histories.ts";

const overTheWire = (facts) => factsSchema.parse(JSON.parse(JSON.stringify(facts)));

test("applying deltas, however many revisions each skips, equals a whole fetch", () => {
  forAll(steps, fc.infiniteStream(fc.boolean()), (playedSteps, skips) => {
    let known;
    for (const state of play(playedSteps).states) {
      if (skips.next().value) continue;
      known = applyFacts(known, overTheWire(factsSince(state, known?.revision)));
      expect(known).toEqual(state);
    }
  });
});

test("every past revision can be derived again from the present", () => {
  forAll(steps, (playedSteps) => {
    const { history, states } = play(playedSteps);
    for (const state of states) {
      expect(deriveGraph(sessionAt(history.session, state.revision))).toEqual(deriveGraph(state));
    }
  });
});

test("saving and loading gives the same session", () => {
  const folder = temporaryFolder();
  forAll(steps, fc.string({ unit: "binary", minLength: 1 }), (playedSteps, userText) => {
    const { history } = play(playedSteps);
    history.sync({ userText: `${userText}\u2028\ud83d` });
    const path = join(folder, `${history.session.id}.json`);
    writeFileSync(path, encodeSession(history.session));
    expect(readSessionFile(path).session).toEqual(history.session);
  });
});

test("a page whose last revision came by the transcript is sent only what is new", () => {
  const history = new History([{ userText: "One." }]);
  const said = { userText: "Two.", textSource: "host", at: "2025-12-31T23:59:58.000Z" };
  history.edit((session, { revision }) =>
    withTurn(session, { ...said, id: "t2", revision, picks: [], syncs: [] }),
  );
  const { revision, updatedAt } = history.session;
  history.pick("t2", true);
  expect(factsSince(history.session, revision, updatedAt).turns).toHaveLength(1);
  // A restored file has counted that revision again, for a message from after the page's.
  expect(factsSince(history.session, revision, "2025-12-31T23:00:00.000Z").since).toBeNull();
});

test("but all of a file that was put back, and had gone past that revision before the page's", () => {
  const history = new History([{ userText: "One." }]);
  history.edit(captureMessage("Two.", { hostTurnId: "h2" }));
  const { revision } = history.session;
  history.pick("t2", true);
  const putBack = { ...history.session, updatedAt: "2026-01-03T00:00:00.000Z" };
  expect(factsSince(putBack, revision, "2026-01-02T00:00:00.000Z").since).toBeNull();
});
