// Reads a Codex rollout or a Claude Code transcript once, from start to end.
import { basename } from "node:path";
import { isTranscriptLine, TranscriptParser } from "../hosts/claude/transcript-parser.ts";
import { headerOf } from "../hosts/codex/header.ts";
import { isRolloutLine } from "../hosts/codex/rollout-parser.ts";
import { indexedTitleOf, parserWithHistory } from "../hosts/codex/rollout.ts";
import { firstLine, jsonLines } from "../hosts/json-lines.ts";
import { fillTimes } from "../hosts/transcript.ts";
import type { Conversation, Listener } from "./found.ts";

type HostFormat = "codex" | "claude-code";

/** Bookkeeping or damaged lines may come first, but not this many. */
const MOST_LINES_TO_TELL = 5_000;
/** `jsonLines` gives a blank line like a damaged one, and no record is this short. */
const LONGEST_BLANK_BYTES = 8;
const THREAD_ID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/;

export async function hostFormatOf(path: string): Promise<HostFormat | undefined> {
  let count = 0;
  for await (const { line } of jsonLines(path)) {
    if (line && isRolloutLine(line)) return "codex";
    if (line && isTranscriptLine(line)) return "claude-code";
    if (++count === MOST_LINES_TO_TELL) break;
  }
  return undefined;
}

export async function readHostFile(
  path: string,
  format: HostFormat,
  size: number,
  listener: Listener,
): Promise<Conversation | undefined> {
  const nameAsId = THREAD_ID.exec(basename(path))?.[0] ?? basename(path);
  const parser =
    format === "codex" ? await parserWithHistory(path, nameAsId) : new TranscriptParser();
  const damaged: number[] = [];
  let [number, start] = [0, 0];
  for await (const { line, end } of jsonLines(path)) {
    number += 1;
    if (line) parser.add(line);
    else if (end - start > LONGEST_BLANK_BYTES) damaged.push(number);
    listener.progress((start = end), size);
  }
  if (damaged.length > 0) {
    const others = damaged.length > 1 ? `, like ${damaged.length - 1} more` : "";
    listener.problem(
      `Line ${damaged[0]} of ${path} is damaged or too long, and was skipped${others}.`,
    );
  }
  const transcript = parser.result();
  if (transcript?.isSubagent)
    throw new Error(
      `${path} is a sub-agent's record, with no message of yours. Import its parent's.`,
    );
  if (transcript && format === "codex") {
    transcript.title ??= await indexedTitleOf(transcript.id, path);
    // Until September 2025 only the header had a time.
    fillTimes(transcript.exchanges, headerOf(await firstLine(path))?.at);
  }
  return transcript && { format, transcript };
}
