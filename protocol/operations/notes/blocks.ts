// From what a model sent as `notes` to its lines, gathered under the turns they are for.
import { AI_PICKS, type AiPick } from "../../base/vocabulary.ts";

export interface Block {
  /** Undefined for the lines before any `@`, which are for the current turn. */
  turnId?: string;
  /** As written, since a wrong one must be named. */
  heading?: string;
  pick?: AiPick;
  lines: string[];
}

const BULLET = /^(?:[-*+•]|\d+[.)])\s+/;
const FENCE = /^(?:`{3,}|~{3,})[\w-]*$/;

export function blocksOf(notes: string): [Block, ...Block[]] {
  const blocks: [Block, ...Block[]] = [{ lines: [] }];
  for (const sent of notes.split(/\r\n?|\n/)) {
    const line = bare(sent);
    if (!line || FENCE.test(line)) continue;
    if (!/^[@＠]/.test(line)) {
      blocks.at(-1)?.lines.push(line);
      continue;
    }
    const [turnId = "", ...words] = line
      .slice(1)
      .toLowerCase()
      .split(/[\s:：]+/)
      .filter(Boolean);
    const pick = AI_PICKS.find((each) => each === words[0]);
    const isUnderstood = words.length === (pick ? 1 : 0);
    blocks.push({ turnId, heading: isUnderstood ? undefined : line, pick, lines: [] });
  }
  return blocks;
}

function bare(sent: string): string {
  const line = sent.trim().replace(BULLET, "");
  return /^`[^`].*`$/s.test(line) ? line.slice(1, -1).trim() : line;
}
