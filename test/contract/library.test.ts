import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { SAMPLES } from "../support/conversations.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

async function libraryWith(turns) {
  const { server, canvas, workspace } = await startCanvas({ turns });
  const cache = join(workspace, ".local/vibe-canvas-demo/cache");
  const cli = (...args) => callCli(args, { cwd: workspace });
  return {
    server,
    canvas,
    cache,
    cli,
    search: (query) => server.tool("search", { query }),
    cached: () =>
      readdirSync(cache)
        .map((name) => readFileSync(join(cache, name), "utf8"))
        .join(),
  };
}
const said = (...texts) => texts.map((userText) => ({ userText }));
const turnsIn = (reply) => reply.match(/(?<=turn )t\d+/g) ?? [];

test("a text is found however it was typed, unless a mark or sign makes another word", async () => {
  const { search } = await libraryWith(
    said(
      "Meet at the café",
      "The cap is 2,000 seats",
      "A naive plan for 3000 desks",
      "Margin moved -5% in May",
      "Margin moved 15% in June",
      "งบประมาณปีนี้ไม่พอ",
      "เราต้องลดงบประมาณลง",
      "The ﬁnal workﬂow needs new infra\u00adstructure",
      "About 10² rows",
      "かき",
      "ພວກເຮົາຕ້ອງຫຼຸດງົບປະມານລົງ",
    ),
  );
  for (const [query, turns] of Object.entries({
    cafe: ["t1"],
    2000: ["t2"],
    naïve: ["t3"],
    "3,000": ["t3"],
    "-5%": ["t4"],
    "15%": ["t5"],
    งบประมาณ: ["t6", "t7"],
    "ต้อง งบประมาณ": ["t7"],
    ງົບປະມານ: ["t11"],
    infrastructure: ["t8"],
    "final workflow": ["t8"],
    102: [],
    200: [],
    "2.000": [],
    かぎ: [],
  }))
    expect(turnsIn(await search(query)).sort(), query).toEqual(turns);
});

test("a quote finds text from a PDF, and keeps the user's own characters", async () => {
  const userText = "The ﬁnal workﬂow needs new infra\u00adstructure";
  const { canvas } = await libraryWith([
    { ...saying("a", "final workflow"), userText },
    { ...saying("b", "new infrastructure"), userText: `${userText} too` },
  ]);
  const markdown = await canvas.export("md");
  expect(markdown).toContain("ﬁnal workﬂow");
  expect(markdown).toContain("new infra\u00adstructure");
});

test("a question finds its answer beside the turn that has its words, and a phrase comes first", async () => {
  const { search } = await libraryWith(
    said(
      ...Array.from({ length: 20 }, (_, n) => `Filler number ${n}`),
      "Shall we rule out the vendor?",
      "Yes, as of Tuesday.",
      "Vendor vendor rule rule",
    ),
  );
  expect(turnsIn(await search("When was the vendor ruled out?")).slice(0, 3)).toContain("t22");
  expect(turnsIn(await search("rule out the vendor"))).toEqual(["t21"]);
  expect(turnsIn(await search("vendor rule"))).toEqual(["t23", "t21"]);
});

test("the tool and the command say when no result has every word", async () => {
  const { search, cli } = await libraryWith(said("Margin moved -5% in May"));
  expect(await search("margin zeppelin")).toContain("No result has every word");
  expect(await search("margin may")).not.toContain("every word");
  expect((await cli("search", "margin", "zeppelin")).stdout).toContain("No result has every word");
  expect(JSON.parse((await cli("search", "-5%", "--json")).stdout).total).toBe(1);
  expect((await cli("search", "margin", "--limt")).stderr).toContain("unknown option '--limt'");
});

test("the cache follows a change, survives damage, and goes with an erasure or the canvas", async () => {
  const { server, canvas, cache, cached, cli, search } = await libraryWith(
    said("The key is hunter2hunter2"),
  );
  await cli("search", "key");
  await search("key");
  expect(cached()).toContain("hunter2hunter2");
  await server.tool("erase", { text: "hunter2hunter2" });
  expect(cached()).not.toContain("hunter2");

  await search("key");
  await server.tool("sync_turn", { userText: "A zeppelin", aiPick: "picked" });
  expect(await search("zeppelin")).toContain("turn t");
  for (const name of readdirSync(cache)) writeFileSync(join(cache, name), "{");
  expect(await search("zeppelin")).toContain("turn t");

  await cli("delete", canvas.id);
  expect(readdirSync(cache)).toEqual([]);
});

test("a canvas deleted by hand leaves the cache at the next listing", async () => {
  const { canvas, cache, cli } = await libraryWith(SAMPLES.en.turns.slice(0, 2));
  await cli("search", "offline");
  expect(existsSync(join(cache, `${canvas.id}.words-forUser`))).toBe(true);
  rmSync(join(cache, `../sessions/${canvas.id}.json`));
  await cli("list");
  expect(readdirSync(cache)).toEqual([]);
});

test("a question about an outcome finds the turn that brought it about, with its day", async () => {
  const { search } = await libraryWith(SAMPLES.en.turns);
  const reply = await search("When did we rule out the vendor?");
  expect(turnsIn(reply).slice(0, 2)).toContain("t17");
  expect(reply).toMatch(/turn t17: .* \(\d{4}-\d\d-\d\d\)$/m);
  expect(turnsIn(await search("Why did we give up on CRDTs?"))[0]).toBe("t10");
});

test("between texts with the same words, the speaker and the kind of answer asked for decide", async () => {
  const filler = Array.from({ length: 6 }, (_, n) => `Filler ${"x".repeat(n + 1)}`);
  const { search } = await libraryWith(
    said(
      ...[
        "Designer: tester, the kiln is quite hot",
        "Tester: designer, the kiln is quite hot",
        "We fired the glaze with some care",
        "We fired the glaze for forty minutes",
        "We fired the glaze on Tuesday too",
      ].flatMap((text) => [text, ...filler]),
    ),
  );
  for (const [question, turn] of Object.entries({
    "What did the designer say of the kiln?": "t1",
    "What did the tester say of the kiln?": "t8",
    "How long was the glaze fired?": "t22",
    "When was the glaze fired?": "t29",
  }))
    expect(turnsIn(await search(question))[0], question).toBe(turn);
});

test("a claim with many quotes does not outrank the turn that has the words", async () => {
  const things = ["kiln", "glaze", "wheel", ...Array.from({ length: 30 }, (_, n) => `tool${n}`)];
  const { search } = await libraryWith(
    things.map((thing) => ({
      userText: `We also need a ${thing} in the corner`,
      notes: `# shop Shop\nall fact: Things for the shop | We also need a ${thing}`,
    })),
  );
  expect((await search("Which corner has the kiln?")).split("\n")[2]).toContain("turn t1:");
});

test("an excerpt keeps whole words, and a reply's has no table rules or bold marks", async () => {
  const long = "extraordinarily ".repeat(20);
  const reply = "| Plan | Cost |\n| --- | --- |\n| **Okapi** | 9 |";
  const { cli } = await libraryWith([{ userText: `${long}zebras ${long}`, reply }]);
  const first = async (query) =>
    JSON.parse((await cli("search", query, "--json")).stdout).matches[0];
  const { text, ranges } = await first("zebra");
  expect(text).toMatch(/^…(extraordinarily )+zebras( extraordinarily)+…$/);
  expect(ranges.map((range) => text.slice(...range))).toEqual(["zebras"]);
  expect((await first("okapi")).text).toBe("| Plan | Cost | | Okapi | 9 |");
});
