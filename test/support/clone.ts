import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./client.ts";
import { temporaryFolder, workerFolder } from "./folders.ts";

export function commitAll(cwd) {
  const identity = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@localhost",
    "-c",
    "commit.gpgsign=false",
    "-c",
    "core.compression=0",
  ];
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Snapshot"]]) {
    execFileSync("git", [...identity, ...args], { cwd, stdio: "ignore" });
  }
}

/** What a user would clone if the checkout were committed now: no node_modules, and nothing built. */
export function freshClone(folder = temporaryFolder("clone-")) {
  const names = execFileSync(
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
    { cwd: ROOT, encoding: "utf8" },
  );
  for (const name of names.split("\0")) {
    if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name));
  }
  commitAll(folder);
  return folder;
}

let shared;

/** One for each worker, for those who only read it. */
export const sharedClone = () => (shared ??= freshClone(workerFolder()));
