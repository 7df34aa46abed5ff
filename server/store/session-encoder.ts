import { CanvasError } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import type { Session, Turn } from "../../protocol/facts/session.ts";
import { SIZE_LIMIT } from "./session-file.ts";

const ROOM_TO_GROW = 1.25;

// Turns are immutable, so a commit encodes only the ones it changed.
const encodedTurns = new WeakMap<Turn, Buffer>();

/** Reuses its memory, since allocating a whole file at each commit keeps the collector busy. */
export class SessionEncoder {
  private buffer = Buffer.alloc(0);

  /** One JSON document, with a turn on each line. It is valid until the next call. */
  encode({ turns, ...header }: Session): Buffer {
    const parts = [
      Buffer.from(`${JSON.stringify(header).slice(0, -1)},"turns":[`),
      ...turns.map((turn, index) => (index === 0 ? lineOf(turn).subarray(1) : lineOf(turn))),
      Buffer.from("\n]}\n"),
    ];
    const size = parts.reduce((sum, { length }) => sum + length, 0);
    if (size > LIMITS.sessionFileBytes) {
      throw new CanvasError(
        "too_large",
        `This change would pass ${SIZE_LIMIT}. Nothing was saved; open a new canvas.`,
      );
    }
    if (size > this.buffer.length) this.buffer = Buffer.alloc(Math.ceil(size * ROOM_TO_GROW));
    let offset = 0;
    for (const part of parts) {
      this.buffer.set(part, offset);
      offset += part.length;
    }
    return this.buffer.subarray(0, size);
  }
}

export function encodeSession(session: Session): Buffer {
  return new SessionEncoder().encode(session);
}

function lineOf(turn: Turn): Buffer {
  let line = encodedTurns.get(turn);
  if (!line) encodedTurns.set(turn, (line = Buffer.from(`,\n${JSON.stringify(turn)}`)));
  return line;
}
