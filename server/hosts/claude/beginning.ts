import { isoTimeOf } from "../common/fields.ts";
import type { Beginning } from "../common/host.ts";
import { jsonLines } from "../common/json-lines.ts";
import { copiedFrom } from "./transcript-parser.ts";

export async function beginningOf(path: string): Promise<Beginning> {
  // A new session's transcript, which says it too, is written only after its first prompt.
  const isTerminal = process.env.CLAUDE_CODE_ENTRYPOINT === "cli";
  try {
    for await (const { line } of jsonLines(path))
      if (line?.type === "user" && !copiedFrom(line))
        return { at: isoTimeOf(line.timestamp), isTerminal };
  } catch {
    // It is not written yet.
  }
  return { isTerminal };
}
