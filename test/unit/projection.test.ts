import { expect, test } from "vitest";
import { projectionOf } from "../../server/projection/projection.ts";
import { History } from "../support/history.ts";
import { claim, evidence, saying, topic, turn } from "../support/operations.ts";

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const long = (n, length) => `${n} `.padEnd(length, "长");

test("100 turns of evidence for one claim show as a count and three turns, never as text", () => {
  const history = new History([
    turn("private words", [claim("a", "The point", "private words", { type: "fact" })]),
    ...times(99, (n) => turn(`private words ${n}`, [evidence("a", "private words")])),
  ]);
  const projection = projectionOf(history.views);
  expect(projection).toContain("a fact: The point ×100 t98 t99 t100");
  expect(projection).not.toContain("private");
});

test("it holds the 40 most recently active claims, and counts the rest", () => {
  const history = new History([
    ...times(60, (n) => saying(`c${n}`, `Point ${n}`)),
    turn("Again", [evidence("c0", "Again")]),
  ]);
  const projection = projectionOf(history.views);
  expect(projection.match(/^c\d+/gm)).toEqual([...times(39, (n) => `c${n + 21}`), "c0"]);
  expect(projection).toContain("+20 older claims");
});

test.each([
  ["topics", times(300, (n) => turn("Hi", [topic(long(n, 200), long(n, 200))]))],
  [
    "candidates",
    times(300, (n) => ({ userText: "Hi", aiPick: "candidate", assistantTakeaway: long(n, 2_000) })),
  ],
  ["wordings", times(300, (n) => saying(`c${n % 50}`, long(n, 300)))],
  ["long claims with long ids", times(40, (n) => saying(long(n, 200), long(n, 2_000)))],
])("a flood of %s stays within 8 KB, and is counted", (_, turns) => {
  const { views } = new History(turns);
  for (const request of [{}, { sinceRevision: 1, query: "长长" }]) {
    const projection = projectionOf(views, request);
    expect(Buffer.byteLength(projection)).toBeLessThanOrEqual(8_192);
    expect(projection).toMatch(/^\+\d+ (more|older)/m);
    expect(projection.isWellFormed()).toBe(true);
  }
});

test("40 claims of 2,000 characters are shortened, not dropped", () => {
  const projection = projectionOf(
    new History(times(40, (n) => saying(`c${n}`, long(n, 2_000)))).views,
  );
  expect(Buffer.byteLength(projection)).toBeLessThanOrEqual(8_192);
  expect(projection.match(/^c\d+ .*…/gm)).toHaveLength(40);
});

test("sinceRevision gives only what changed, the user's choices among it", () => {
  const history = new History([saying("a", "First"), saying("b", "Second"), saying("c", "Third")]);
  expect(projectionOf(history.views, { sinceRevision: 3 })).toBe("Revision 3: no changes.");
  history.pick("t2", false);
  history.mark("c", "pinned");
  const changes = projectionOf(history.views, { sinceRevision: 3 });
  expect(changes).toMatch(/pinned c\nun-picked t2\nGone:\nb/);
  expect(changes).not.toMatch(/First|Second/);
  expect(projectionOf(history.views, { sinceRevision: 99 })).toContain("First");
});

test("a candidate shows only as its takeaway", () => {
  const aside = {
    ...saying("a", "Private aside"),
    aiPick: "candidate",
    assistantTakeaway: "Parked.",
  };
  const projection = projectionOf(new History([aside]).views);
  expect(projection).toContain("t1: Parked.");
  expect(projection).not.toContain("Private");
});

test.each([
  ["Invoices must be archived for seven years", "How long did I say we archive an invoice?"],
  ["发票必须保存七年", "我之前说发票要存多久？"],
])("a query recalls %j from 1,000 turns ago", (point, query) => {
  const { views } = new History([
    saying("old", point),
    ...times(1_000, (n) => saying(`c${n}`, `We must say 必须 ${n}`)),
  ]);
  expect(projectionOf(views)).not.toContain(point);
  expect(projectionOf(views, { query })).toContain(`old insight: ${point}`);
});
