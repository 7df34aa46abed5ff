// The pass over all canvases, and the cache that it keeps.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Erasure } from "../../server/canvas/erase.ts";
import { readSyncCall } from "../../server/canvas/intake/sync-call.ts";
import { Workspace } from "../../server/canvas/workspace.ts";
import { exportedTranscript } from "../../server/hosts/common/exported.ts";
import { Importer } from "../../server/import/importer.ts";
import { projectOf } from "../../server/project/project.ts";
import { temporaryFolder } from "../support/folders.ts";

const newWorkspace = () => new Workspace(join(temporaryFolder(), "data"));
const say = (canvas, userText, line) =>
  canvas.sync(readSyncCall({ userText, notes: `# t Topic\n${line}: | ${userText}` }));
const cacheOf = ({ folder }) => join(folder.path, "cache");
const cachedIn = (workspace) =>
  readdirSync(cacheOf(workspace))
    .map((name) => readFileSync(join(cacheOf(workspace), name), "utf8"))
    .join();

test("reading the project leaves nothing for the first prompt hook to derive", async () => {
  const workspace = newWorkspace();
  const canvas = await workspace.create("Design");
  await say(canvas, "Use an outbox", "outbox decision");
  await projectOf(new Workspace(workspace.folder.path));
  expect(readdirSync(cacheOf(workspace)).sort()).toEqual(
    ["fallen", "holdings", "links"].map((kind) => `${canvas.id}.${kind}`),
  );
});

test("an erased word that was an id leaves the cache of a worktree's own folder too", async () => {
  const [main, worktree] = [newWorkspace(), newWorkspace()];
  const first = await worktree.create("Design");
  await say(first, "Use an outbox", "outbox decision");
  main.include(worktree);
  const later = await main.create("Rethink");
  await say(later, "Use Debezium", `debezium decision supersedes ${first.id.slice(0, 8)}/outbox`);

  const reader = new Workspace(main.folder.path);
  reader.include(new Workspace(worktree.folder.path));
  await projectOf(reader);
  expect(cachedIn(worktree)).toContain("debezium");
  await new Erasure(main, later, { text: "Debezium" }).carryOut();
  expect(cachedIn(worktree)).not.toContain("debezium");
});

test("deleting an imported export leaves no hash of its first message", async () => {
  const workspace = newWorkspace();
  const heading = { isBroken: false };
  const transcript = exportedTranscript(heading, [{ id: "1", userText: "My PIN is 4821" }]);
  const { id } = await new Importer(workspace).add({ format: "chatgpt", transcript });
  await workspace.delete(id);
  expect(readdirSync(join(workspace.folder.path, "state"))).toEqual(["library-key"]);
});
