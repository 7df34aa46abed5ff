// The user's words are never the price of a model's slip.
import { describe, expect, test } from "vitest";
import { History } from "../support/history.ts";
import { claim, link, saying, topic, turn } from "../support/operations.ts";

const warning = (...parts) => expect.stringMatching(new RegExp(parts.join(".*")));

test("a claim may come before its topic, and a link before its claims", () => {
  const history = new History();
  const conceptOperations = [
    link("a", "supports", "b"),
    claim("a", "A"),
    claim("b", "B"),
    topic("main"),
  ];
  expect(history.sync({ userText: "Hi", conceptOperations }).warnings).toEqual([]);
  expect(history.graph.relations).toHaveLength(1);
});

test("a claim under an unknown topic shows under a stand-in, which can be named later", () => {
  const history = new History();
  const { warnings } = history.sync({
    userText: "Hi",
    conceptOperations: [claim("a", "A", "Hi", { primaryTopicId: "ghost" })],
  });
  expect(warnings).toEqual([warning("stand-in", "ghost", "upsert_topic")]);
  expect(history.graph.topics).toMatchObject([{ id: "ghost" }]);
  history.sync({ userText: "Go on", conceptOperations: [topic("ghost", "Named")] });
  expect(history.graph.topics).toMatchObject([{ id: "ghost", title: "Named" }]);
});

test.each(["picked", "candidate", "ignored"])(
  "bad operations in a %s turn cost only themselves",
  (aiPick) => {
    const history = new History();
    const operations = [
      { op: "explode" },
      claim("a", "A", "Hi"),
      link("a", "supports", "nobody"),
      null,
      7,
    ];
    const { warnings } = history.sync(turn("Hi", operations, { aiPick }));
    expect(warnings).toEqual([
      warning("Operation 2 \\(explode\\)", "upsert_claim"),
      warning("Operation 4", "nobody"),
      warning("Operation 5"),
      warning("Operation 6"),
    ]);
    history.pick("t1", true);
    expect(history.quotes("a")).toEqual(["Hi"]);
  },
);

test("keywords are understood in any case, and with spaces around them", () => {
  const history = new History();
  const operations = [claim("A", "A", "Hi", { op: "Upsert_Claim", type: "FACT " })];
  const replies = [
    history.sync(turn("Hi", operations, { aiPick: " Candidate" })),
    history.sync({
      userText: "Done",
      candidateUpdates: [{ turnId: "t1", aiPick: "Picked" }],
      conceptOperations: [{ op: "set_status", claimId: "A", status: "Done", sourceQuote: "Done" }],
    }),
  ];
  expect(replies.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(history.graph.claims).toMatchObject([{ id: "A", type: "fact", status: "done" }]);
});

test("a list sent as a JSON string, and null for an optional field, are understood", () => {
  const history = new History();
  const operations = [
    topic("main", "Main", { domainId: null }),
    claim("a", "A", "Hi", { type: null, relatedTopicIds: null }),
  ];
  const blanks = {
    aiPick: null,
    summary: null,
    overview: null,
    turnId: null,
    candidateUpdates: null,
  };
  const { warnings } = history.sync({
    userText: "Hi",
    conceptOperations: JSON.stringify(operations),
    ...blanks,
  });
  expect(warnings).toEqual([]);
  expect(history.claim("a")).toMatchObject({ type: "insight", evidence: [{ quote: "Hi" }] });
});

test("ids that are names on Object.prototype are ids like any other", () => {
  const history = new History([
    turn("Hi", [
      topic("constructor"),
      claim("__proto__", "A", "Hi", { primaryTopicId: "constructor" }),
    ]),
  ]);
  expect(history.claim("__proto__").primaryTopicId).toBe("constructor");
});

test("an unknown aiPick keeps the turn as a candidate and lists the values", () => {
  const history = new History();
  expect(history.sync({ userText: "Hi", aiPick: "ignore" }).warnings).toEqual([
    warning("picked, candidate, ignored"),
  ]);
  expect(history.graph.turns).toMatchObject([{ aiPick: "candidate", picked: false }]);
});

test("candidates can be settled, and nothing else can", () => {
  const candidate = (id) => ({ ...saying(id, `Say ${id}`), aiPick: "candidate" });
  const history = new History([candidate("a"), saying("b", "Say b"), candidate("c")]);
  history.pick("t3", false);
  const candidateUpdates = ["t1", "t2", "t3", "t9"].map((turnId) => ({ turnId, aiPick: "picked" }));
  const { warnings } = history.sync({ userText: "Now", candidateUpdates });
  expect(warnings).toEqual([warning("t2", "already"), warning("user", "t3"), warning("t9")]);
  expect(history.graph.turns.map(({ picked }) => picked)).toEqual([true, true, false, true]);
});

test("the original's themes become topics and claims without evidence", () => {
  const history = new History([
    { userText: "Hi", themes: [{ title: "Price", points: ["Per seat"] }] },
  ]);
  expect(history.graph).toMatchObject({
    topics: [{ title: "Price" }],
    claims: [{ text: "Per seat", evidence: [] }],
  });
});

test("an untitled canvas goes by its first topic until a sync names it, and un-picking takes the name back", () => {
  const history = new History();
  history.session.title = "";
  history.sync(saying("a", "First"));
  expect(history.graph.title).toBe("Main");
  history.sync({ userText: "Hi", title: "Pricing" });
  expect([history.graph.title, history.session.revision]).toEqual(["Pricing", 2]);
  history.pick("t2", false);
  expect(history.graph.title).toBe("Main");
});

describe("the same call twice", () => {
  const call = saying("a", "Ship it");

  test.each([
    ["in one host turn", call, "host-1"],
    ["with its turnId", { ...call, turnId: "t1" }, undefined],
    ["identical, and carrying operations", call, undefined],
  ])("is one turn and one revision %s", (_, again, hostTurnId) => {
    const history = new History();
    history.sync(call, hostTurnId);
    expect(history.sync(again, hostTurnId)).toMatchObject({ turnId: "t1", warnings: [] });
    expect([history.session.revision, history.quotes("a")]).toEqual([1, ["Ship it"]]);
  });

  test("is two turns when the user says Yeah twice", () => {
    expect(new History([{ userText: "Yeah." }, { userText: "Yeah." }]).graph.turns).toHaveLength(2);
  });

  test("appends new text, so that earlier evidence stays valid", () => {
    const history = new History([call, { ...saying("b", "On Friday"), turnId: "t1" }]);
    expect(history.graph.turns).toMatchObject([{ userText: "Ship it\n\nOn Friday" }]);
    expect([history.quotes("a"), history.quotes("b")]).toEqual([["Ship it"], ["On Friday"]]);
  });
});

describe("limits", () => {
  test.each(["😀", "👨‍👩‍👧", "e\u0301"])("an overview is never cut inside %s", (character) => {
    const { overview } = new History([
      { userText: "Hi", overview: `${"a".repeat(239)}${character}bb` },
    ]).graph;
    expect(["a".repeat(239), "a".repeat(239) + character]).toContain(overview);
    expect([...overview].length).toBeLessThanOrEqual(240);
  });

  test("an overlong text, title or id skips its operation and names the field", () => {
    const history = new History();
    const { warnings } = history.sync(
      turn("Hi", [
        claim("a", "x".repeat(2_001)),
        topic("t", "x".repeat(201)),
        claim("x".repeat(201), "B"),
        claim("fits", "😀".repeat(2_000)),
      ]),
    );
    expect(warnings).toEqual([
      warning("text", "2,000"),
      warning("title", "200"),
      warning("id:", "200"),
    ]);
    expect(history.graph.claims.map(({ id }) => id)).toEqual(["fits"]);
  });

  test("operations past the 200th are skipped", () => {
    const history = new History();
    const claims = Array.from({ length: 205 }, (_, n) => claim(`c${n}`, `Claim ${n}`));
    expect(history.sync(turn("Hi", claims)).warnings).toEqual([
      warning("conceptOperations", "200"),
    ]);
    expect(history.graph.claims).toHaveLength(199);
  });

  test("a turn past the 20,000th is refused", () => {
    const history = new History([{ userText: "Hi" }]);
    const [first] = history.session.turns;
    history.session.turns = Array.from({ length: 20_000 }, (_, n) => ({
      ...first,
      id: `t${n + 1}`,
    }));
    expect(() => history.sync({ userText: "One more" })).toThrow("20,000 turns");
  });
});
