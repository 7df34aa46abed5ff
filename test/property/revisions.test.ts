import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sessionAt } from "../../protocol/facts/past.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { applyFacts, factsSince } from "../../protocol/wire/deltas.ts";
import { factsSchema } from "../../protocol/wire/routes.ts";
import { encodeSession } from "../../server/store/session-encoder.ts";
import { readSessionFile } from "../../server/store/session-file.ts";
import { temporaryFolder } from "../support/folders.ts";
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
