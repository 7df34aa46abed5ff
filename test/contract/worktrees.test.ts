// `git worktree remove` deletes ignored files, so canvases live in the main checkout.
import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Workspaces } from "../../server/canvas/workspaces.ts";
import { callCli } from "../support/call-cli.ts";
import { commitAll } from "../support/clone.ts";
import {
  dataFolder,
  fixturePath,
  plantSession,
  readJson,
  sessionPath,
  temporaryFolder,
} from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { startCanvas, startCli, startServer } from "../support/server.ts";

const git = (cwd, ...args) => execFileSync("git", args, { cwd, stdio: "pipe" });
const json = async (cwd, ...args) =>
  JSON.parse((await callCli([...args, "--json"], { cwd })).stdout);
const listed = async (cwd) => (await json(cwd, "list")).map(({ id }) => id).sort();

function repository() {
  const parent = temporaryFolder();
  const [main, worktree] = [join(parent, "main 仓库"), join(parent, "feature")];
  mkdirSync(join(main, "app"), { recursive: true });
  writeFileSync(join(main, "app/notes.txt"), "Notes");
  commitAll(main);
  git(main, "worktree", "add", worktree);
  return { parent, main, worktree };
}

function plantReleased(workspace) {
  const content = readFileSync(fixturePath("formats/v1.json"), "utf8");
  const { id } = JSON.parse(content);
  return { id, path: plantSession(workspace, id, content) };
}

test("a canvas opened in a worktree outlives it, and its task goes on", async () => {
  const { main, worktree } = repository();
  const turns = [saying("seat", "Price by the seat")];
  const { server, canvas } = await startCanvas({ workspace: worktree, threadId: "task", turns });
  expect(existsSync(join(worktree, ".local"))).toBe(false);
  expect(await listed(worktree)).toEqual([canvas.id]);

  git(main, "worktree", "remove", worktree);
  await server.sync(saying("trial", "Offer a trial"));
  const another = await server.open({ another: true });
  await server.close();
  expect(existsSync(worktree)).toBe(false);
  expect(readJson(sessionPath(main, canvas.id)).turns).toHaveLength(2);
  expect(await listed(main)).toEqual([canvas.id, another.id].sort());
  const resumed = await startServer({ workspace: main, threadId: "task" });
  expect((await resumed.open()).id).toBe(another.id);
});

test.each([
  ["a subfolder", ({ main, worktree }) => [join(worktree, "app"), join(main, "app")]],
  [
    "a subfolder that the main checkout lacks",
    ({ main, worktree }) => {
      mkdirSync(join(worktree, "new"));
      return [join(worktree, "new"), main];
    },
  ],
  [
    "a link into a worktree",
    ({ parent, main, worktree }) => {
      symlinkSync(join(worktree, "app"), join(parent, "link"));
      return [join(parent, "link"), join(main, "app")];
    },
  ],
  [
    "a worktree inside the main checkout",
    ({ main }) => {
      git(main, "worktree", "add", ".claude/worktrees/inner");
      return [join(main, ".claude/worktrees/inner"), main];
    },
  ],
  [
    "a worktree linked by a relative path",
    ({ main, worktree }) => {
      writeFileSync(join(worktree, ".git"), "gitdir: ../main 仓库/.git/worktrees/feature\r\n");
      return [worktree, main];
    },
  ],
  [
    "a submodule",
    ({ main, worktree }) => {
      git(worktree, "-c", "protocol.file.allow=always", "submodule", "add", main, "part");
      return [join(worktree, "part"), join(worktree, "part")];
    },
  ],
  ...["bare.git", "bare/.git"].map((name) => [
    `a worktree of ${name}`,
    ({ parent, main }) => {
      git(parent, "clone", "--bare", main, name);
      git(join(parent, name), "worktree", "add", join(parent, "other"));
      return [join(parent, "other"), join(parent, "other")];
    },
  ]),
  [
    "a worktree whose main checkout is gone",
    ({ main, worktree }) => {
      rmSync(main, { recursive: true });
      return [worktree, worktree];
    },
  ],
])("%s has its place for canvases", async (_, arrange) => {
  const [root, place] = arrange(repository());
  const { stdout } = await callCli(["list", "--workspace", root]);
  expect(stdout).toBe(`No canvas in ${dataFolder(place)}.\n`);
});

test("a canvas that 1.0 stored in a worktree is listed, searched, served, exported and deleted there", async () => {
  const { main, worktree: cwd } = repository();
  const { id, path } = plantReleased(cwd);
  const { canvas: newer } = await startCanvas({ workspace: cwd });
  expect(await listed(cwd)).toEqual([id, newer.id].sort());
  expect(await listed(main)).toEqual([newer.id]);
  const { stdout } = await callCli(["doctor"], { cwd, env: { PATH: cwd } });
  expect(stdout).toContain('canvases: 1, which "git worktree remove" would delete');

  const { turns } = JSON.parse((await callCli(["export", id, "--format", "json"], { cwd })).stdout);
  expect((await json(cwd, "search", turns[0].userText)).matches[0].canvasId).toBe(id);
  const page = await startCli(["serve", id], { cwd });
  const before = readJson(path).revision;
  await page.pick(turns[0].id, !turns[0].picked);
  expect(readJson(path).revision).toBe(before + 1);
  const library = await (await fetch(`${page.origin}/api/library?key=${page.key}`)).json();
  expect(library.canvases).toHaveLength(2);
  await page.stop();

  expect(await json(cwd, "delete", id)).toEqual({ deleted: id });
  expect(existsSync(path)).toBe(false);
  expect(await listed(cwd)).toEqual([newer.id]);
});

test("a task resumes such a canvas and writes to it in place, across a restart", async () => {
  const { main, worktree: workspace } = repository();
  const { id, path } = plantReleased(workspace);
  const first = await startServer({ workspace, threadId: "task" });
  await first.open({ sessionId: id });
  await first.close();
  const server = await startServer({ workspace, threadId: "task" });
  await server.sync(saying("kiwi", "Sell kiwis"));
  expect(await server.tool("search", { query: "kiwis" })).toContain(id);
  expect(readFileSync(path, "utf8")).toContain("Sell kiwis");
  expect(existsSync(sessionPath(main, id))).toBe(false);
});

test("a canvas in both folders is listed once, and each file has one Canvas", async () => {
  const { parent, main, worktree } = repository();
  const { id, path } = plantReleased(worktree);
  cpSync(dataFolder(worktree), dataFolder(main), { recursive: true });
  expect(await listed(worktree)).toEqual([id]);

  symlinkSync(worktree, join(parent, "link"));
  const workspaces = new Workspaces();
  const workspace = workspaces.at(worktree);
  expect(workspace.folders.map(({ path }) => path)).toEqual([main, worktree].map(dataFolder));
  expect(workspace.canvas(id).path).toBe(path);
  expect(workspaces.withDataFolder(dataFolder(join(parent, "link"))).canvas(id)).toBe(
    workspace.canvas(id),
  );
});
