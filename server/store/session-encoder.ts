import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { SIZE_LIMIT } from "./session-file.ts";

// Turns are immutable, so a commit encodes only the ones it changed.
const encodedTurns = new WeakMap<Turn, Buffer>();

export function encodeSession(session: Session): Buffer {
  return Buffer.concat(piecesOf(session));
}

/** One JSON document, with a turn on each line. A commit writes the pieces as they are, without a copy. */
export function piecesOf({ turns, ...header }: Session): Buffer[] {
  const pieces = [
    Buffer.from(`${JSON.stringify(header).slice(0, -1)},"turns":[`),
    ...turns.map((turn, index) => (index === 0 ? lineOf(turn).subarray(1) : lineOf(turn))),
    Buffer.from("\n]}\n"),
  ];
  if (pieces.reduce((sum, { length }) => sum + length, 0) <= LIMITS.sessionFileBytes) return pieces;
  const message = `This change would pass ${SIZE_LIMIT}. Nothing was saved; open a new canvas.`;
  throw new CanvasError("too_large", message);
}

function lineOf(turn: Turn): Buffer {
  let line = encodedTurns.get(turn);
  if (!line) encodedTurns.set(turn, (line = Buffer.from(`,\n${JSON.stringify(turn)}`)));
  return line;
}
