// Reads a Claude Code session from its transcript.
import { readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fieldsOf } from "../common/fields.ts";
import { followLines, oneAtATime } from "../common/follow-lines.ts";
import { jsonLines } from "../common/json-lines.ts";
import type { TranscriptReader } from "../common/transcript.ts";
import { HAND_OVER } from "../common/typed-words.ts";
import { textsOf } from "./blocks.ts";
import { userSettingsPath } from "./settings.ts";
import { copiedFrom, isHostNotice, TranscriptParser } from "./transcript-parser.ts";

const WRITE_PATIENCE_MS = 1_000;
const WRITE_POLL_MS = 50;

export function followTranscript(path: string): TranscriptReader {
  const readNewLines = followLines(() => new TranscriptParser());
  return { read: oneAtATime(() => readNewLines(path)) };
}

/**
 * Null if the session is no fork; undefined if that cannot be told yet. It reads up to the first
 * reply that is no copy, since in a fork of a fork only the last copy names the parent.
 */
export async function forkedFrom(path: string): Promise<string | null | undefined> {
  let parent: string | undefined;
  try {
    for await (const { line } of jsonLines(path)) {
      if (!line || line.isSidechain === true) continue;
      const origin = copiedFrom(line);
      if (origin) parent = origin;
      else if (line.type === "assistant" && !isHostNotice(line)) return parent ?? null;
    }
    return parent;
  } catch {
    return undefined;
  }
}

/** The session whose plan this one was started with. The message that hands it over names its transcript. */
export async function plannedIn(path: string, prompt = ""): Promise<string | undefined> {
  if (HAND_OVER.test(prompt)) return sessionNamedIn(prompt);
  try {
    for await (const { line } of jsonLines(path)) {
      if (line?.type === "assistant") break;
      if (!line?.planContent) continue;
      return sessionNamedIn(textsOf(fieldsOf(line.message).content).join("\n"));
    }
  } catch {
    // It is not written yet.
  }
  return undefined;
}

function sessionNamedIn(handOver: string): string | undefined {
  return [...handOver.matchAll(/full transcript at: .*?([\da-f-]{36})\.jsonl/g)].at(-1)?.[1];
}

/** A new session's file is written only after its first prompt, and a quick model's call can come sooner. */
export async function untilWritten(path: string): Promise<void> {
  const deadline = Date.now() + WRITE_PATIENCE_MS;
  while (!(await hasMessage(path).catch(() => false)) && Date.now() < deadline)
    await sleep(WRITE_POLL_MS);
}

async function hasMessage(path: string): Promise<boolean> {
  for await (const { line } of jsonLines(path)) if (line?.type === "user") return true;
  return false;
}

/** A project's folder is named for its path, with dashes for all but letters and digits, and may be cut. */
export async function listTranscripts(roots: string[]): Promise<string[]> {
  const projects = join(dirname(userSettingsPath()), "projects");
  const dashed = (path: string): string => path.replace(/[^a-z\d]/gi, "-").slice(0, 200);
  const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
  const paths: string[] = [];
  for (const project of await namesIn(projects))
    if (roots.some((root) => dashed(project).startsWith(dashed(root))))
      for (const name of await namesIn(join(projects, project)))
        if (name.endsWith(".jsonl")) paths.push(join(projects, project, name));
  return paths;
}
