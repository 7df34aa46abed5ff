// Where Codex keeps a thread's rollouts.
import { existsSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { firstLine } from "../common/json-lines.ts";
import { headerOf } from "./header.ts";

const HOME_OF_ROLLOUT = /^(.*)[\\/](?:sessions(?:[\\/]\d+){3}|archived_sessions)[\\/][^\\/]+$/;
const THREAD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;
const RETRY_MS = 1000;
/** A folder changed this recently may change again and keep its time. */
const CLOCK_TICK_MS = 20;

/** A rollout's own path is the better witness: the server may not be given `CODEX_HOME`. */
export function codexHome(rolloutPath?: string): string {
  const home = rolloutPath && HOME_OF_ROLLOUT.exec(resolve(rolloutPath))?.[1];
  return home || process.env.CODEX_HOME || join(homedir(), ".codex");
}

/** Every rollout of Codex's home, and those beside `pathHint`. */
export async function listRollouts(pathHint?: string, ending = ".jsonl"): Promise<string[]> {
  const home = codexHome(pathHint);
  const lists = await Promise.all([
    rolloutsUnder(join(home, "sessions"), 3),
    rolloutsUnder(join(home, "archived_sessions"), 3),
    pathHint ? rolloutsUnder(dirname(resolve(pathHint)), 0) : [],
  ]);
  return [...new Set(lists.flat())].filter((path) => path.endsWith(ending));
}

/** Those that Codex has compressed, and that nobody has unpacked since. */
export async function listCompressed(): Promise<string[]> {
  const paths = await listRollouts(undefined, ".jsonl.zst");
  return paths.filter((path) => !existsSync(path.slice(0, -".zst".length)));
}

async function rolloutsUnder(folder: string, depth: number): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  const subfolders = depth > 0 ? names.filter((name) => /^\d+$/.test(name)) : [];
  const deeper = subfolders.map((name) => rolloutsUnder(join(folder, name), depth - 1));
  return names
    .filter((name) => name.startsWith("rollout-"))
    .map((name) => join(folder, name))
    .concat((await Promise.all(deeper)).flat());
}

export function threadIdOf(path: string): string {
  return THREAD_ID.exec(basename(path))?.[0] ?? basename(path);
}

export function isOfThread(path: string, threadId: string): boolean {
  return path.endsWith(`-${threadId}.jsonl`) || basename(path).includes(`-${threadId}_`);
}

export function hasRolloutId(path: string, rolloutId: string): boolean {
  return path.endsWith(`-${rolloutId}.jsonl`) || path.endsWith(`_${rolloutId}.jsonl`);
}

/**
 * Gives a function that names the thread's live rollout. It lists the folders again only when one
 * has changed that a revert or the archive would touch.
 */
export function watchNewest(
  threadId: string,
  pathHint?: string,
): () => Promise<string | undefined> {
  const home = codexHome(pathHint);
  let paths: string[] = [];
  const startTimes = new Map<string, string | undefined>();
  let listed: { at: number; folderTimes: string } | undefined;
  return async () => {
    const folders = [join(home, "sessions"), todaysFolder(home), ...paths.map(dirname)];
    const times = [...new Set(folders)].map(changeTime);
    const now = Date.now();
    const isDue = !listed || (paths.length === 0 && now - listed.at > RETRY_MS);
    if (isDue || listed?.folderTimes !== times.join()) {
      paths = (await listRollouts(pathHint)).filter((path) => isOfThread(path, threadId));
      const isSettled = times.every((time) => Math.abs(now - time) > CLOCK_TICK_MS);
      listed = isSettled ? { at: now, folderTimes: times.join() } : undefined;
    }
    return paths.length > 1 ? newestOf(paths, startTimes) : (paths[0] ?? pathHint);
  };
}

/** By the time in the first line: the one in the name is local, so it can run backwards. */
async function newestOf(
  paths: string[],
  startTimes: Map<string, string | undefined>,
): Promise<string | undefined> {
  let newest: { path: string; rank: string } | undefined;
  for (const path of paths) {
    if (!startTimes.get(path)) startTimes.set(path, headerOf(await firstLine(path))?.at);
    const rank = `${startTimes.get(path) ?? ""} ${basename(path)}`;
    if (!newest || rank > newest.rank) newest = { path, rank };
  }
  return newest?.path;
}

function todaysFolder(home: string): string {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return join(home, "sessions", ...date.map((part) => String(part).padStart(2, "0")));
}

function changeTime(folder: string): number {
  return existsSync(folder) ? statSync(folder).mtimeMs : 0;
}
