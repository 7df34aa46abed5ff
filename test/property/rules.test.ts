// The user outranks the model, and what they take out stays out.
import fc from "fast-check";
import { expect, test } from "vitest";
import { OUTCOMES } from "../../protocol/base/vocabulary.ts";
import { isTakenOut } from "../../protocol/facts/picks.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { isHidden } from "../../protocol/graph/graph.ts";
import { whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { leftOutOf } from "../../server/canvas/gate/left-out.ts";
import { captureMessage } from "../../server/canvas/intake/turn-text.ts";
import { describeCanvas, describeClaim, describeTurn } from "../../server/projection/details.ts";
import { projectionOf } from "../../server/projection/projection.ts";
import { History } from "../support/history.ts";
import { saying } from "../support/operations.ts";
import {
  forAll,
  mendedSteps,
  play,
  playStep,
  replyWordOf,
  SETTINGS,
  steps,
  syncStep,
  wordsOf,
} from "./histories.ts";

const replyQuotesOf = ({ proposals, reports }) => [...proposals, ...reports];

/** The words of un-picked turns and hidden quotes, but for those that a shown claim quotes. */
function wordsTakenOut({ turns, claims }) {
  const shownQuotes = claims
    .filter((claim) => !isHidden(claim))
    .flatMap(({ evidence, statusQuotes }) => [...evidence, ...statusQuotes])
    .map((each) => each?.quote);
  return [
    ...turns.filter(isTakenOut).flatMap((turn) => wordsOf(turn.id)),
    ...claims.filter(isHidden).flatMap(({ evidence }) => evidence.map(({ quote }) => quote)),
  ].filter((word) => word.startsWith("zq") && !shownQuotes.includes(word));
}

/** An amendment gives an earlier reply words that no real one could have. */
const withoutLateReplies = (all) =>
  all.map((step) => (step.amends === undefined ? step : { ...step, replies: false }));

test("no word of an un-picked turn or a hidden claim is shared, or reaches the model", () => {
  forAll(steps.map(withoutLateReplies), fc.nat(), (playedSteps, since) => {
    const { views, graph } = play(playedSteps).history;
    const { forModel } = views;
    const outlets = JSON.stringify([
      views.forOthers,
      projectionOf(views),
      projectionOf(views, { sinceRevision: since % (graph.revision + 1) }),
      describeCanvas(forModel),
      forModel.claims.map((claim) => describeClaim(forModel, claim)),
      forModel.turns.map(describeTurn),
    ]);
    expect(wordsTakenOut(graph).filter((word) => outlets.includes(word))).toEqual([]);
  });
});

test("of a reply, only what a shown claim quotes is shared", () => {
  forAll(steps, (playedSteps) => {
    const { views, graph } = play(playedSteps).history;
    const quoted = JSON.stringify(
      graph.claims.filter((claim) => !isHidden(claim)).flatMap(replyQuotesOf),
    );
    const shared = JSON.stringify(views.forOthers);
    const unquoted = graph.turns
      .map(({ id }) => replyWordOf(id))
      .filter((word) => !quoted.includes(word));
    expect(unquoted.filter((word) => shared.includes(word))).toEqual([]);
  });
});

test("evidence is the user's words, and a proposal or report is a range of a reply that they left in", () => {
  forAll(steps, (playedSteps) => {
    const { turns, claims } = play(playedSteps).history.graph;
    for (const claim of claims) {
      for (const { turnNumber, start, end, quote } of claim.evidence)
        expect(turns[turnNumber - 1].userText.slice(start, end)).toBe(quote);
      for (const { turnNumber, start, end, quote } of replyQuotesOf(claim)) {
        expect(turns[turnNumber - 1].reply.slice(start, end)).toBe(quote);
        expect(isTakenOut(turns[turnNumber - 1])).toBe(false);
      }
      if (claim.status !== "active") expect(claim.reports).toEqual([]);
    }
  });
});

test("every quoted claim that is not hidden is shared, with quotes that are ranges of the shared turns", () => {
  forAll(steps, (playedSteps) => {
    const { views, graph } = play(playedSteps).history;
    const quoted = ({ claims }) =>
      claims.filter((claim) => !isHidden(claim) && claim.evidence.length > 0);
    const shared = views.forOthers;
    expect(quoted(shared)).toHaveLength(quoted(graph).length);
    for (const { turnId, start, end, quote } of shared.claims.flatMap(({ evidence }) => evidence))
      expect(shared.turns.find(({ id }) => id === turnId).userText.slice(start, end)).toBe(quote);
  });
});

const claimHolding = ({ claims }, id) =>
  claims.find((claim) => claim.id === id || claim.mergedIds.includes(id));

test("no sync changes a pick, a pin or a hide", () => {
  forAll(steps, syncStep, (playedSteps, step) => {
    const { history } = play(playedSteps);
    const before = history.graph;
    playStep(history, step);
    const after = history.graph;
    for (const { number, manualPick, picked } of before.turns.filter(
      (turn) => turn.manualPick !== null,
    ))
      expect(after.turns[number - 1]).toMatchObject({ manualPick, picked });
    for (const { id, mark } of before.claims) {
      const now = claimHolding(after, id);
      if (mark === "pinned") expect(now?.mark).toBe("pinned");
      else if (now) expect(isHidden(now)).toBe(mark === "hidden");
    }
  });
});

test("no operation without the user's quote closes a quoted claim, or rewords it", () => {
  forAll(steps, syncStep, (playedSteps, { operations }) => {
    const { history } = play(playedSteps);
    const before = history.graph;
    history.sync({
      userText: "Go on.",
      conceptOperations: operations.map((each) => ({ ...each, sourceQuote: undefined })),
    });
    for (const { id, text, status, evidence } of before.claims) {
      if (evidence.length === 0) continue;
      const now = claimHolding(history.graph, id);
      if (status === "active") expect(now.status).toBe("active");
      if (now.mergedIds.length === 0) expect(now.text).toBe(text);
    }
  });
});

test("every option has an outcome and nothing else has; only an action has an owner or a date", () => {
  forAll(steps, (playedSteps) => {
    const { forUser, forModel, forOthers } = play(playedSteps).history.views;
    for (const { type, status, outcome, owner, due } of [forUser, forModel, forOthers].flatMap(
      ({ claims }) => claims,
    )) {
      if (type === "option") expect(OUTCOMES).toContain(outcome);
      else
        expect([
          outcome,
          status === "rejected" || (status === "parked" && type !== "question"),
        ]).toEqual([undefined, false]);
      if (type !== "action") expect([owner, due]).toEqual([undefined, undefined]);
      expect([undefined, "2027-01-04", "2027-02-28"]).toContain(due);
    }
  });
});

test("an option is chosen exactly when it answers a question on the canvas", () => {
  forAll(steps, (playedSteps) => {
    const { claims } = play(playedSteps).history.graph;
    const answerIds = claims
      .filter(({ status }) => status === "answered")
      .flatMap(({ answerIds }) => answerIds);
    for (const { id, outcome } of claims.filter(({ type }) => type === "option"))
      expect(outcome === "chosen").toBe(answerIds.includes(id));
  });
});

test("no operation without the user's quote rejects or parks an option, or un-chooses a quoted one", () => {
  forAll(
    steps,
    fc.array(syncStep, { minLength: 3, maxLength: 3 }),
    (playedSteps, unquotedSteps) => {
      const { history } = play(playedSteps);
      for (const { operations } of unquotedSteps) {
        const before = history.graph;
        history.sync({
          userText: "Go on.",
          conceptOperations: operations.map((each) => ({ ...each, sourceQuote: undefined })),
        });
        const setAside = history.graph.claims.filter(({ status }) =>
          ["rejected", "parked"].includes(status),
        );
        for (const { statusEvidence } of setAside) expect(statusEvidence).toBeDefined();
        for (const { id, outcome, evidence } of before.claims) {
          if (!outcome || evidence.length === 0) continue;
          const now = claimHolding(history.graph, id);
          if (outcome === "chosen") expect(now.outcome).toBe("chosen");
          if (outcome === "open") expect(["open", "chosen"]).toContain(now.outcome);
        }
      }
    },
  );
});

test("a graph that was extended equals one that is rebuilt, and keeps each part that has not changed", () => {
  forAll(mendedSteps, (playedSteps) => {
    const history = new History();
    for (const step of playedSteps) {
      const before = history.graph;
      const copy = JSON.stringify(before);
      playStep(history, step);
      expect(history.graph).toEqual(deriveGraph(history.session));
      expect(JSON.stringify(before)).toBe(copy);
      for (const part of ["claims", "topics", "relations"]) {
        const known = new Map(before[part].map((each) => [JSON.stringify(each), each]));
        for (const each of history.graph[part])
          expect(known.get(JSON.stringify(each)) ?? each).toBe(each);
      }
    }
  });
});

test("a new turn or a mend extends the ledger, and a pick goes over the past again", () => {
  const { history } = play(fc.sample(steps, { seed: 1, numRuns: 1 })[0]);
  history.sync({ userText: "First" });
  const { topics } = history.ledger.follow(history.session);
  history.edit(captureMessage("Second", { hostTurnId: "h" }));
  history.sync(saying("new", "Second"), "h");
  expect(history.ledger.follow(history.session).topics).toBe(topics);
  history.mend({ op: "set_status", claimId: "new", status: "retracted" });
  expect(history.ledger.follow(history.session).topics).toBe(topics);
  history.pick("t1", !history.graph.turns[0].picked);
  expect(history.ledger.follow(history.session).topics).not.toBe(topics);
});

test("un-picking a turn and picking it again restores everything", () => {
  forAll(steps, fc.nat(), (playedSteps, index) => {
    const { history } = play(playedSteps);
    const view = ({ title, overview, topics, claims, relations }) => ({
      title,
      overview,
      topics,
      claims,
      relations,
    });
    const before = view(history.graph);
    const picked = history.graph.turns.filter((turn) => turn.picked);
    fc.pre(picked.length > 0);
    const { id } = picked[index % picked.length];
    history.pick(id, false);
    history.pick(id, true);
    expect(view(history.graph)).toEqual(before);
  });
});

test("the random histories reach every case that the rules are about", () => {
  const stored = ({ session }) =>
    session.turns.flatMap(({ syncs }) => syncs.flatMap(({ operations }) => operations));
  const someClaim =
    (holds) =>
    ({ graph }) =>
      graph.claims.some(holds);
  const cases = {
    amendment: ({ session }) => session.turns.some(({ syncs }) => syncs.length > 1),
    "settled candidate": ({ session }) =>
      session.turns.some(({ picks, syncs }) =>
        picks.some(
          ({ by, revision }) => by === "ai" && syncs.every((sync) => sync.revision !== revision),
        ),
      ),
    "un-pick": ({ graph }) => graph.turns.some(({ manualPick }) => manualPick === false),
    "borrowed wording": (history) => stored(history).some(({ borrowed }) => borrowed),
    duplicate: (history) => stored(history).some(({ alias }) => alias),
    "link to a topic": ({ graph }) => graph.relations.some(({ toTopic }) => toTopic),
    "quote as wording": someClaim(({ text, evidence }) => text === evidence[0]?.quote),
    correction: someClaim(({ earlierWordings }) => earlierWordings.length > 0),
    "accepted proposal": someClaim(({ author }) => author === "accepted"),
    "proposal alone": someClaim(
      ({ author, proposals }) => author === "assistant" && proposals.length > 0,
    ),
    "reported answer": someClaim(({ reports }) => reports.some(({ claimId }) => claimId)),
    "reported task": someClaim(({ reports }) => reports.some(({ claimId }) => !claimId)),
    "masked reply": ({ views }) => views.forModel.turns.some(({ reply }) => reply.includes("[…]")),
    owner: someClaim(({ owner }) => owner),
    date: someClaim(({ due }) => due),
    "withheld owner": ({ views, graph }) =>
      views.forOthers.claims.some(({ id, owner }) => !owner && claimHolding(graph, id)?.owner),
    "weighed question": ({ graph }) => whereWeStand(graph).weighed.length > 0,
    "reason against": ({ graph }) => graph.relations.some(({ type }) => type === "opposes"),
    "option to revisit": ({ graph }) => whereWeStand(graph).revisit.length > 0,
    ...Object.fromEntries(
      OUTCOMES.map((name) => [`${name} option`, someClaim(({ outcome }) => outcome === name)]),
    ),
    pin: someClaim(({ mark }) => mark === "pinned"),
    "hidden merge": someClaim((claim) => isHidden(claim) && claim.mergedIds.length > 0),
    "withheld topic": ({ views }) => leftOutOf(views).changes.some(({ kind }) => kind === "topic"),
    "withheld overview": ({ views, graph }) => graph.overview && !views.forModel.overview,
    ...Object.fromEntries(
      ["superseded", "answered", "retracted", "done"].map((name) => [
        name,
        someClaim(({ status }) => status === name),
      ]),
    ),
  };
  const histories = fc.sample(steps, SETTINGS).map((playedSteps) => play(playedSteps).history);
  expect(Object.keys(cases).filter((name) => histories.filter(cases[name]).length < 3)).toEqual([]);
});

test("a claim is read again when the topic that it links to is emptied", () => {
  const history = new History([
    { userText: "One two", notes: "# t\na fact: | One\n# u Other\nb fact: | two" },
    { userText: "Link", notes: "b depends_on t" },
  ]);
  expect(history.claim("b").lastTurn).toBe(2);
  history.sync({ userText: "Move", notes: "a to #u" });
  expect(history.graph).toEqual(deriveGraph(history.session));
});
