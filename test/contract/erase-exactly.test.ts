// An erasure removes what its preview showed, and nothing else.
import { copyFileSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ERASED, EXPORT_FORMATS } from "../../protocol/base/vocabulary.ts";
import { callCli } from "../support/call-cli.ts";
import { ROOT } from "../support/client.ts";
import { chatGptConversation } from "../support/exports.ts";
import { dataFolder, filesOf, sessionPath, temporaryFolder } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { expectOutlets } from "../support/outlets.ts";
import { startThread } from "../support/rollout.ts";
import { startCanvas, startServer } from "../support/server.ts";

const KEY = "sk_test_4f9Qz7Lm2Xw8Rt5vKp3Hn6Yb";
const erase = async (canvas, request) => (await canvas.erase(request)).json();
const save = async (server, format) => (await server.tool("export", { format })).path;
const messagesOf = async (canvas) => (await canvas.get()).turns.map(({ userText }) => userText);

describe("a saved export", () => {
  test("stays if it does not hold the turn, whenever it was saved", async () => {
    const { server, canvas } = await startCanvas({
      turns: [saying("a", "Ship by rail", { type: "decision" })],
    });
    const edited = await save(server, "adr");
    writeFileSync(edited, "Mine now. Wrong window, sorry.");
    await server.sync({ userText: "wrong window, sorry", aiPick: "ignored" });
    const [later, whole] = [await save(server, "html"), await save(server, "json")];
    expect((await erase(canvas, { turnId: "t2", dryRun: true })).paths).toEqual([whole]);
    await erase(canvas, { turnId: "t2" });
    expect([edited, later, whole].map(existsSync)).toEqual([true, true, false]);
  });

  test.each([
    ["Stan", "Try Stan first"],
    ["window", "Close the window"],
    ["Testarossa", "Sell the Testarossa"],
  ])("stays if only its headings or code have the letters of %s", async (text, message) => {
    const { server, canvas } = await startCanvas({ turns: [saying("a", "Ship by rail")] });
    for (const format of EXPORT_FORMATS) await save(server, format);
    await server.sync(saying("b", message));
    expect(await erase(canvas, { text })).toMatchObject({ places: 2, files: 0 });
  });

  test.each([[{ text: 'Smith & "Sons" <Ltd> of Upper_Dean' }], [{ turnId: "t1" }]])(
    "goes in every format if it holds %j, however that is escaped or wrapped",
    async (request) => {
      const said = 'From now on we buy all our timber from Smith & "Sons" <Ltd> of Upper_Dean only';
      const turns = ["decision", "action"].map((type) => saying(type, `${said} ${type}`, { type }));
      const both = { userText: turns.map(({ userText }) => userText).join(". ") };
      const conceptOperations = turns.flatMap((each) => each.conceptOperations);
      const { server, canvas } = await startCanvas({ turns: [{ ...both, conceptOperations }] });
      const paths = [];
      for (const format of EXPORT_FORMATS) paths.push(await save(server, format));
      expect((await erase(canvas, request)).paths.toSorted()).toEqual(paths.toSorted());
      expect(paths.filter(existsSync)).toEqual([]);
    },
  );

  test("of another canvas is not touched by a copy whose name it contains", async () => {
    const turns = [saying("a", "Five dollars a seat")];
    const { server, canvas, workspace } = await startCanvas({ title: "New pricing ideas", turns });
    const path = await save(server, "md");
    copyFileSync(sessionPath(workspace, canvas.id), sessionPath(workspace, "pricing"));
    await server.tool("erase", { sessionId: "pricing", turnId: "t1" });
    expect([existsSync(path), await messagesOf(canvas)]).toEqual([true, [turns[0].userText]]);
  });

  test("with no receipt goes if an earlier release named it, and is named if the user did", async () => {
    const { server, canvas, workspace } = await startCanvas({ turns: [saying("a", "Ask Ines")] });
    const path = await save(server, "md");
    const renamed = join(dirname(path), "for-the-board.md");
    renameSync(await save(server, "brief"), renamed);
    writeFileSync(renamed, "Ask Ines");
    rmSync(join(dataFolder(workspace), "state"), { recursive: true });
    expect(await erase(canvas, { text: "Ines" })).toMatchObject({
      paths: [path],
      otherPaths: [renamed],
    });
    expect([path, renamed].map(existsSync)).toEqual([false, true]);
  });
});

describe("an interruption", () => {
  const interrupted = (workspace, INTERRUPT) =>
    startServer({
      workspace,
      env: { NODE_OPTIONS: `--import=${join(ROOT, "test/support/interrupt.js")}`, INTERRUPT },
    });

  test("by a kill as the session file is replaced leaves no copy behind", async () => {
    const { server, canvas, workspace } = await startCanvas({ turns: [saying("a", `Use ${KEY}`)] });
    for (const format of ["json", "html"]) await save(server, format);
    await callCli(["search", "use"], { cwd: workspace });
    const doomed = await interrupted(workspace, "kill after commit");
    await expect(doomed.tool("erase", { sessionId: canvas.id, text: KEY })).rejects.toThrow();
    expect(await messagesOf(canvas)).toEqual([`Use ${ERASED}`]);
    expectOutlets(filesOf(workspace), { out: /4f9Qz7/ });
  });

  test("of an export, which another process's erasure overtakes, leaves no export with the text", async () => {
    const { canvas, workspace } = await startCanvas({ turns: [saying("a", "Ask Ines Varga")] });
    const slow = await interrupted(workspace, "wait before export");
    const saving = slow.tool("export", { sessionId: canvas.id, format: "md" });
    const waiting = join(workspace, "waiting");
    await expect.poll(() => existsSync(waiting)).toBe(true);
    await erase(canvas, { text: "Ines Varga" });
    rmSync(waiting);
    expect(readFileSync((await saving).path, "utf8")).toContain(`Ask ${ERASED}`);
    expectOutlets(filesOf(workspace), { out: /Varga/ });
  });
});

describe("the transcript of a recorded task", () => {
  const ERASURES = [
    ["a key", `The key is ${KEY}`, { text: KEY }, /4f9Qz7/],
    ["a name", "Ask Ines Varga first", { text: "Ines Varga" }, /Varga/],
    [
      "several paragraphs",
      "Ask her.\n\nIll since May.\n\nBack in June",
      { text: "Ill since May.\n\nBack in June" },
      /May|June/,
    ],
    ["a turn", "Quillon is ill", { turnId: "t1" }, /Quillon/],
  ];

  test.each(ERASURES)("brings back %s by no route", async (_, message, request, out) => {
    const thread = await startThread({ alone: true });
    const canvas = await thread.server.open({}, thread.says("Open"));
    await thread.server.sync({}, thread.says(message));
    thread.replies(`You said: ${message}`);
    await thread.server.sync({}, thread.says("Go on"));
    await erase(canvas, request);
    thread.replies("Fine");

    await thread.restart();
    await thread.server.open({ earlier: true }, thread.says("All of it"));
    thread.replies("Done");
    const another = await thread.server.open({ another: true, earlier: true }, thread.says("Anew"));
    const imported = await callCli(["import", thread.path], { cwd: thread.workspace });
    expect(imported.code).toBe(0);
    expectOutlets({ ...filesOf(thread.workspace), printed: imported.stdout }, { out });
    expect(await messagesOf(another)).toContain("Go on");
  });

  test("keeps a name out of the reply under way, though another process erased it, and not out of later turns", async () => {
    const { server, canvas, workspace: cwd } = await startCanvas({});
    await server.hook({ turnId: "h1", prompt: "Eric is leaving" });
    await callCli(["erase", canvas.id, "--text", "Eric", "--yes"], { cwd });
    await server.hook({ turnId: "h1", reply: "Sorry about Eric." });
    await server.hook({ turnId: "h2", prompt: "Eric stays in America" });
    expect((await canvas.get()).turns).toMatchObject([
      { userText: `${ERASED} is leaving`, reply: `Sorry about ${ERASED}.` },
      { userText: "Eric stays in America" },
    ]);
  });
});

test.each([
  [
    "a key",
    "Why does this fail: sk-proj-Ab3dE6gH9jK2mN5pQ8sT1vW4yZ7c0Fi3Lo6Ru9Xa2Dg5Jm8Ps1Vy4Be7",
    /sk-proj-\w+/,
    /Ab3dE/,
  ],
  [
    "a name",
    "What should I say at the hearing next week about Bartholomew Higginbotham?",
    /Bart.*ham/,
    /Barth/,
  ],
  [
    "the turn",
    "What should I say at the hearing next week about Bartholomew Higginbotham?",
    undefined,
    /hearing/,
  ],
])(
  "an imported chat's title, which was cut short, keeps no piece of %s",
  async (_, message, erased, out) => {
    const cwd = temporaryFolder();
    writeFileSync(
      join(cwd, "chat.json"),
      JSON.stringify([chatGptConversation("", [message, "Hm"])]),
    );
    await callCli(["import", "chat.json", "--all"], { cwd });
    const [{ id, title }] = JSON.parse((await callCli(["list", "--json"], { cwd })).stdout);
    expect(title).toMatch(out);
    const what = erased ? ["--text", erased.exec(message)[0]] : ["--turn", "t1"];
    await callCli(["erase", id, ...what, "--yes"], { cwd });
    const { stdout } = await callCli(["import", "chat.json", "--all"], { cwd });
    expectOutlets({ ...filesOf(cwd), stdout }, { out });
  },
);

describe("another canvas that holds it", () => {
  async function startTwins() {
    const opened = await startCanvas({ title: "Keys", turns: [saying("a", `The key is ${KEY}`)] });
    const { workspace, canvas } = opened;
    copyFileSync(sessionPath(workspace, canvas.id), sessionPath(workspace, "twin"));
    return opened;
  }

  test.each([[{ text: KEY }], [{ turnId: "t1" }]])(
    "is named, and loses %j in the same step if asked",
    async (request) => {
      const { server, workspace } = await startTwins();
      const reply = await server.tool("erase", { ...request, everywhere: true });
      expect(reply.alsoErasedIn).toMatchObject([{ sessionId: "twin", title: "Keys" }]);
      expectOutlets({ ...filesOf(workspace), reply: JSON.stringify(reply) }, { out: /4f9Qz7/ });
    },
  );

  test("loses an erased turn's key when the user agrees afterwards", async () => {
    const { server, canvas, workspace } = await startCanvas({ turns: [saying("a", `Use ${KEY}`)] });
    await server.open({ title: "Other" });
    await server.sync({ userText: `Or ${KEY} here` });
    for (const everywhere of [false, true])
      await server.tool("erase", { sessionId: canvas.id, turnId: "t1", everywhere });
    expectOutlets(filesOf(workspace), { out: /4f9Qz7/ });
  });

  test("is otherwise left as it is", async () => {
    const { server, workspace } = await startTwins();
    expect((await server.tool("erase", { text: KEY })).stillIn).toMatchObject([
      { sessionId: "twin" },
    ]);
    expect(filesOf(workspace)["twin.json"]).toContain(KEY);
  });

  test("is only counted for a caller without the library's key", async () => {
    const { canvas } = await startTwins();
    expect(await erase(canvas, { text: KEY, dryRun: true })).toMatchObject({
      canvases: [],
      unnamedCanvases: 1,
    });
    expect((await canvas.erase({ text: KEY, everywhere: true })).status).toBe(403);
  });

  test("is listed by the command, with the places and the files, before anything is erased", async () => {
    const { server, canvas, workspace: cwd } = await startTwins();
    const path = await save(server, "json");
    const { code, stderr } = await callCli(["erase", canvas.id, "--text", KEY], { cwd });
    expect(code).toBe(1);
    for (const part of [`t1 message: The key is «${KEY}»`, basename(path), "twin  Keys"])
      expect(stderr).toContain(part);
  });
});

test("an erasure is refused if it would remove more than its preview showed", async () => {
  const { server, canvas } = await startCanvas({ turns: [saying("a", "Ask Ines")] });
  const { seen } = await erase(canvas, { text: "Ines", dryRun: true });
  await server.sync(saying("b", "Ines agrees"));
  expect((await canvas.erase({ text: "Ines", seen })).status).toBe(409);
  expect(await messagesOf(canvas)).toEqual(["Ask Ines", "Ines agrees"]);
});
