// Bringing in all of a workspace's past conversations.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dataFolder, filesOf, sessionPath, temporaryFolder } from "../support/folders.ts";
import { bakery, pastWorkspace } from "../support/past-chats.ts";
import { startThread } from "../support/rollout.ts";
import { startCli } from "../support/server.ts";

const said = (text) => [["01T09:00", text]];
const titles = (listed) => listed.map(({ title }) => title).sort();

test("--all takes every conversation of both hosts, and a second run only what is new", async () => {
  const past = pastWorkspace();
  for (let number = 0; number < 22; number++) past.codex(said(`Codex ${number}`));
  past.claude(said("Claude"), { id: "grows" });
  expect(await past.json("import")).toHaveLength(20);
  const { stdout, stderr } = await past.cli("import", "--all");
  expect(stderr).toBe("");
  expect(stdout).toContain("23 conversations, with 23 new turns.");
  expect(stdout).toMatch(/Map this project's conversations with Vibe Canvas\.\n$/);

  expect((await past.cli("import", "--all")).stdout).toMatch(/^23 conversations, with nothing new/);
  past.claude([...said("Claude"), ["02T09:00", "More"]], { id: "grows" });
  expect((await past.cli("import", "--all")).stdout).toMatch(
    /^\S+ {2}Claude {2}\(2 turns, 1 new\)\n23 conversations, with 1 new turn\./,
  );
});

test("it takes subfolders and worktrees, and no sub-agent, other folder or project inside", async () => {
  const past = pastWorkspace();
  const { workspace } = past;
  const worktree = join(temporaryFolder(), "tree");
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...args], {
      cwd: workspace,
      env: past.env,
    });
  git("init", "-q");
  git("commit", "-q", "--allow-empty", "-m", "Start");
  git("worktree", "add", "-q", worktree);
  git("worktree", "add", "-q", `${worktree}-old`);
  mkdirSync(dataFolder(`${worktree}-old`), { recursive: true });
  past.codex(said("Worktree with own canvases"), { cwd: `${worktree}-old` });
  git("init", "-q", "vendor/other");
  mkdirSync(dataFolder(join(workspace, "apart")), { recursive: true });
  past.codex(said("Subfolder"), { cwd: join(workspace, "src") });
  past.codex(said("Codex worktree"), { cwd: worktree });
  past.claude(said("Claude worktree"), { cwd: worktree });
  past.codex(said("Repository inside"), { cwd: join(workspace, "vendor/other/src") });
  past.claude(said("Own canvases"), { cwd: join(workspace, "apart") });
  past.claude(said("Next door"), { cwd: `${workspace}-other` });
  past.codex(said("Agent"), { source: { subagent: "review" } });
  past.claude(said("Agent"), { isSidechain: true });

  const { stdout, stderr } = await past.cli("import", "--all", "--json");
  expect(stderr).toBe("");
  expect(titles(JSON.parse(stdout))).toEqual(["Claude worktree", "Codex worktree", "Subfolder"]);
  expect(await past.json("import", "--all", "--workspace", worktree)).toEqual(JSON.parse(stdout));
});

test("a live canvas is not doubled, and what was off the record or erased stays out", async () => {
  const thread = await startThread();
  thread.says("Before the canvas");
  const canvas = await thread.server.open({ title: "Live" }, thread.says("Open"));
  await thread.server.sync({}, thread.says("The door code is Zanzibar"));
  await canvas.erase({ text: "Zanzibar" });
  await thread.server.open({ recording: false }, thread.says("Stop"));
  thread.says("My salary is private");

  const imported = await pastWorkspace(thread.workspace).json("import", "--all");
  expect(imported.map(({ id }) => id)).toEqual([canvas.id]);
  const stored = Object.values(filesOf(thread.workspace)).join();
  expect(stored).toContain("Before the canvas");
  expect(stored).not.toMatch(/Zanzibar|salary/i);
});

test("a damaged transcript or canvas spoils only itself", async () => {
  const past = pastWorkspace();
  const broken = past.codex(said("Broken canvas"));
  const [{ id }] = await past.json("import", "--all");
  writeFileSync(sessionPath(past.workspace, id), "{");
  const torn = past.codex(said("Torn"));
  appendFileSync(torn, "{ this line is damaged\n");
  writeFileSync(past.claude(said("Noise")), Buffer.alloc(999, 7));
  past.claude(said("Whole"));

  const { code, stdout, stderr } = await past.cli("import", "--all", "--json");
  expect([code, titles(JSON.parse(stdout))]).toEqual([0, ["Torn", "Whole"]]);
  expect(stderr).toContain(`Line 4 of ${torn} is damaged`);
  expect(stderr).toContain(`${broken} was skipped`);
});

test("with none found, it says so", async () => {
  const past = pastWorkspace();
  expect((await past.cli("import", "--all")).stdout).toContain(
    `No Codex or Claude Code conversation was found for ${past.workspace}.`,
  );
  expect(await past.json("import", "--all")).toEqual([]);
});

test("the page's routes need the key, and bring in once only what has no canvas", async () => {
  const past = bakery();
  await past.cli("import", past.codex(said("Has a canvas")));
  const { origin, key } = await startCli(["serve"], { cwd: past.workspace, env: past.env });
  const ask = (method, path = "", sent = key) =>
    fetch(`${origin}/api/library/past-chats${path}?key=${sent}`, { method });
  const read = async (...request) => (await ask(...request)).json();
  for (const [method, path] of [["GET"], ["POST"], ["GET", "/status"]])
    expect((await ask(method, path, "wrong")).status).toBe(403);

  const { chats } = await read("GET");
  expect(chats.map(({ format, turns }) => `${format} ${turns}`)).toEqual([
    "codex 1",
    "codex 3",
    "claude-code 2",
  ]);
  expect(await Promise.all([read("POST"), read("POST")])).toContainEqual({
    imported: 3,
    problems: [],
  });
  expect(await read("GET")).toEqual({ chats: [] });
  expect(await read("GET", "/status")).toEqual({ unmapped: { conversations: 4, turns: 7 } });
});

test("a recorded task whose canvas was deleted does not come back", async () => {
  const past = pastWorkspace();
  past.codex(said("Another"));
  const thread = await startThread({ workspace: past.workspace });
  const { id } = await thread.server.open({}, thread.says("Something private"));
  thread.replies("Noted.");
  await thread.server.close();
  await past.cli("delete", id, "--yes");
  expect(titles(await past.json("import", "--all"))).toEqual(["Another"]);
  expect(titles(await past.json("import", thread.path))).toEqual(["Something private"]);
  expect(titles(await past.json("import", "--all"))).toEqual(["Another", "Something private"]);
});

test("nor does an imported one, until its file is named", async () => {
  const past = pastWorkspace();
  past.codex(said("Another"));
  const path = past.claude(said("Something private"));
  const { id } = (await past.json("import", "--all")).find(({ title }) => title !== "Another");
  await past.cli("delete", id, "--yes");
  expect(titles(await past.json("import", "--all"))).toEqual(["Another"]);
  await past.cli("import", path);
  expect(titles(await past.json("import", "--all"))).toEqual(["Another", "Something private"]);
});

test("a compressed rollout is named until it is unpacked", async () => {
  const past = pastWorkspace();
  const [packed, unpacked] = ["Old", "Older"].map((text) => past.codex(said(text)));
  for (const path of [packed, unpacked]) writeFileSync(`${path}.zst`, "\x28\xb5\x2f\xfd", "latin1");
  rmSync(packed);
  const { stdout, stderr } = await past.cli("import", "--all", "--json");
  expect(titles(JSON.parse(stdout))).toEqual(["Older"]);
  expect(stderr).toContain(`${packed}.zst is compressed and was not read. If`);
  expect((await past.cli("import")).stderr).toBe(stderr);
});
