import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { SIZE_LIMIT } from "./session-file.ts";

// Turns are immutable, so a commit encodes only the ones it changed.
const encodedTurns = new WeakMap<Turn, Buffer>();

/** One JSON document, with a turn on each line. */
export function encodeSession({ turns, ...header }: Session): Buffer {
  const content = Buffer.concat([
    Buffer.from(`${JSON.stringify(header).slice(0, -1)},"turns":[`),
    ...turns.map((turn, index) => (index === 0 ? lineOf(turn).subarray(1) : lineOf(turn))),
    Buffer.from("\n]}\n"),
  ]);
  if (content.length <= LIMITS.sessionFileBytes) return content;
  const message = `This change would pass ${SIZE_LIMIT}. Nothing was saved; open a new canvas.`;
  throw new CanvasError("too_large", message);
}

function lineOf(turn: Turn): Buffer {
  let line = encodedTurns.get(turn);
  if (!line) encodedTurns.set(turn, (line = Buffer.from(`,\n${JSON.stringify(turn)}`)));
  return line;
}
