import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dataFolder, readJson, sessionPath, temporaryFolder } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { startCanvas, startServer } from "../support/server.ts";

const failing = (FAULTY_CALLS, FAULT_CODE, times) => ({
  NODE_OPTIONS: `--import=${new URL("../support/faulty-disk.js", import.meta.url)}`,
  FAULTY_CALLS,
  FAULT_CODE,
  FAULTS_IN_A_ROW: String(times),
});

test.each([
  ["rename", "EPERM", 2],
  ["rename", "EBUSY", 2],
  ["chmod", "EPERM", Infinity],
])("when each %s fails with %s %d times, canvases open, save and export", async (...fault) => {
  const turns = [saying("a", "Charge per seat"), saying("b", "Bill yearly")];
  const { server, canvas, workspace } = await startCanvas({ turns, env: failing(...fault) });
  expect((await canvas.pick("t2", false)).status).toBe(200);
  expect((await canvas.patch("/theme", { theme: "warm" })).status).toBe(200);

  expect(readJson(sessionPath(workspace, canvas.id)).turns).toHaveLength(2);
  expect(readJson(join(dataFolder(workspace), "preferences.json")).theme).toBe("warm");
  const { path } = await server.tool("export", { format: "md" });
  expect(readFileSync(path, "utf8")).toContain("Charge per seat");
  expect(readFileSync(path, "utf8")).not.toContain("Bill yearly");
  expect(readdirSync(dataFolder(workspace), { recursive: true }).join()).not.toContain(".tmp");
});

test("a file that is never let go fails the sync with its cause, and nothing changes", async () => {
  const { canvas, workspace } = await startCanvas({ turns: [saying("a", "Charge per seat")] });
  const before = readFileSync(sessionPath(workspace, canvas.id), "utf8");
  const held = await startServer({ workspace, env: failing("rename", "EBUSY", Infinity) });
  await expect(held.sync({ ...saying("b", "Bill yearly"), sessionId: canvas.id })).rejects.toThrow(
    /Could not write .*EBUSY/,
  );
  expect(readFileSync(sessionPath(workspace, canvas.id), "utf8")).toBe(before);
});

test("a change's folder is flushed before it is acknowledged, and one that cannot be is no failure", async () => {
  const FLUSH_LOG = join(temporaryFolder(), "flushed");
  const NODE_OPTIONS = `--import=${new URL("../support/folder-flushes.js", import.meta.url)}`;
  const { server, canvas } = await startCanvas({ env: { NODE_OPTIONS, FLUSH_LOG } });
  expect(readFileSync(FLUSH_LOG, "utf8")).toContain(canvas.id);
  await server.sync(saying("a", "Charge per seat"));
  expect(readFileSync(FLUSH_LOG, "utf8")).toContain("Charge per seat");
});
