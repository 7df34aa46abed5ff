import { expect, test } from "vitest";
import { boundedMap } from "../../protocol/layout/bound.ts";
import { DECISION, SAMPLES } from "../support/conversations.ts";
import { History } from "../support/history.ts";
import { link, saying, status, topic, turn } from "../support/operations.ts";

const shownIds = (map) => map.branches.flatMap(({ claims }) => claims.map(({ id }) => id));
const fillers = (count) =>
  Array.from({ length: count }, (_, n) =>
    saying(`c${n}`, `Point ${n}`, { primaryTopicId: `t${n % 30}` }, topic(`t${n % 30}`)),
  );

test("the default map has 25 nodes, and counts every claim it leaves out", () => {
  const map = boundedMap(new History(fillers(100)).graph);
  expect(1 + map.branches.length + shownIds(map).length).toBe(25);
  const counted = map.branches.reduce((sum, { more }) => sum + more, map.moreClaims);
  expect(counted + shownIds(map).length).toBe(100);
});

test("it holds the newest turn, pins, decisions and conflicts before what is merely recent", () => {
  const history = new History([
    saying("plain", "Plain"),
    saying("pin", "Pinned"),
    saying("decision", "Decided", { type: "decision" }),
    saying("pro", "For"),
    saying("con", "Against", {}, link("con", "contradicts", "pro")),
    ...fillers(100),
  ]);
  history.mark("pin", "pinned");
  history.mark("c98", "hidden");
  const shown = shownIds(boundedMap(history.graph));
  expect(shown.slice(0, 4)).toEqual(["pin", "decision", "pro", "con"]);
  expect(shown).toContain("c99");
  expect(shown).not.toContain("c98");
});

test("fallen claims fold behind a count, and a filter or a request shows them", () => {
  const { graph } = new History([
    saying("old", "Old"),
    saying("new", "New", {}, link("new", "supersedes", "old")),
  ]);
  expect(boundedMap(graph).branches).toMatchObject([{ claims: [{ id: "new" }], fallen: 1 }]);
  expect(shownIds(boundedMap(graph, { statuses: new Set(["superseded"]) }))).toEqual(["old"]);
  expect(shownIds(boundedMap(graph, { fallenTopicIds: new Set(["main"]) }))).toEqual([
    "old",
    "new",
  ]);
});

const option = (id, ...more) =>
  saying(id, `Option ${id}`, { type: "option" }, link(id, "option_for", "q"), ...more);
const CHOICE = [
  saying("q", "Which?", { type: "question" }),
  saying("aside", "Aside"),
  option("old"),
  option("no"),
  option("yes", link("yes", "answers", "q"), link("yes", "supersedes", "old")),
  turn("Not that", [status("no", "rejected", "Not that")]),
];

test("a settled question's other options are counted, and one that a trail shows is dropped", () => {
  const history = new History(CHOICE);
  expect(shownIds(boundedMap(history.graph))).toEqual(["q", "no", "yes", "aside"]);
  history.sync(saying("later", "Later"));
  const { graph } = history;
  expect(shownIds(boundedMap(graph))).toEqual(["q", "yes", "aside", "later"]);
  expect(boundedMap(graph).branches).toMatchObject([{ more: 1, fallen: 1 }]);
  for (const asked of [{ expandedTopicIds: new Set(["main"]) }, { keptClaimIds: new Set(["no"]) }])
    expect(shownIds(boundedMap(graph, asked))).toContain("no");
  history.mark("no", "pinned");
  expect(shownIds(boundedMap(history.graph))).toContain("no");
});

test("a chosen option ranks as a decision, and brings its question", () => {
  const map = boundedMap(new History([...CHOICE, ...fillers(100)]).graph);
  expect(shownIds(map).slice(0, 2)).toEqual(["q", "yes"]);
  expect(1 + map.branches.length + shownIds(map).length).toBe(25);
  const counted = map.branches.reduce((sum, { more }) => sum + more, map.moreClaims);
  expect(counted + shownIds(map).length).toBe(104);
});

test("every topic has a claim before a busy one has all of its own", () => {
  const tasks = Array.from({ length: 30 }, (_, n) =>
    saying(`a${n}`, `Do ${n}`, { type: "action" }),
  );
  const map = boundedMap(new History([...fillers(6), ...tasks]).graph);
  expect(map.branches.map(({ claims }) => claims.length).sort()).toEqual([1, 1, 1, 1, 1, 1, 11]);
});

test.each([
  ["en", SAMPLES.en, "c-outbox"],
  ["zh", SAMPLES.zh, "c-fix"],
  ["unweighed", DECISION, "c-outbox"],
])("the %s sample shows every topic, and its main decision", (_, { turns }, mainId) => {
  const map = boundedMap(new History(turns).graph);
  expect(map.moreTopics).toBe(0);
  expect(shownIds(map)).toContain(mainId);
});

test("the Rejected filter finds an option that was superseded", () => {
  const map = boundedMap(new History(CHOICE).graph, { statuses: new Set(["rejected"]) });
  expect(shownIds(map)).toEqual(["old", "no"]);
});

test("a claim whose premise fell ranks with conflicts", () => {
  const { graph } = new History([
    saying("premise", "Premise"),
    saying("shaken", "Resting", {}, link("shaken", "depends_on", "premise")),
    turn("Not so", [status("premise", "retracted", "Not so")]),
    ...fillers(100),
  ]);
  expect(shownIds(boundedMap(graph))).toContain("shaken");
});

test("hidden claims are counted, on their topic or with the topics left out", () => {
  const history = new History(fillers(100));
  for (const id of ["c10", "c69"]) history.mark(id, "hidden");
  const { branches, moreHidden } = boundedMap(history.graph);
  expect([branches.find(({ topic }) => topic.id === "t9").hidden, moreHidden]).toEqual([1, 1]);
});

test("rules and constraints outlast a busy turn and many open questions", () => {
  const many = (type) =>
    Array.from({ length: 30 }, (_, n) => `${type}${n} ${type}: The ${type} ${n} | Much`);
  const { graph } = new History([
    saying("eu", "Data stays in the EU", { type: "constraint" }),
    saying("pnpm", "Always use pnpm", { type: "rule" }),
    { userText: "Much to ask", notes: many("question").join("\n") },
    { userText: "Much to tell", notes: many("fact").join("\n") },
  ]);
  expect(graph.claims).toHaveLength(62);
  expect(shownIds(boundedMap(graph))).toEqual(expect.arrayContaining(["eu", "pnpm", "fact29"]));
});

test.each(["options", "points"])(
  "thirty %s start at the first, and leave room for the decisions",
  (kind) => {
    const decisions = Array.from({ length: 12 }, (_, n) => `d${n}`);
    const reply = Array.from({ length: 30 }, (_, n) => `${n + 1}. Idea ${n + 1} here`).join("\n");
    const { graph } = new History([
      ...decisions.map((id) => saying(id, `Decided ${id}`, { type: "decision" })),
      { ...saying("q", "What else?", { type: "question" }), reply },
      { userText: "Thanks", notes: `q ${kind} | Idea 1 here … Idea 30 here` },
    ]);
    const map = boundedMap(graph);
    const items = Array.from({ length: 10 }, (_, n) => `q.${n + 1}`);
    expect(shownIds(map)).toEqual([...decisions, "q", ...items]);
    expect(map.branches[0].more).toBe(20);
  },
);
