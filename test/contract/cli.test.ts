import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { ROOT } from "../support/client.ts";
import { DECISION } from "../support/conversations.ts";
import { fixturePath, sessionPath, temporaryFolder } from "../support/folders.ts";
import { runCli, startCli } from "../support/server.ts";

const CONVERSATION = fixturePath("conversations/decision-en.json");

async function workspaceWithCanvas() {
  const cwd = temporaryFolder();
  const { stdout } = await runCli([
    "replay",
    CONVERSATION,
    "--instant",
    "--exit",
    "--json",
    "--workspace",
    cwd,
  ]);
  return { cwd, ...JSON.parse(stdout) };
}

test("npm start plays the sample turn by turn, in a folder that goes when it stops", async () => {
  const TMPDIR = temporaryFolder();
  const canvas = await startCli(["start"], {
    command: ["npm"],
    cwd: ROOT,
    env: { ...process.env, TMPDIR },
  });
  const revision = async () => (await canvas.get("/revision")).revision;
  await expect.poll(revision).toBeGreaterThan(1);
  expect(await revision()).toBeLessThan(12);
  const { path } = await (await fetch(`${canvas.api}/export/md`, { method: "POST" })).json();
  expect(path.startsWith(TMPDIR)).toBe(true);
  await canvas.stop();
  expect(existsSync(path)).toBe(false);
  expect(canvas.stderr()).toContain("temporary");
});

test("the next day, a user finds a sentence, reopens its canvas and exports it", async () => {
  const { cwd, id, url } = await workspaceWithCanvas();
  const json = async (...args) => JSON.parse((await runCli([...args, "--json"], { cwd })).stdout);
  expect(await json("list")).toMatchObject([{ id, title: DECISION.title, turns: 20 }]);
  expect((await json("search", "half", "a", "cabbage")).matches).toMatchObject([
    { canvasId: id, id: "t8" },
  ]);
  expect((await runCli(["search", "cabbage"], { cwd })).stdout).toMatch(
    /turn t8 \(not picked\): .*cabbage/,
  );
  expect((await startCli(["serve", id], { cwd })).url).toBe(url);

  const { stdout } = await runCli(["export", id, "--format", "html"], { cwd });
  await runCli(["export", id, "--output", "out.html"], { cwd });
  expect(stdout).toMatch(/^<!doctype html>[^]*<\/html>\n$/);
  expect(readFileSync(join(cwd, "out.html"), "utf8")).toBe(stdout);
  await runCli(["export", id, "--format", "html", "--output", "out.md"], { cwd });
  expect(readFileSync(join(cwd, "out.md"), "utf8")).toBe(stdout);
});

test("delete removes a canvas with its backup", async () => {
  const { cwd, id } = await workspaceWithCanvas();
  const paths = [sessionPath(cwd, id), `${sessionPath(cwd, id)}.v0.bak`];
  writeFileSync(paths[1], "{}");
  expect((await runCli(["delete", id], { cwd })).code).toBe(0);
  expect(paths.filter(existsSync)).toEqual([]);
});

test.each([
  [["--version"], 0, version],
  [["export", "--help"], 0, "--format"],
  [["frobnicate"], 2, "unknown command"],
  [["export", "x", "--format", "pdf"], 2, "md, adr"],
  [["export", "missing"], 1, "no canvas missing"],
  [["delete", "../x"], 1, "not a canvas id"],
  [["list", "--workspace", "nowhere"], 1, "not a folder"],
  [["replay", "absent.json"], 1, "absent.json cannot be played"],
])("%j exits with %i and says %j", async (args, expectedCode, message) => {
  const { code, stdout, stderr } = await runCli(args, { cwd: temporaryFolder() });
  expect([code, code === 0 ? stdout : stderr]).toEqual([
    expectedCode,
    expect.stringContaining(message),
  ]);
});

test("a conversation file saved with a BOM and CRLF plays, and a broken one names its turn", async () => {
  const cwd = temporaryFolder();
  const play = (content) => {
    writeFileSync(join(cwd, "talk.json"), content);
    return runCli(["replay", "talk.json", "--instant", "--exit"], { cwd });
  };
  const saved = `\ufeff${readFileSync(CONVERSATION, "utf8").replaceAll("\n", "\r\n")}`;
  expect((await play(saved)).stderr).toContain("Played 20 turns");
  expect(await play('{"turns":[{"userText":"Hi"},{}]}')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("turns.1.userText"),
  });
});
