// A message that brings up what was ruled out is noticed, and any other is left alone.
import { expect, test } from "vitest";
import {
  type Cues,
  cuesOf,
  mentionedIn,
  revives,
  wantedBy,
} from "../../server/project/mentions.ts";
import fixture from "../fixtures/mentions.json";

const projects = fixture.projects.map(({ standing, ruledOut }) =>
  ruledOut.map((item) => ({ ...item, cues: cuesOf({ text: item.text, quotes: [] }, standing) })),
);

function cues(text: string, standing: string[] = [], quotes: string[] = []): Cues {
  return cuesOf({ text, quotes }, standing);
}

function mentions(message: string, ruledOut: Cues): boolean {
  return mentionedIn(message, [{ cues: ruledOut }]).length > 0;
}

test("nine in ten direct mentions are found", () => {
  const found = projects.flatMap((items) =>
    items.flatMap((item) =>
      item.mentions.map((message) => mentionedIn(message, items).includes(item)),
    ),
  );
  expect(found.filter(Boolean).length / found.length).toBeGreaterThanOrEqual(0.9);
});

test("at most 2% of unrelated prompts are answered, with the items of every project", () => {
  const items = projects.flat();
  const answered = fixture.unrelated.filter((message) => mentionedIn(message, items).length > 0);
  expect(answered.length / fixture.unrelated.length, answered.join("\n")).toBeLessThanOrEqual(0.02);
});

test.each(["test", "cache", "server", "API", "fix", "数据", "queue"])(
  "%s does not count alone",
  (word) => {
    expect(mentions(`what about the ${word}?`, cues(word))).toBe(false);
  },
);

test("a word that a standing wording shares does not count alone", () => {
  const cluster = cues("Redis Cluster", ["One Redis instance"]);
  expect(mentions("what about Redis?", cluster)).toBe(false);
  expect(mentions("what about a redis cluster?", cluster)).toBe(true);
});

test("ordinary words count only close together", () => {
  const guest = cues("Guest checkout");
  expect(mentions("the checkout for a guest", guest)).toBe(true);
  expect(
    mentions("checkout main, run every migration, seed the tables and log in as a guest", guest),
  ).toBe(false);
});

test("the user's capitals make a word a name", () => {
  const text = "Celery workers pick up the exports";
  expect(mentions("install celery", cues(text))).toBe(false);
  expect(mentions("install celery", cues(text, [], ["I don't want Celery"]))).toBe(true);
});

test("what was pasted does not count, and the question beside it does", () => {
  const log = "2026-01-05 10:00:01 connected to redis\n".repeat(5000);
  expect(mentions(`why is this slow?\n${log}`, cues("Redis"))).toBe(false);
  expect(mentions("fix this\n```\nredis = connect()\n```", cues("Redis"))).toBe(false);
  expect(mentions(`${log}would Redis help?`, cues("Redis"))).toBe(true);
});

test("the closest item comes first", () => {
  const items = ["Redis for the sessions and the queue", "Redis streams"].map((text) => ({
    text,
    cues: cues(text),
  }));
  expect(mentionedIn("try redis streams", items).map(({ text }) => text)).toEqual([
    items[1].text,
    items[0].text,
  ]);
});

test.each(["", "🙂", "—", "the", "（"])("the wording %j has no cues", (text) => {
  expect(cues(text)).toEqual([]);
});

test.each([
  ["Keep sessions in Redis", true],
  ["Redis instead of Postgres", true],
  ["Replace Memcached with Redis", true],
  ["Move from Postgres to Redis", true],
  ["不用 MySQL，改用 Redis", true],
  ["No Redis", false],
  ["Postgres instead of Redis", false],
  ["Replace Redis with Postgres", false],
  ["Move from Redis to Postgres", false],
  ["We don't need Redis", false],
  ["Redis is ruled out", false],
  ["Redis is not an option", false],
  ["不用 Redis", false],
  ["Keep sessions in Postgres", false],
])("%s revives Redis: %s", (wording, expected) => {
  expect(revives(wantedBy(wording), cues("Redis"))).toBe(expected);
});
