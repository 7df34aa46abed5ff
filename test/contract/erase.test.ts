import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ERASED, EXPORT_FORMATS } from "../../protocol/base/vocabulary.ts";
import { BUNDLE } from "../support/client.ts";
import {
  filesOf,
  fixturePath,
  plantSession,
  readJson,
  sessionPath,
  temporaryFolder,
} from "../support/folders.ts";
import { claim, saying, topic, turn } from "../support/operations.ts";
import { expectOutlets, modelViews, replyTo, sharedExports } from "../support/outlets.ts";
import { startThread } from "../support/rollout.ts";
import { runCli, startCanvas, startServer } from "../support/server.ts";

const KEY = "sk-Zebra9Quokka77";
const TRACE = /zebra9|quokka/i;

async function answersOf({ server, canvas }) {
  const { turns, claims, revision } = await canvas.json();
  const answers = {
    ...(await modelViews({ server })),
    ...(await sharedExports({ server, canvas })),
    json: await canvas.export("json"),
    list: await server.tool("search"),
    library: await (await fetch(`${canvas.origin}/api/library?key=${canvas.key}`)).text(),
  };
  for (let since = 0; since <= revision; since++)
    answers[`since ${since}`] = JSON.stringify([
      await canvas.get(`?since=${since}`),
      await server.projection({ sinceRevision: since }),
    ]);
  for (const { id } of turns) answers[id] = await replyTo(server, "get", { turnId: id });
  for (const { id } of claims) answers[id] = await replyTo(server, "get", { claimId: id });
  return answers;
}

async function erased(canvas, target) {
  const response = await canvas.erase(target);
  expect(response.status).toBe(200);
  return response.json();
}

const textsOf = async (canvas) =>
  (await canvas.get()).turns.map(({ userText, reply }) => [userText, reply]);

describe("a text", () => {
  test.each([
    ["a key", KEY, TRACE],
    ["several lines", 'Zebra9 & <co>\r\n"Quokka" C:\\temp', TRACE],
    ["Chinese", "斑马口令", /斑马/],
  ])("is in no file and no answer afterwards: %s", async (_, text, out) => {
    const line = text.replace(/\s+/g, " ");
    const id = `id-${line.toLowerCase().replaceAll(" ", "-")}`;
    const { server, canvas, workspace } = await startCanvas({
      title: `About ${line}`,
      turns: [
        {
          ...turn(
            `# Context from my IDE setup:\n${text}\n## My request:\nUse ${text} now. Then ship.`,
            [
              topic(id, `On ${line}`, { question: `Why ${line}?` }),
              claim(id, `Use ${line.toUpperCase()}`, `Use ${text} now`, {
                type: "action",
                owner: line,
                primaryTopicId: id,
              }),
              claim("ship", "Ship", "Then ship"),
            ],
          ),
          summary: line,
          overview: line,
          assistantTakeaway: line,
          reply: `I saw ${text}. Try a vault.`,
        },
        {
          ...turn("Yes", [claim("vault", "Vault", "Yes", { replyQuote: "Try a vault" })]),
          title: `Still ${line}`,
        },
      ],
    });
    await canvas.mark(id, "pinned");
    await canvas.mend({ op: "set_wording", claimId: id, turnId: "t1" });
    await canvas.mend({ op: "move_claim", claimId: "ship", primaryTopicId: id });
    await canvas.patch("/selection", { selection: { kind: "claim", id } });
    for (const format of EXPORT_FORMATS) await server.tool("export", { format });
    const path = sessionPath(workspace, canvas.id);
    copyFileSync(path, `${path}.left.tmp`);
    const other = await startServer({ workspace, threadId: "other" });
    const second = { server: other, canvas: await other.open({ sessionId: canvas.id }) };
    expect(await other.projection()).toMatch(out);

    const preview = await erased(canvas, { text, dryRun: true });
    expect((await erased(canvas, { text: text.toLowerCase() })).places).toBe(preview.places);
    expectOutlets(filesOf(workspace), { out });
    expectOutlets(await answersOf(second), { out });
    const [used, ...claims] = (await second.canvas.json()).claims;
    expect([used, ...claims]).toMatchObject([
      { text: `Use ${ERASED} now`, mark: "pinned", evidence: [{ quote: `Use ${ERASED} now` }] },
      { evidence: [{ quote: "Then ship" }], primaryTopicId: used.primaryTopicId },
      { proposals: [{ quote: "Try a vault" }] },
    ]);
  });

  test("takes along an export that shows only its start, and leaves one that never held it", async () => {
    const { server, canvas, workspace } = await startCanvas({ turns: [saying("a", "Plain")] });
    const { path: clean } = await server.tool("export", { format: "md" });
    const text = KEY + "0123456789".repeat(6);
    await server.sync({ userText: text, title: text });
    const { path: named } = await server.tool("export", { format: "tasks" });
    writeFileSync(named, "");
    await erased(canvas, { text });
    expectOutlets(filesOf(workspace), { out: TRACE });
    expect(existsSync(clean)).toBe(true);
  });

  test("leaves no backup of a file of release 1.0", async () => {
    const [workspace, file] = [temporaryFolder(), readJson(fixturePath("formats/v1.json"))];
    plantSession(workspace, file.id, file);
    const canvas = await (await startServer({ workspace })).open({ sessionId: file.id });
    await erased(canvas, { text: "inspection" });
    expectOutlets(filesOf(workspace), { out: /inspection/i });
  });

  test.each([
    [{ text: "abc" }],
    [{ text: " the " }],
    [{ text: "that" }],
    [{ text: "....." }],
    [{ text: "马" }],
  ])("is refused if it would shred the canvas: %j", async (target) => {
    const { canvas } = await startCanvas();
    const response = await canvas.erase(target);
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringContaining("too short"),
    ]);
  });

  test("keeps one id for a claim that the model names again, in a copy of the canvas too", async () => {
    const { server, canvas, workspace } = await startCanvas({ turns: [saying(KEY, "First")] });
    await erased(canvas, { text: KEY });
    copyFileSync(sessionPath(workspace, canvas.id), sessionPath(workspace, "copy"));
    const copy = await server.open({ sessionId: "copy" });
    await server.sync({ sessionId: "copy", ...turn("Again", [claim(KEY, "First!", "Again")]) });
    const [{ id }] = (await canvas.json()).claims;
    expect((await copy.json()).claims).toMatchObject([{ id, evidence: [{}, {}] }]);
  });
});

describe("a turn", () => {
  test("takes its borrowed wordings along, and leaves what other turns said", async () => {
    const { server, canvas, workspace } = await startCanvas({
      turns: [
        {
          userText: "Where to keep it?",
          notes: "# keep Storage\nwhere question: | Where to keep it?",
          summary: "On storage",
        },
        {
          userText: `Storage has ${KEY} for marmots`,
          notes: "# keep\npw fact: Marmots have a password | for marmots",
          reply: "Rotate it",
        },
        {
          userText: "That one, yes",
          notes: "pw | That one",
          reply: `So ${KEY} stays. Use a vault.`,
        },
      ],
    });
    await canvas.mend({ op: "set_wording", claimId: "pw", turnId: "t2" });
    await server.sync({ userText: "Agreed", notes: "pw | Agreed\npw proposed | Use a vault" });
    for (const format of EXPORT_FORMATS) await server.tool("export", { format });
    await server.tool("erase", { turnId: "t2" });

    const out = /zebra9|marmot|rotate it/i;
    expectOutlets(filesOf(workspace), { out });
    expectOutlets(await answersOf({ server, canvas }), { out });
    expect(await canvas.json()).toMatchObject({
      topics: [{ title: "Storage" }],
      turns: [
        { summary: "On storage" },
        { userText: "", erased: true },
        { reply: `So ${ERASED} stays. Use a vault.` },
        {},
      ],
      claims: [{ id: "where" }, { text: "That one", proposals: [{ quote: "Use a vault" }] }],
    });
    expect((await server.sync({ turnId: "t2", userText: KEY })).warnings).toEqual([
      expect.stringContaining("erased"),
    ]);
  });

  test("that was un-picked leaks through no retelling once it is erased", async () => {
    const { server, canvas } = await startCanvas({
      turns: [
        {
          userText: "Marmots cost 45,000",
          notes: "# cuts Layoffs\nm fact: | Marmots cost 45,000",
          reply: "Consider severance",
        },
        { userText: "Go on", notes: "# cuts\ngo fact: | Go on", reply: "Sell the marmots first." },
        {
          userText: "Fine",
          notes: "# cuts\ngo proposed | Sell the marmots\nguess insight: Severance helps",
          overview: "Marmots at 45,000",
        },
      ],
    });
    const out = /marmot|layoff|severance|45,000/i;
    await canvas.pick("t1", false);
    expectOutlets(await sharedExports({ server, canvas }), { out });
    await erased(canvas, { turnId: "t1" });
    expectOutlets(await sharedExports({ server, canvas }), { out, shown: "Go on" });
    expectOutlets(await modelViews({ server }), { out });
  });

  test("of a million characters is erased beside another as long", async () => {
    const words = Array.from({ length: 120_000 }, (_, n) => `w${n}x`).join(" ");
    const { canvas } = await startCanvas({
      turns: [{ userText: words.slice(0, 1_000_000) }, { userText: "x".repeat(1_000_000) }],
    });
    await erased(canvas, { turnId: "t1" });
    expect((await textsOf(canvas)).map(([text]) => text.length)).toEqual([0, 1_000_000]);
  });
});

describe.each([
  ["a text", { text: KEY }, [`Use ${ERASED}`, `Noted ${ERASED}`]],
  ["a turn", { turnId: "t1" }, ["", undefined]],
])("%s that was erased", (_, target, left) => {
  test("is brought back by neither the Stop hook nor a steering message", async () => {
    const { server, canvas, workspace } = await startCanvas({});
    await server.hook({ turnId: "h1", prompt: `Use ${KEY}` });
    await erased(canvas, target);
    await server.hook({ turnId: "h1", prompt: `I said ${KEY}` });
    await server.hook({ turnId: "h1", reply: `Noted ${KEY}` });
    expectOutlets(filesOf(workspace), { out: TRACE });
    expect(await textsOf(canvas)).toEqual([[expect.stringContaining(left[0]), left[1]]]);
  });

  test.each(["live", "brought in"])(
    "is not brought back by the transcript, if it was %s",
    async (way) => {
      const thread = await startThread({ alone: true });
      if (way === "live") await thread.server.open({}, thread.says("Open"));
      const host = thread.says(`Use ${KEY}`);
      if (way === "live") await thread.server.sync({}, host);
      thread.replies(`Noted ${KEY}`);
      const asking = thread.says("Bring in the rest");
      const canvas = await thread.server.open({ earlier: true }, asking);
      const { revision } = await erased(canvas, target);
      const texts = await textsOf(canvas);
      expect(texts).toContainEqual(left);

      await thread.restart();
      for (let times = 0; times < 2; times++) await thread.server.open({ earlier: true }, asking);
      const again = await thread.server.open({}, asking);
      expectOutlets(filesOf(thread.workspace), { out: TRACE });
      expect([await textsOf(again), await again.get("/revision")]).toEqual([texts, { revision }]);
    },
  );
});

test("a text is cleared from copies that outlived its erasure, by asking again", async () => {
  const { server, canvas, workspace } = await startCanvas({ turns: [saying("a", `Use ${KEY}`)] });
  const { path } = await server.tool("export", { format: "json" });
  const session = sessionPath(workspace, canvas.id);
  const copies = [
    [path, readFileSync(path)],
    ...["v1.bak", "left.tmp"].map((end) => [`${session}.${end}`, readFileSync(session)]),
  ];
  const { revision } = await erased(canvas, { text: KEY });
  for (const copy of copies) writeFileSync(...copy);
  expect(await erased(canvas, { text: KEY })).toMatchObject({ revision, places: 0, files: 3 });
  expectOutlets(filesOf(workspace), { out: TRACE });
});

test("an erasure needs exactly one target, and a turn that exists", async () => {
  const { canvas } = await startCanvas();
  const targets = [{}, { turnId: "t1", text: KEY }, { text: 5 }, { turnId: "t9" }];
  const responses = await Promise.all(targets.map(canvas.erase));
  expect(responses.map(({ status }) => status)).toEqual([400, 400, 400, 404]);
});

test("off a terminal the command only counts, until it is given --yes", async () => {
  const { canvas, workspace: cwd } = await startCanvas({ turns: [saying("a", `Use ${KEY}`)] });
  const command = ["erase", canvas.id, "--text", KEY];
  expect(await runCli(command, { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/2 places.*cannot be undone.*--yes/),
  });
  expect(await canvas.export("json")).toMatch(TRACE);
  expect(await runCli([...command, "--yes"], { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("host's own transcript"),
  });
  expectOutlets(filesOf(cwd), { out: TRACE });
});

test.runIf(process.platform === "linux").each([
  ["n", `Use ${KEY}`],
  ["y", ""],
])("at a terminal the command asks first, and is answered %s", async (answer, left) => {
  const { canvas, workspace: cwd } = await startCanvas({ turns: [saying("a", `Use ${KEY}`)] });
  const command = `'${process.execPath}' '${BUNDLE}' erase ${canvas.id} --turn t1`;
  const child = spawn("script", ["-qec", command, "/dev/null"], { cwd });
  let shown = "";
  child.stdout.on("data", (chunk) => {
    if ((shown += chunk).endsWith("[y/N] ")) child.stdin.write(`${answer}\n`);
  });
  await once(child, "close");
  expect([shown, await textsOf(canvas)]).toEqual([
    expect.stringContaining("cannot be undone"),
    [[left, undefined]],
  ]);
});
