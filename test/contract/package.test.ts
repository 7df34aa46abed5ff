import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { ROOT } from "../support/client.ts";
import { freshClone } from "../support/clone.ts";
import { readJson, temporaryFolder } from "../support/folders.ts";
import { startCli } from "../support/server.ts";

const npm = (cwd, ...args) =>
  execFileSync("npm", [...args, "--offline", "--loglevel=error"], { cwd, encoding: "utf8" }).trim();

test.each([
  ["the packed tarball", (clone) => join(clone, npm(clone, "pack"))],
  ["a git URL", (clone) => `git+${pathToFileURL(clone)}`],
])("a global install of %s works outside the checkout", async (_, sourceIn) => {
  const [clone, prefix] = [freshClone(), temporaryFolder()];
  npm(prefix, "install", "--global", "--prefix", prefix, sourceIn(clone));
  rmSync(clone, { recursive: true });

  const command = [join(prefix, "bin/vibe-canvas")];
  const canvas = await startCli(["replay", "--instant", "--lang", "zh"], { command, cwd: prefix });
  await expect.poll(canvas.stderr).toContain("Played 12 turns");
  expect((await fetch(`${canvas.origin}/viewer.js`)).status).toBe(200);
  expect(await canvas.export("md")).toContain("当前结论");
});

test.each([".codex-plugin", ".claude-plugin"])("%s carries the package's version", (folder) => {
  expect(readJson(join(ROOT, folder, "plugin.json")).version).toBe(version);
});
