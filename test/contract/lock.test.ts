import { existsSync, mkdirSync, rmdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { withLock } from "../../server/store/exclusive-write.ts";
import { sessionPath, temporaryFolder } from "../support/folders.ts";
import { startCanvas } from "../support/server.ts";

const HOUR_MS = 3_600_000;

function redate(lock, aheadMs) {
  const date = new Date(Date.now() + aheadMs);
  utimesSync(lock, date, date);
}

test.each([
  ["an hour ahead", HOUR_MS],
  ["now", 0],
  ["an hour ago", -HOUR_MS],
])("a sync is saved past a leftover lock dated %s, whatever is in it", async (_, aheadMs) => {
  const { server, canvas, workspace } = await startCanvas();
  const lock = `${sessionPath(workspace, canvas.id)}.lock`;
  mkdirSync(lock);
  writeFileSync(join(lock, ".DS_Store"), "");
  redate(lock, aheadMs);
  expect(await server.sync({ userText: "Saved" })).toMatchObject({ turnId: "t1" });
  expect(existsSync(lock)).toBe(false);
});

test("a slow holder keeps its lock, and keeps its date fresh for 1.0's waiters", async () => {
  const path = join(temporaryFolder(), "canvas.json");
  const steps = [];
  const slow = withLock(path, async () => {
    const { mtimeMs } = statSync(`${path}.lock`);
    await sleep(2_600);
    expect(statSync(`${path}.lock`).mtimeMs).toBeGreaterThan(mtimeMs);
    steps.push("slow");
  });
  await Promise.all([slow, withLock(path, async () => steps.push("waiter"))]);
  expect(steps).toEqual(["slow", "waiter"]);
});

test("a holder that was taken over leaves its successor's lock alone", async () => {
  const path = join(temporaryFolder(), "canvas.json");
  await withLock(path, async () => {
    rmdirSync(`${path}.lock`);
    mkdirSync(`${path}.lock`);
    redate(`${path}.lock`, 1_000);
  });
  expect(existsSync(`${path}.lock`)).toBe(true);
});
