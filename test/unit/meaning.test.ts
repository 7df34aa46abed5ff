import { describe, expect, test } from "vitest";
import { trailOf } from "../../protocol/graph/relations.ts";
import { whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { connectionsOf, WORDS } from "../../protocol/graph/words.ts";
import { projectionOf } from "../../server/projection/projection.ts";
import { SAMPLES } from "../support/conversations.ts";
import { History } from "../support/history.ts";
import {
  claim,
  evidence,
  link,
  merge,
  saying,
  status,
  turn,
  unlink,
} from "../support/operations.ts";

const ids = (claims) => claims.map(({ id }) => id);
const statuses = (history) => history.graph.claims.map(({ status }) => status);

test("new wording revises a claim, labels its older quotes, and is reported", () => {
  const history = new History([saying("budget", "Budget is $2,000")]);
  const { reworded } = history.sync(saying("budget", "Budget is $3,500"));
  expect(reworded).toEqual(['budget: "Budget is $2,000" → "Budget is $3,500"']);
  expect(history.claim("budget")).toMatchObject({
    text: "Budget is $3,500",
    earlierWordings: ["Budget is $2,000"],
  });
  expect(history.claim("budget").evidence.map(({ earlierWording }) => earlierWording)).toEqual([
    "Budget is $2,000",
    undefined,
  ]);
  history.pick("t2", false);
  expect(history.claim("budget")).toMatchObject({ text: "Budget is $2,000", earlierWordings: [] });
});

test("a returned-to choice revives, and un-picking takes each change back", () => {
  const history = new History([
    saying("crdt", "Use CRDTs"),
    saying("buy", "Buy a service", {}, link("buy", "supersedes", "crdt")),
    turn("Back to CRDTs", [evidence("crdt", "Back to CRDTs"), link("crdt", "supersedes", "buy")]),
  ]);
  expect(statuses(history)).toEqual(["active", "superseded"]);
  history.pick("t3", false);
  expect(statuses(history)).toEqual(["superseded", "active"]);
  history.pick("t2", false);
  expect(statuses(history)).toEqual(["active"]);
});

test("an answer closes its question until it is retracted", () => {
  const history = new History([
    saying("q", "How often?", { type: "question" }),
    saying("a", "Rarely", {}, link("a", "answers", "q")),
  ]);
  expect(history.claim("q")).toMatchObject({ status: "answered", answerIds: ["a"] });
  history.sync(turn("Scrap that", [status("a", "retracted", "Scrap that")]));
  expect(statuses(history)).toEqual(["active", "retracted"]);
  expect(connectionsOf(history.graph, history.claim("q"), WORDS.en)).toEqual([]);
});

test("a replaced answer passes to its successor, in the question's relations too", () => {
  const history = new History([
    saying("q", "Where?", { type: "question" }),
    saying("a", "Paris", {}, link("a", "answers", "q")),
    saying("b", "Rome", {}, link("b", "supersedes", "a")),
  ]);
  expect(connectionsOf(history.graph, history.claim("q"), WORDS.en)).toMatchObject([
    { phrase: "Answered by", text: "Rome" },
  ]);
});

test("a relation to a claim that has fallen says so", () => {
  const history = new History([
    saying("a", "Ship it"),
    saying("b", "Tests pass", {}, link("b", "supports", "a")),
    turn("They do not", [status("b", "retracted", "They do not")]),
  ]);
  expect(connectionsOf(history.graph, history.claim("a"), WORDS.en)).toMatchObject([
    { text: "Tests pass (Retracted)" },
  ]);
});

test("the later status wins", () => {
  const history = new History([
    saying("task", "Write the doc"),
    turn("It is written", [status("task", "done", "written")]),
  ]);
  expect(history.claim("task")).toMatchObject({
    status: "done",
    statusEvidence: { quote: "written" },
  });
  history.sync(turn("It needs redoing", [status("task", "active", "needs redoing")]));
  expect(statuses(history)).toEqual(["active"]);
});

describe("without the user's words from this very turn", () => {
  test.each([
    ["a rewording", [claim("mine", "Use Postgres")]],
    ["a rewording on an old quote", [claim("mine", "Use Postgres", "Use SQLite")]],
    ["a retraction", [status("mine", "retracted")]],
    ["a closing", [status("mine", "done", "never said")]],
    [
      "a successor of the assistant's",
      [claim("ai", "Use Mongo"), link("ai", "supersedes", "mine")],
    ],
    ["a successor quoted in another turn", [link("other", "supersedes", "mine")]],
    ["an answer of the assistant's", [claim("ai", "Yes"), link("ai", "answers", "mine")]],
    ["a merge with a fallen claim", [merge("mine", "gone")]],
  ])("%s is skipped with a warning", (_, operations) => {
    const history = new History([
      saying("mine", "Use SQLite"),
      saying("other", "Use files"),
      saying("gone", "Use XML"),
      turn("Not XML", [status("gone", "retracted", "Not XML")]),
    ]);
    const { warnings } = history.sync(turn("Go on", operations));
    expect(warnings).toEqual([expect.stringContaining("only the user's words")]);
    expect(history.claim("mine")).toMatchObject({ text: "Use SQLite", status: "active" });
  });

  test("the assistant may still change its own claims", () => {
    const history = new History([turn("Hi", [claim("ai", "Try Mongo")])]);
    const { warnings } = history.sync(
      turn("Go on", [claim("ai", "Try Redis"), status("ai", "retracted")]),
    );
    expect([warnings, history.claim("ai").text, statuses(history)]).toEqual([
      [],
      "Try Redis",
      ["retracted"],
    ]);
  });
});

test("fallen premises and standing conflicts are flagged, to the model too", () => {
  const history = new History([
    saying("premise", "Edits clash often"),
    saying("needs", "Need merging", {}, link("needs", "depends_on", "premise")),
    saying("backed", "CRDTs pay off", {}, link("premise", "supports", "backed")),
    saying(
      "against",
      "Keep it simple",
      {},
      link("against", "contradicts", "backed"),
      link("against", "contradicts", "premise"),
    ),
    turn("They do not", [status("premise", "retracted", "do not")]),
  ]);
  const { shaken, conflicts } = whereWeStand(history.graph);
  expect([ids(shaken), conflicts.map(ids)]).toEqual([["needs", "backed"], [["against", "backed"]]]);
  const projection = projectionOf(history.views);
  expect(projection).toContain("shaken: needs rests on fallen premise premise");
  expect(projection).toContain("conflict: against contradicts backed");
});

test("unlinking clears a conflict until its turn is un-picked, and cannot revive a claim", () => {
  const history = new History([
    saying("budget", "Budget is $2,000"),
    saying("price", "It costs $3,100", {}, link("price", "contradicts", "budget")),
    saying("new", "It costs less", {}, link("new", "supersedes", "price")),
    saying("budget", "Budget is $3,500", {}, unlink("budget", "price"), unlink("new", "price")),
  ]);
  const types = () => history.graph.relations.map(({ type }) => type);
  expect([types(), history.claim("price").status]).toEqual([["supersedes"], "superseded"]);
  history.pick("t4", false);
  expect(types()).toEqual(["contradicts", "supersedes"]);
});

test("the English sample ends where its user does", () => {
  const history = new History(SAMPLES.en.turns);
  const { decisions, questions } = whereWeStand(history.graph);
  expect(ids(decisions)).toContain("c-outbox");
  expect(ids(trailOf(history.graph, history.claim("c-outbox")))).toEqual(["c-crdt", "c-buy"]);
  expect(ids(questions)).toEqual(["q-token"]);
  expect(history.claim("c-budget").text).toContain("$3,500");
});

test.each(["en", "zh"])("the %s sample changes its mind and earns no warning", (language) => {
  const history = new History();
  expect(SAMPLES[language].turns.flatMap((each) => history.sync(each).warnings)).toEqual([]);
  expect(statuses(history)).toEqual(expect.arrayContaining(["active", "superseded", "answered"]));
});
