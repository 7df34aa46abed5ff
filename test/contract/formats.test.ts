// What users stored with any release, or with the original, opens whole.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../protocol/facts/session.ts";
import { MIGRATIONS } from "../../server/store/migrations/index.ts";
import { fixturePath, plantSession, readJson } from "../support/folders.ts";
import { evidence, turn } from "../support/operations.ts";
import { startProject, texts } from "../support/project.ts";
import { joinServer } from "../support/server.ts";

const fixture = (name) => readJson(fixturePath(`formats/${name}.json`));

async function open(file) {
  const server = await joinServer();
  const path = plantSession(server.workspace, file.id, file);
  return { server, path, canvas: await server.open({ sessionId: file.id }) };
}

test("every format has a fixture, and a migration to the next", () => {
  const versions = readdirSync(fixturePath("formats")).map(
    (name) => readJson(fixturePath(`formats/${name}`)).formatVersion ?? 0,
  );
  expect([...new Set(versions)].sort()).toEqual([...Array(FORMAT_VERSION + 1).keys()]);
  expect(MIGRATIONS).toHaveLength(FORMAT_VERSION);
});

/** Each fixture's overview is stale, and what stands in for one is derived. */
const shownIn = (name) => ({
  ...readJson(fixturePath(`exports/${name}.json`)),
  overview: expect.stringContaining("Build an outbox"),
});

test("format 1 opens with everything it showed when it was written", async () => {
  const { canvas } = await open(fixture("v1"));
  const shown = shownIn("v1");
  // Only an un-picked turn gave this wording, and t13 had merely added evidence to it.
  delete shown.claims.find(({ id }) => id === "c-clock").evidence[1].earlierWording;
  expect(await canvas.json()).toMatchObject(shown);
});

test.each(["v2", "v3"])(
  "format %s opens with everything it showed when it was written",
  async (name) => {
    const { canvas } = await open(fixture(name));
    expect(await canvas.json()).toMatchObject(shownIn(name));
  },
);

test("a format 2 file keeps an erased key out, and stops cutting an erased name or message", async () => {
  const { canvas, server, path } = await open(readJson(fixturePath("migrations/v2-erased.json")));
  const kept =
    "Eric has the generic build. Please run the whole test suite again and fix what fails";
  await server.sync({ userText: `${kept} sk_test_4f9Qz7Lm2Xw8Rt5vKp3Hn6Yb` });
  expect((await canvas.json()).turns.at(-1).userText).toBe(`${kept} █████`);
  expect(readJson(path).erasures.map(({ length }) => length)).not.toContain("Eric".length);
});

test.each([1, 2])(
  "what 1.0 hid by a later merge stays hidden, in a file of format %i",
  async (format) => {
    const file = readJson(fixturePath("migrations/v1-corrected.json"));
    const merge = file.turns.at(-1).syncs[0].operations.at(-1);
    Object.assign(merge, { sourceId: "costs", targetId: "quillon" });
    const { canvas } = await open(format === 1 ? file : MIGRATIONS[1](file));
    expect(await canvas.export("md")).toMatch(/^(?![^]*(?:Cut costs|Quillon))[^]*Move office/);
  },
);

test("in a format 1 file, evidence follows the picked wording, a Hide holds, and every id has a route", async () => {
  const { canvas, server } = await open(readJson(fixturePath("migrations/v1-corrected.json")));
  expect(await canvas.json()).toMatchObject({
    claims: [
      { id: "budget", text: "The budget is 90k", evidence: [{ turnId: "t1" }, { turnId: "t3" }] },
      { id: "quillon", mark: "hidden" },
      { id: "costs", text: "Cut costs", mark: "hidden", evidence: [{ quote: "Cut costs" }] },
      { id: "hire", mark: "hidden" },
      { id: "recruit", mark: "hidden" },
      { id: "_", text: "Move office" },
    ],
    relations: [{ fromId: "_", toId: "main" }],
  });
  expect((await canvas.mark("_", "pinned")).status).toBe(200);
  expect(await server.tool("get", { claimId: ".." })).toContain("pinned: Move office");
});

test.each(["v0.7-en", "v0.9-en", "v0.9-zh"])(
  "the original's %s keeps every turn, pick, quote and its theme",
  async (name) => {
    const file = fixture(name);
    const { canvas } = await open(file);
    const { turns, claims, theme, title, skipped } = await canvas.json();
    expect({ theme, title, skipped }).toEqual({ theme: file.theme ?? "blue", title: file.title });
    expect(turns).toMatchObject(
      file.turns.map(({ userText, manualPick, aiPick }, index) => ({
        id: `t${index + 1}`,
        userText,
        picked: manualPick ?? aiPick === "picked",
      })),
    );
    const sent = file.turns.flatMap(({ conceptOperations = [] }, index) =>
      conceptOperations
        .filter(({ sourceQuote }) => sourceQuote && turns[index].picked)
        .map(({ sourceQuote }) => `t${index + 1} ${sourceQuote}`),
    );
    const shown = claims.flatMap((claim) =>
      claim.evidence.map(({ turnId, quote }) => `${turnId} ${quote}`),
    );
    expect(new Set(shown)).toEqual(new Set(sent));
  },
);

test("0.7's points become claims without evidence", async () => {
  const file = fixture("v0.7-en");
  const { claims, turns } = await (await open(file)).canvas.json();
  const points = file.turns
    .filter((_, index) => turns[index].picked)
    .flatMap(({ themes }) => themes.flatMap((theme) => theme.points.map(({ text }) => text)));
  expect(claims).toMatchObject([...new Set(points)].map((text) => ({ text, evidence: [] })));
});

test("a turn with picked and no aiPick keeps its pick", async () => {
  const turns = [
    { userText: "Yes", picked: true },
    { userText: "No", picked: false },
  ];
  const { canvas } = await open({ id: "early", turns });
  expect((await canvas.json()).turns).toMatchObject(turns);
});

test("an invalid operation in an old file is skipped and reported", async () => {
  const file = fixture("v0.9-en");
  file.turns[1].conceptOperations.unshift({ op: "explode" });
  const { server, canvas } = await open(file);
  expect((await canvas.json()).turns).toHaveLength(file.turns.length);
  expect((await server.tool("open", { sessionId: file.id })).warnings).toEqual([
    expect.stringMatching(/^t2: .*explode/),
  ]);
});

test.each(["v0.9-en", "v1", "v2"])(
  "reading %s changes nothing, and the first write keeps a backup",
  async (name) => {
    const file = fixture(name);
    const { server, canvas, path } = await open(file);
    const { claims, revision } = await canvas.json();
    await server.projection();
    expect(readFileSync(path, "utf8")).toBe(JSON.stringify(file));

    expect(await server.sync(turn("Again", [evidence(claims[0].id, "Again")]))).toMatchObject({
      revision: revision + 1,
      warnings: [],
    });
    await canvas.pick("t1", true);
    expect(readFileSync(`${path}.v${file.formatVersion ?? 0}.bak`, "utf8")).toBe(
      JSON.stringify(file),
    );
    expect(readJson(path).formatVersion).toBe(FORMAT_VERSION);
  },
);

test("format 3's refs, split quotes and left-out canvases open with what they meant", async () => {
  const project = await startProject();
  for (const name of ["v3-earlier", "v3-later", "v3-left-out"])
    plantSession(project.workspace, fixture(name).id, fixture(name));
  const { rules, decisions, ruledOut, tasks } = await project.holds();
  expect([rules, decisions, ruledOut, tasks].map((items) => texts(items).sort())).toEqual([
    ["Never add a dependency without asking me"],
    ["Stream with Debezium"],
    ["Kafka as the queue", "Poll every second", "Use an outbox table"],
    ["Paint the roof", "Renew the lease", "Write the migration"],
  ]);
});

test("format 3's returns to an earlier decision open with their successor", async () => {
  const project = await startProject();
  const [earlier, later, returns] = ["v3-earlier", "v3-later", "v3-returns"].map(fixture);
  for (const file of [earlier, later, returns]) plantSession(project.workspace, file.id, file);
  const successorId = `${earlier.id.slice(0, 8)}/outbox`;
  for (const [{ id: sessionId }, claimId] of [
    [later, "cdc"],
    [returns, "hook"],
  ]) {
    const canvas = await project.canvas(undefined, [], { sessionId });
    expect(await canvas.claim(claimId)).toMatchObject({ status: "superseded", successorId });
  }
});
