import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { homeFor } from "./client.ts";

export function temporaryFolder(prefix = "workspace-") {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  onTestFinished(async () => {
    // A shared server may still be writing there, and only this `rm` starts over when it retries.
    for (const each of [folder, homeFor(folder)])
      await rm(each, { recursive: true, force: true, maxRetries: 5 });
  });
  return folder;
}

export const dataFolder = (workspace) => join(workspace, ".local/vibe-canvas-demo");
export const sessionPath = (workspace, id) => join(dataFolder(workspace), `sessions/${id}.json`);
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const fixturePath = (name) => resolve(import.meta.dirname, "../fixtures", name);

/** Puts a session file, as text or as an object, where a workspace keeps it. */
export function plantSession(workspace, id, content) {
  mkdirSync(join(dataFolder(workspace), "sessions"), { recursive: true });
  const isRaw = typeof content === "string" || Buffer.isBuffer(content);
  writeFileSync(sessionPath(workspace, id), isRaw ? content : JSON.stringify(content));
  return sessionPath(workspace, id);
}

/** The name and content of every file in the data folder. */
export function filesOf(workspace) {
  const entries = readdirSync(dataFolder(workspace), { recursive: true, withFileTypes: true });
  return Object.fromEntries(
    entries
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, `${name} ${readFileSync(join(parentPath, name))}`]),
  );
}

/** One that lasts as long as the test run's own temporary folder. */
export const workerFolder = () => realpathSync(mkdtempSync(join(tmpdir(), "worker-")));
