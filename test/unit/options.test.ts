import { expect, test } from "vitest";
import { sessionAfterTurns } from "../../protocol/facts/past.ts";
import { rationaleOf } from "../../protocol/graph/decisions.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { comparisonOf, isPassedOver } from "../../protocol/graph/options.ts";
import { whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { projectionOf } from "../../server/projection/projection.ts";
import { History } from "../support/history.ts";
import { claim, evidence, link, saying, status, turn } from "../support/operations.ts";

const ids = (claims) => claims.map(({ id }) => id);
const outcomes = ({ claims }) => claims.flatMap(({ outcome }) => outcome ?? []);
const offered = (id, text) => [
  claim(id, text, undefined, { type: "option", replyQuote: text }),
  link(id, "option_for", "q"),
];

/** The assistant lists three, and the user says "not the first, the third". */
const weighed = () =>
  new History([
    {
      ...saying("q", "Where do we host?", { type: "question" }),
      reply: "1. Heroku\n2. Bare metal\n3. Kubernetes",
    },
    turn("Not the first, it costs too much. The third.", [
      ...offered("a", "Heroku"),
      ...offered("b", "Bare metal"),
      ...offered("c", "Kubernetes"),
      claim("cost", "Cost", "it costs too much"),
      link("cost", "opposes", "a"),
      status("a", "rejected", "Not the first"),
      { ...link("c", "answers", "q"), sourceQuote: "The third" },
    ]),
  ]);

test("a chosen option is a decision that knows why, and its siblings stay open", () => {
  const history = weighed();
  const { graph } = history;
  expect(outcomes(graph)).toEqual(["rejected", "open", "chosen"]);
  expect(isPassedOver(graph, history.claim("b"))).toBe(true);
  expect(whereWeStand(graph)).toMatchObject({
    decisions: [{ id: "c", author: "accepted" }],
    questions: [],
    weighed: [{ id: "q" }],
  });
  expect(rationaleOf(graph, history.claim("c"))).toMatchObject({
    question: { id: "q" },
    beaten: [{ id: "a" }, { id: "b" }],
    decidedIn: { id: "t2" },
  });
});

test("a reversal rejects the old choice, and un-picking or replay brings it back", () => {
  const history = weighed();
  history.sync(
    turn("Metal after all", [evidence("b", "Metal after all"), link("b", "supersedes", "c")]),
  );
  expect(outcomes(history.graph)).toEqual(["rejected", "chosen", "rejected"]);
  expect(outcomes(deriveGraph(sessionAfterTurns(history.session, 2)))).toEqual([
    "rejected",
    "open",
    "chosen",
  ]);
  history.pick("t3", false);
  expect(outcomes(history.graph)).toEqual(["rejected", "open", "chosen"]);
});

test.each(["rejected", "parked"])(
  "a chosen option that is %s reopens its question, and can be chosen again",
  (outcome) => {
    const history = weighed();
    history.sync(turn("Not now", [status("c", outcome, "Not now")]));
    expect([history.claim("c").outcome, history.claim("q").status]).toEqual([outcome, "active"]);
    history.sync(turn("Now", [evidence("c", "Now"), link("c", "answers", "q")]));
    expect(history.claim("c").outcome).toBe("chosen");
  },
);

test("when the reason for a rejection falls, the option is worth another look", () => {
  const history = weighed();
  history.sync(turn("Cost is no issue", [status("cost", "retracted", "no issue")]));
  expect(whereWeStand(history.graph)).toMatchObject({ revisit: [{ id: "a" }], shaken: [] });
  expect(projectionOf(history.views)).toContain("revisit: a");
});

test("an outcome needs an option and the user's words, even for the assistant's own", () => {
  const history = weighed();
  const { warnings } = history.sync(
    turn("Hm, no", [status("b", "rejected"), status("cost", "parked", "no")]),
  );
  expect(warnings).toEqual([
    expect.stringContaining("user's words"),
    expect.stringContaining("only an option"),
  ]);
  expect([history.claim("b").outcome, history.claim("cost").status]).toEqual(["open", "active"]);
});

test("options that share a reason can be compared, each mark with its own quote", () => {
  const history = weighed();
  expect(comparisonOf(history.graph, history.claim("q"))).toBeUndefined();
  const cheap = { ...link("cost", "supports", "b"), sourceQuote: "Metal is cheap" };
  history.sync(turn("Metal is cheap", [cheap]));
  const [{ cells }] = comparisonOf(history.graph, history.claim("q")).rows;
  expect(cells.map((cell) => cell && [cell.side, cell.quote.range.quote])).toEqual([
    ["against", "it costs too much"],
    ["for", "Metal is cheap"],
    undefined,
  ]);
});

test("the decision that most else rests on comes first", () => {
  const decision = { type: "decision" };
  const { graph } = new History([
    saying("main", "Build it", decision),
    saying("how", "Use an outbox", decision, link("how", "depends_on", "main")),
    saying("task", "Spike it", { type: "action" }, link("task", "depends_on", "how")),
    saying("late", "Meet on Mondays", decision),
  ]);
  expect(ids(whereWeStand(graph).decisions)).toEqual(["main", "how", "late"]);
});

test.each([
  [{ type: "action", owner: "Ops", due: "2027-02-28" }, { owner: "Ops", due: "2027-02-28" }, 0],
  [{ type: "action", owner: "Ops", due: "2027-02-30" }, { owner: "Ops", due: undefined }, 1],
  [{ type: "action", due: 5 }, { due: undefined }, 1],
  [{ type: "fact", owner: "Ops" }, { owner: undefined }, 1],
])("of %j the claim and %j apply", (fields, kept, warningCount) => {
  const history = new History();
  expect(history.sync(saying("a", "Write it", fields)).warnings).toHaveLength(warningCount);
  expect(history.claim("a")).toMatchObject({ text: "Write it", ...kept });
});

test("a date moves only with the user's words, and moves back when they are un-picked", () => {
  const history = new History([saying("a", "Write it", { type: "action", due: "2027-01-04" })]);
  expect(history.sync(turn("Hm", [{ ...evidence("a"), due: "2027-01-05" }])).warnings).toHaveLength(
    1,
  );
  history.sync(turn("A day later", [{ ...evidence("a", "A day later"), due: "2027-01-05" }]));
  expect(history.claim("a").due).toBe("2027-01-05");
  history.pick("t3", false);
  expect(history.claim("a").due).toBe("2027-01-04");
});

test.each([
  ["reopen a rejected option", status("a", "active")],
  ["choose an option", link("mine", "answers", "other")],
  ["revive a rejected option", link("a", "supersedes", "other")],
  ["withdraw an answered question", status("own", "retracted")],
  ["supersede an answered question", link("other", "supersedes", "own")],
  ["merge a choice into a fact", { op: "merge_claims", sourceId: "c", targetId: "cost" }],
])("without the user's words the model cannot %s, even among its own claims", (_, operation) => {
  const history = weighed();
  history.sync(
    turn("Nomad, or maybe Swarm", [
      claim("own", "Which scheduler?", undefined, { type: "question" }),
      claim("other", "Which region?", undefined, { type: "question" }),
      claim("nomad", "Nomad", "Nomad", { type: "option" }),
      claim("mine", "Swarm", "maybe Swarm", { type: "option" }),
      link("nomad", "answers", "own"),
    ]),
  );
  expect(history.sync(turn("Go on", [operation])).warnings).toHaveLength(1);
  expect(outcomes(history.graph)).toEqual(["rejected", "open", "chosen", "chosen", "open"]);
});
