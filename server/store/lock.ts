// A lock is the folder `<file>.lock`, whose holder keeps its date fresh. 1.0 uses the same one.
import { lstatSync, mkdirSync, rmSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { CanvasError } from "../../protocol/base/errors.ts";
import { errorCode } from "../base/files.ts";
import { onceFree } from "./files.ts";

const STALE_MS = 2_000;
const REFRESH_MS = 500;
const PATIENCE_MS = 20_000;

/** Resolves to the function that releases the lock. */
export async function acquireLock(path: string): Promise<() => void> {
  const lock = `${path}.lock`;
  const deadline = performance.now() + PATIENCE_MS;
  let watched: { state: string; since: number } | undefined;
  while (performance.now() < deadline) {
    if (await onceFree(() => create(lock))) return hold(lock);
    const found = look(lock);
    if (!found) continue;
    if (watched?.state !== found.state) watched = { state: found.state, since: performance.now() };
    // A date may come from a wrong clock, so a lock that is seen to stand still is stale too.
    const idleMs = Math.max(Date.now() - found.dateMs, performance.now() - watched.since);
    if (idleMs > STALE_MS) remove(lock);
    else await sleep(2 + Math.random() * 10);
  }
  throw new CanvasError(
    "busy",
    `Another process has kept ${path} locked for too long. Nothing was saved; try again.`,
    { kind: "locked", path },
  );
}

function hold(lock: string): () => void {
  let state = look(lock)?.state;
  const ifStillHeld = (act: () => void): void => {
    try {
      if (look(lock)?.state === state) act();
    } catch {
      // The lock goes stale by itself, which is no reason to fail a write.
    }
  };
  const refresh = (): void => {
    utimesSync(lock, new Date(), new Date());
    state = look(lock)?.state;
  };
  const refreshing = setInterval(ifStillHeld, REFRESH_MS, refresh).unref();
  return () => {
    clearInterval(refreshing);
    ifStillHeld(() => remove(lock));
  };
}

function create(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
}

/** `state` changes when the lock is refreshed or made anew. */
function look(lock: string): { state: string; dateMs: number } | undefined {
  const stats = lstatSync(lock, { throwIfNoEntry: false });
  return stats && { state: `${stats.ino} ${stats.mtimeMs}`, dateMs: stats.mtimeMs };
}

function remove(lock: string): void {
  rmSync(lock, { recursive: true, force: true });
}
