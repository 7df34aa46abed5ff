// The `.format-1.json` files are what release 1.0 made of each original. Never regenerate them.
import { basename } from "node:path";
import { expect, test } from "vitest";
import { fromOriginal } from "../../server/store/migrations/001-from-original/index.ts";
import { fixturePath, readJson } from "../support/folders.ts";

const migrate = (file) => JSON.parse(JSON.stringify(fromOriginal(file)));

test.each(["formats/v0.7-en", "formats/v0.9-en", "formats/v0.9-zh", "migrations/v0-awkward"])(
  "%s becomes the format 1 that release 1.0 made of it",
  (name) => {
    const pinned = readJson(fixturePath(`migrations/${basename(name)}.format-1.json`));
    expect(migrate(readJson(fixturePath(`${name}.json`)))).toEqual(pinned);
  },
);

test("an operation that the original did not have is skipped by name", () => {
  const conceptOperations = [{ op: "explode", id: "c1" }, null];
  expect(migrate({ id: "old", turns: [{ userText: "Hi", conceptOperations }] }).skipped).toEqual([
    "t1: Operation 1 (explode c1) skipped: op: is not an operation of the original.",
    "t1: Operation 2 (no op) skipped: op: is not an operation of the original.",
  ]);
});

test("a detail of the wrong type does not cost the canvas", () => {
  const turns = [{ userText: null }, { userText: "Kept", manualPick: "yes", createdAt: 5 }];
  expect(migrate({ id: "old", revision: "2", blocks: {}, turns })).toMatchObject({
    revision: 2,
    turns: [{ userText: "" }, { userText: "Kept", picks: [{ by: "ai", pick: "picked" }] }],
  });
});

test("a file without turns is refused, not read as an empty canvas", () => {
  expect(() => fromOriginal({ id: "old" })).toThrow(/turns/);
});
