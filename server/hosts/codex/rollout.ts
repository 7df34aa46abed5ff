// Reads a Codex thread from its rollouts. After a revert or a fork the live file holds only the
// new lines, and names the earlier file that it goes on from.
import { join, resolve } from "node:path";
import { textOf, type Fields } from "../common/fields.ts";
import { followLines, oneAtATime, type LineParser } from "../common/follow-lines.ts";
import { firstLine, jsonLines } from "../common/json-lines.ts";
import type { Transcript, TranscriptReader } from "../common/transcript.ts";
import { headerOf, type Header, type HistoryBase } from "./header.ts";
import { codexHome, hasRolloutId, isOfThread, listRollouts, watchNewest } from "./rollout-files.ts";
import { RolloutParser } from "./rollout-parser.ts";

export function followRollout(threadId: string, pathHint?: string): TranscriptReader {
  const newest = watchNewest(threadId, pathHint);
  const readRollout = followLines((path) => parserWithHistory(path, threadId));
  const readIndex = followLines(() => indexedTitle(threadId));
  let last: { untitled: Transcript; titled: Transcript } | undefined;
  return {
    read: oneAtATime(async () => {
      const path = await newest();
      const transcript = path === undefined ? undefined : await readRollout(path);
      if (transcript?.id !== threadId) return undefined;
      if (transcript.title) return transcript;
      const title = await readIndex(indexPathOf(pathHint)).catch(() => undefined);
      if (last?.untitled !== transcript || last.titled.title !== title)
        last = { untitled: transcript, titled: { ...transcript, title } };
      return last.titled;
    }),
  };
}

/** Null if the thread is no fork, or is a sub-agent's; undefined if that cannot be told yet. */
export async function forkedFrom(
  threadId: string,
  pathHint?: string,
): Promise<string | null | undefined> {
  const header = await firstHeaderOf(threadId, pathHint);
  return header && (header.isSubagent ? null : (header.forkedFrom ?? null));
}

export async function firstHeaderOf(
  threadId: string,
  pathHint?: string,
): Promise<Header | undefined> {
  const paths = (await listRollouts(pathHint)).filter((path) => isOfThread(path, threadId));
  // A revert's file has a second id.
  const path = paths.find((path) => hasRolloutId(path, threadId)) ?? paths[0] ?? pathHint;
  const header = path === undefined ? undefined : headerOf(await firstLine(path));
  return header?.id === threadId ? header : undefined;
}

/** A parser that has had everything before the file at `path`, and is ready for its lines. */
export async function parserWithHistory(path: string, threadId?: string): Promise<RolloutParser> {
  const parser = new RolloutParser(threadId);
  const first = await firstLine(path);
  const header = headerOf(first);
  if (!first || !header) return parser;
  // A revert to the very start has no base, but still leaves a file behind.
  if (!header.base && hasRolloutId(path, header.id)) return parser;
  // The first header that a parser gets names the conversation.
  parser.add(first);
  const unread = new Set(await listRollouts(path));
  unread.delete(resolve(path));
  const chain: { path: string; cut: HistoryBase }[] = [];
  for (let cut: HistoryBase | undefined = header.base; cut;) {
    const { rolloutId } = cut;
    const basePath: string | undefined = [...unread].find((path) => hasRolloutId(path, rolloutId));
    if (!basePath) {
      parser.flaws.push(
        `goes on from the rollout ${rolloutId}, which is gone or compressed, so its earlier turns are missing`,
      );
      break;
    }
    unread.delete(basePath);
    chain.unshift({ path: basePath, cut });
    cut = headerOf(await firstLine(basePath))?.base;
  }
  for (const { path, cut } of chain)
    for await (const { line, end } of jsonLines(path)) {
      if (line && isBeforeCut(line, end, cut)) parser.add(line);
      else if (line) parser.addAbandoned(line);
    }
  // A revert to before an earlier revert leaves a whole file off the chain.
  for (const abandoned of [...unread].filter((path) => isOfThread(path, header.id)))
    for await (const { line } of jsonLines(abandoned)) if (line) parser.addAbandoned(line);
  return parser;
}

/** Ordinals come first, because they outlive a change of line endings. */
function isBeforeCut({ ordinal }: Fields, end: number, cut: HistoryBase): boolean {
  return typeof ordinal === "number" && cut.endOrdinal !== undefined
    ? ordinal < cut.endOrdinal
    : end <= (cut.endByte ?? Infinity);
}

export function indexedTitleOf(threadId: string, pathHint: string): Promise<string | undefined> {
  return followLines(() => indexedTitle(threadId))(indexPathOf(pathHint)).catch(() => undefined);
}

function indexPathOf(pathHint?: string): string {
  return join(codexHome(pathHint), "session_index.jsonl");
}

function indexedTitle(threadId: string): LineParser<string> {
  let title: string | undefined;
  return {
    add(line) {
      if (line.id === threadId) title = textOf(line.thread_name);
    },
    result: () => title,
  };
}
