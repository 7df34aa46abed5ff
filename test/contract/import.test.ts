import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { en } from "../../viewer/messages/en.ts";
import { callCli } from "../support/call-cli.ts";
import { BUNDLE } from "../support/client.ts";
import { chatGptConversation, zipOf } from "../support/exports.ts";
import {
  dataFolder,
  fixturePath,
  readJson,
  sessionPath,
  temporaryFolder,
} from "../support/folders.ts";
import { startCli } from "../support/server.ts";
import { writeLines } from "../support/transcripts.ts";

const EXPECTED = readJson(fixturePath("transcripts/expected.json"));
const sample = (name) => fixturePath(`transcripts/${name}`);
const exportOf = (...titles) =>
  JSON.stringify(titles.map((title) => chatGptConversation(title, ["Q", "A"])));
const titlesOf = (canvases) => canvases.map(({ title }) => title);

function workspace() {
  const cwd = temporaryFolder();
  const env = {
    ...process.env,
    CODEX_HOME: join(cwd, "codex"),
    CLAUDE_CONFIG_DIR: join(cwd, "claude"),
  };
  const run = (...args) => callCli(["import", ...args], { cwd, env });
  const json = async (...args) => JSON.parse((await run(...args, "--json")).stdout);
  const save = (content) => (writeFileSync(join(cwd, "input"), content), "input");
  return { cwd, run, json, save };
}

test.each(Object.keys(EXPECTED))(
  "%s is known by its content, and a second import changes nothing",
  async (name) => {
    const { cwd, json, save } = workspace();
    const canvases = await json(save(readFileSync(sample(name))), "--all");
    expect(canvases).toEqual(
      EXPECTED[name].map(({ title, turns }) => ({
        id: expect.any(String),
        title: title ?? turns[0].userText,
        turns: turns.length,
      })),
    );
    const stored = () => canvases.map(({ id }) => readJson(sessionPath(cwd, id)));
    const before = stored();
    expect(
      before.map(({ turns }) => turns.map(({ userText, reply = "" }) => ({ userText, reply }))),
    ).toEqual(EXPECTED[name].map(({ turns }) => turns));
    expect(await json("input", "--all")).toEqual(canvases);
    expect(stored()).toEqual(before);
  },
);

test("a later export adds what is new to a reformatted canvas, and keeps its picks and times", async () => {
  const { cwd, json, save } = workspace();
  const [{ id }] = await json(save(exportOf("T")));
  const session = readJson(sessionPath(cwd, id));
  expect(session).toMatchObject({
    revision: 1,
    createdAt: "2023-11-14T22:13:20.000Z",
    source: "chatgpt:id-T",
  });
  const picks = [{ revision: 1, at: session.createdAt, by: "user", picked: false }];
  session.turns[0].picks = picks;
  writeFileSync(sessionPath(cwd, id), JSON.stringify(session, null, 2));
  expect(await json(save(JSON.stringify([chatGptConversation("T", ["Q", "A", "Q"])])))).toEqual([
    { id, title: "T", turns: 2 },
  ]);
  expect(readJson(sessionPath(cwd, id)).turns).toMatchObject([{ picks }, { userText: "Q" }]);
});

test("several conversations are listed, and one is taken by number or title", async () => {
  const { cwd, run, json, save } = workspace();
  const { stdout, stderr } = await run(save(exportOf("Roof", "Door \u001b[2J sign")));
  expect(stdout).toMatch(/^1 {2}Roof {2}\(1 turn, 2023-11-1\d\)\n2 {2}Door \ufffd[^]*--all/);
  expect([stderr, existsSync(dataFolder(cwd))]).toEqual(["", false]);
  expect(titlesOf(await json("input", "1"))).toEqual(["Roof"]);
  expect(titlesOf(await json("input", "door"))).toEqual(["Door \u001b[2J sign"]);
  expect(await run("input", "3")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("1 to 2"),
  });
});

test("it says how to have the canvas mapped, in the words of the page's banner", async () => {
  const { stdout } = await workspace().run(sample("codex.jsonl"));
  const [request] = /(?<=“).*(?=”)/.exec(en.toGoOn(stdout.split(" ")[0]));
  expect(stdout).toContain(request);
});

test("the printed link is the one that `serve` gives", async () => {
  const { cwd, run } = workspace();
  const { stdout } = await run(sample("codex.jsonl"));
  await startCli(["serve", /vibe-canvas serve ([\w-]+)/.exec(stdout)[1]], { cwd });
  expect((await fetch(/^http.*/m.exec(stdout)[0])).status).toBe(200);
});

test.each([false, true])(
  "a zip's split files are read in order, and its litter is not (zip64: %s)",
  async (forceZip64Format) => {
    const { run, save } = workspace();
    const files = {
      "export/conversations-001.json": exportOf("B"),
      "export/conversations-000.json": exportOf("A"),
      "export/shared_conversations.json": "[1]",
      "__MACOSX/export/._conversations-000.json": "\0",
    };
    const { stdout, stderr } = await run(
      save(await zipOf(files, { forceZip64Format })),
      "--all",
      "--json",
    );
    expect([titlesOf(JSON.parse(stdout)), stderr]).toEqual([["A", "B"], ""]);
  },
);

test("a zip that would unpack past the limit is refused before it is unpacked", async () => {
  const { run, save } = workspace();
  const zip = await zipOf({
    "conversations-0.json": exportOf("A"),
    "conversations-1.json": exportOf("B"),
  });
  for (const at of [zip.indexOf("PK\x01\x02"), zip.lastIndexOf("PK\x01\x02")])
    zip.writeUInt32LE(3e9, at + 24);
  expect(await run(save(zip))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("limit of 4,096 MB"),
  });
});

test("a file that cannot be read gets its cause and the four formats, and nothing is stored", async () => {
  const { cwd, run, save } = workspace();
  const rollout = readFileSync(sample("codex.jsonl"), "utf8");
  for (const [content, cause] of [
    ["Dear diary", "another kind"],
    ['{"name":"package"}', "another kind"],
    ["", "empty"],
    [rollout.replace(/\r?\n/g, "\r"), "CR alone"],
    [Buffer.from(rollout, "utf16le"), "UTF-16"],
    [Buffer.from("28b52ffd00", "hex"), "zstd"],
    [await zipOf({ "notes.txt": "" }), "no conversations.json"],
  ]) {
    const { code, stderr } = await run(save(content));
    expect(code).toBe(1);
    expect(stderr).toMatch(new RegExp(`${cause}.*Codex.*Claude Code.*ChatGPT.*Claude.ai`));
  }
  expect(existsSync(dataFolder(cwd))).toBe(false);
});

test("a live file's cut-off last line is no problem, and a damaged line is reported", async () => {
  const { run, save } = workspace();
  const lines = readFileSync(sample("claude-code.jsonl"), "utf8");
  expect(await run(save(`${lines}{"type":"user","mess`))).toMatchObject({ code: 0, stderr: "" });
  expect(await run(save(`{"type":"user","mess\n${lines}`))).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Line 1 "),
  });
});

test("with no file, it lists this workspace's conversations and no others", async () => {
  const { cwd, json } = workspace();
  const rollout = (id, folder) =>
    writeLines(join(cwd, `codex/sessions/2026/01/01/rollout-1-${id}.jsonl`), [
      { type: "session_meta", payload: { id, cwd: folder } },
      {
        type: "response_item",
        payload: { type: "message", role: "user", content: [{ text: id }] },
      },
    ]);
  const transcript = (name, isSidechain) =>
    writeLines(join(cwd, "claude/projects", cwd.replace(/[^a-z\d]/gi, "-"), `${name}.jsonl`), [
      {
        type: "user",
        uuid: "u",
        parentUuid: null,
        sessionId: "s",
        cwd,
        isSidechain,
        message: { content: name },
      },
    ]);
  const paths = [transcript("s", false), rollout("here", cwd)];
  rollout("elsewhere", `${cwd}-other`);
  transcript("agent-1", true);
  expect((await json()).map(({ path }) => path).sort()).toEqual(paths);
});

test("an interrupted import leaves whole canvases, and the next one makes the rest", async () => {
  const { cwd, json, save } = workspace();
  const sessions = join(dataFolder(cwd), "sessions");
  save(exportOf(...Array.from({ length: 400 }, (_, index) => `T${index}`)));
  const child = spawn(process.execPath, [BUNDLE, "import", "input", "--all"], { cwd });
  const closed = once(child, "close");
  await expect.poll(() => readdirSync(sessions).length).toBeGreaterThan(1);
  child.kill("SIGINT");
  await closed;
  for (const name of readdirSync(sessions))
    expect(readJson(join(sessions, name)).turns).toHaveLength(1);
  expect(await json("input", "--all")).toHaveLength(400);
  expect(readdirSync(sessions)).toHaveLength(400);
});
