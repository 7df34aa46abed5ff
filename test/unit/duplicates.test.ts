import { expect, test } from "vitest";
import { History } from "../support/history.ts";
import { claim, evidence, link, merge, saying, topic, turn } from "../support/operations.ts";

test.each([
  ["Use C++", "Use C#"],
  ["x > 5", "x < 5"],
  ["-5%", "5%"],
  ["1.5k", "15k"],
  ["$5", "€5"],
  ["5 mW", "5 MW"],
  ["5 Mb", "5 mb"],
  ["10²", "102"],
  ["ship 👍", "ship 👎"],
  ["Ship it?", "Ship it."],
  ["now here", "nowhere"],
  ["Sell in the US", "Sell in the us"],
  ["A 5' gap", 'A 5" gap'],
  ["We need more polish", "We need more Polish"],
  ["Ask bill", "Ask Bill"],
  ["Next: march", "Next: March"],
  ["Add more, e.g. polish", "Add more, e.g. Polish"],
  ["Chicken vs. turkey", "Chicken vs. Turkey"],
  ["We need... polish", "We need... Polish"],
  ["Call React.render", "Call React.Render"],
  ["我们需要 polish", "我们需要 Polish"],
  ["Спроси веру", "Спроси Веру"],
  ["Use 1, 200", "Use 1,200"],
])("%j and %j stay two claims and two topics", (a, b) => {
  const history = new History([
    saying("a", a, {}, topic("ta", a)),
    saying("b", b, {}, topic("tb", b)),
  ]);
  expect(history.graph.claims.map(({ text }) => text)).toEqual([a, b]);
  expect(history.graph.topics.map(({ title }) => title)).toEqual(["Main", a, b]);
});

test.each([
  ["Ship it.", "ship  it"],
  ["Ship it", "Ship it!"],
  ["We need more polish", "we need more polish"],
  ["It works. Ship it", "it works. ship it"],
  ["Ready? A test says so", "ready? a test says so"],
  ["“Ship it”", '"ship it"'],
  ["先上线。Then test", "先上线。then test"],
  ["Équipe d'abord", "équipe d'abord"],
  ["先上线", "先上线。"],
  ["Use SQLite (local)", "Use ＳＱＬｉｔｅ （local）"],
  ["Meet at the caf\u00e9", "Meet at the cafe\u0301"],
  ["Don't say “no”", 'Don’t say "no"'],
  ["先用 SQLite", "先用SQLite"],
])("%j and %j are one, and the new id resolves to it", (a, b) => {
  const history = new History([
    saying("a", a, {}, topic("ta", a)),
    saying("b", b, {}, topic("tb", b)),
  ]);
  const { warnings } = history.sync(
    turn("Again", [evidence("b", "Again"), claim("c", "Other", "Again", { primaryTopicId: "tb" })]),
  );
  expect(warnings).toEqual([]);
  expect(history.graph.claims).toMatchObject([{ id: "a", text: a }, { primaryTopicId: "ta" }]);
  expect(history.quotes("a")).toEqual([a, b, "Again"]);
  expect(history.graph.topics.map(({ id }) => id)).toEqual(["main", "ta"]);
});

test("claims merged one way and then the other keep all quotes and links", () => {
  const history = new History([
    saying("a", "First"),
    saying("b", "Second"),
    saying("c", "Third", {}, link("c", "supports", "b")),
    turn("Merge", [merge("b", "a")]),
    turn("More", [evidence("b", "More")]),
    turn("Back", [merge("a", "b")]),
  ]);
  expect(history.sync(turn("Last", [evidence("b", "Last")])).warnings).toEqual([]);
  expect(history.graph.claims.map(({ id }) => id)).toEqual(["a", "c"]);
  expect(history.quotes("a")).toEqual(["First", "Second", "More", "Last"]);
  expect(history.graph.relations).toMatchObject([{ fromId: "c", toId: "a", type: "supports" }]);
});

test("merging a quoted claim into an unquoted one keeps the quoted wording", () => {
  const history = new History([
    turn("We need backups", [
      claim("mine", "Backups needed", "need backups"),
      claim("ai", "Buy tape"),
    ]),
    turn("Ok", [merge("mine", "ai")]),
  ]);
  expect(history.graph.claims).toMatchObject([{ id: "ai", text: "Backups needed" }]);
});

test("merged topics house both sets of claims", () => {
  const history = new History([
    saying("a", "First"),
    saying("b", "Second", { primaryTopicId: "other" }, topic("other")),
    turn("Merge", [{ op: "merge_topics", sourceId: "other", targetId: "main" }]),
  ]);
  expect(history.graph.topics.map(({ id }) => id)).toEqual(["main"]);
  expect(history.claim("b").primaryTopicId).toBe("main");
});
