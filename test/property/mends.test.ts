// The rules, over histories in which the user also mends and erases.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ERASED } from "../../protocol/base/vocabulary.ts";
import { undoMend } from "../../protocol/facts/mends.ts";
import { sessionSchema } from "../../protocol/facts/session.ts";
import { operationsIn } from "../../protocol/ledger/turn-view.ts";
import { applyFacts, factsSince } from "../../protocol/wire/deltas.ts";
import { encodeSession } from "../../server/store/session-encoder.ts";
import {
  eraseStep,
  forAll,
  mendedSteps,
  mendStep,
  play,
  playStep,
  refilingStep,
  SETTINGS,
  syncStep,
  targetOf,
  tryMends,
  wordsOf,
} from "./histories.ts";

test("undoing a mend restores everything", () => {
  forAll(mendedSteps, mendStep, (steps, step) => {
    const { history } = play(steps);
    const before = history.graph;
    const mendId = tryMends(history, step);
    fc.pre(mendId !== undefined);
    expect(history.graph.mends.at(-1).id).toBe(mendId);
    history.edit(undoMend(mendId));
    expect({ ...history.graph, revision: before.revision }).toEqual(before);
  });
});

/** What a mend set, as the graph shows it. */
function setBy({ op, claimId, sourceId, targetId, fromId, toId, turnId }, { claims }) {
  const holding = (id) => claims.find((claim) => claim.id === id || claim.mergedIds.includes(id));
  const claim = holding(claimId ?? toId ?? sourceId);
  if (!claim) return undefined;
  return {
    set_status: claim.status,
    // A choice waits for an option that no picked turn has named.
    link: holding(fromId) && claim.status,
    set_type: claim.type,
    move_claim: claim.primaryTopicId,
    set_wording: claim.evidence.some((each) => each.turnId === turnId) ? claim.text : undefined,
    merge_claims: claim === holding(targetId) || undefined,
    split_claim: claim.id === claimId || undefined,
  }[op];
}

test("no sync without the user's later words changes what a mend set", () => {
  forAll(mendedSteps, mendStep, fc.oneof(syncStep, refilingStep), (steps, mend, sync) => {
    const { history } = play(steps);
    fc.pre(tryMends(history, mend) !== undefined);
    const { operation } = history.graph.mends.at(-1);
    const before = setBy(operation, history.graph);
    const amended = history.graph.turns[(sync.amends ?? NaN) % history.graph.turns.length];
    const operations = sync.operations.map((each) =>
      amended ? each : { ...each, sourceQuote: undefined },
    );
    const aiPick = amended?.aiPick ?? "picked";
    playStep(history, { ...sync, operations, aiPick, settles: null });
    if (before !== undefined) expect(setBy(operation, history.graph)).toBe(before);
  });
});

test("an erased text is nowhere in the file, whatever is added to its turns later", () => {
  forAll(mendedSteps, eraseStep, syncStep, (steps, step, later) => {
    const { history } = play(steps);
    fc.pre(history.session.turns.length > 0);
    const erasure = { ...step, part: step.part ?? 0 };
    const { text } = targetOf(history.session, erasure);
    for (const each of [erasure, { ...later, amends: later.retells, retells: step.turnIndex }]) {
      playStep(history, each);
      const file = encodeSession(history.session).toString();
      expect(file.toUpperCase()).not.toContain(text);
      expect(sessionSchema.safeParse(JSON.parse(file)).success).toBe(true);
    }
  });
});

test("of an erased turn, only the words that other turns wrote themselves are left", () => {
  forAll(mendedSteps, eraseStep, (steps, step) => {
    const { history } = play(steps);
    fc.pre(history.session.turns.length > 0);
    const { turnId } = targetOf(history.session, { ...step, part: null });
    const ownOf = ({ reply, syncs }) => [
      reply,
      syncs.map((sync) => ({
        ...sync,
        operations: sync.operations.map((each) => ({ ...each, text: !each.borrowed && each.text })),
      })),
    ];
    const others = JSON.stringify(
      history.session.turns.filter(({ id }) => id !== turnId).map(ownOf),
    );
    history.erase({ turnId });
    const file = encodeSession(history.session).toString();
    expect(wordsOf(turnId).filter((word) => file.includes(word) && !others.includes(word))).toEqual(
      [],
    );
  });
});

test("after erasing a text, every quote is what it was but for that text", () => {
  const quotesIn = ({ turns }) =>
    turns.flatMap((turn) =>
      operationsIn(turn).flatMap(({ quote, proposal, report }) => [
        ...(quote ? [turn.userText.slice(...quote)] : []),
        ...[proposal, report]
          .filter(Boolean)
          .map(({ turnId, range }) => turns.find(({ id }) => id === turnId).reply?.slice(...range)),
      ]),
    );
  forAll(mendedSteps, eraseStep, (steps, step) => {
    const { history } = play(steps);
    fc.pre(history.session.turns.length > 0);
    const erasure = { ...step, part: step.part ?? 0 };
    const word = targetOf(history.session, erasure).text.toLowerCase();
    const before = quotesIn(history.session);
    playStep(history, erasure);
    expect(quotesIn(history.session)).toEqual(
      before.map((quote) => quote?.replaceAll(word, ERASED)),
    );
  });
});

test("a page that follows by deltas holds what a whole fetch gives", () => {
  forAll(mendedSteps, fc.nat(), (steps, index) => {
    const { history, states } = play(steps);
    const known = applyFacts(undefined, factsSince(states[index % states.length]));
    expect(applyFacts(known, factsSince(history.session, known.revision))).toEqual(
      applyFacts(undefined, factsSince(history.session)),
    );
  });
});

test("the random histories reach every mend and erasure", () => {
  const mends = [
    "set_status",
    "link",
    "unlink",
    "set_type",
    "move_claim",
    "merge_claims",
    "merge_topics",
    "split_claim",
    "detach_quote",
    "set_wording",
  ];
  const cases = {
    ...Object.fromEntries(
      mends.map((op) => [
        op,
        ({ choices }) => choices.some(({ operation }) => operation?.op === op),
      ]),
    ),
    "split quote": ({ choices }) => choices.some(({ operation }) => operation?.intoId),
    undo: ({ choices }) => choices.some(({ kind }) => kind === "undo"),
    "the model's split": ({ turns }) =>
      turns.flatMap(operationsIn).some(({ op }) => op === "split_claim"),
    "erased turn": ({ turns }) => turns.some(({ erased }) => erased),
    "erased text": ({ turns }) => turns.some(({ userText }) => userText.includes(ERASED)),
  };
  const sessions = fc.sample(mendedSteps, SETTINGS).map((steps) => play(steps).history.session);
  expect(Object.keys(cases).filter((name) => sessions.filter(cases[name]).length < 3)).toEqual([]);
});
