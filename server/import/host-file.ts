// Reads a host's transcript once, from start to end.
import type { Host } from "../hosts/common/host.ts";
import { jsonLines } from "../hosts/common/json-lines.ts";
import { HAND_OVER } from "../hosts/common/typed-words.ts";
import { HOSTS } from "../hosts/hosts.ts";
import type { Conversation, Listener } from "./found.ts";

/** Bookkeeping or damaged lines may come first, but not this many. */
const MOST_LINES_TO_TELL = 5_000;
/** `jsonLines` gives a blank line like a damaged one, and no record is this short. */
const LONGEST_BLANK_BYTES = 8;

export class SubagentRecord extends Error {}

export async function hostOf(path: string): Promise<Host | undefined> {
  let count = 0;
  for await (const { line } of jsonLines(path)) {
    const host = line && HOSTS.find(({ transcripts }) => transcripts.isLine(line));
    if (host) return host;
    if (++count === MOST_LINES_TO_TELL) break;
  }
  return undefined;
}

export async function readHostFile(
  path: string,
  { format, transcripts }: Host,
  size: number,
  listener: Listener,
): Promise<Conversation | undefined> {
  const parser = await transcripts.parserFor(path);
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
    throw new SubagentRecord(
      `${path} is a sub-agent's record, with no message of yours. Import its parent's.`,
    );
  for (const flaw of new Set(transcript?.flaws)) listener.problem(`${path} ${flaw}.`);
  if (transcript) await transcripts.complete?.(transcript, path);
  if (transcript?.title && HAND_OVER.test(transcript.title)) transcript.title = undefined;
  return transcript && { format, transcript };
}
