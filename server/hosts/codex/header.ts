// The first line of a rollout.
import { fieldsOf, isoTimeOf, textOf, type Fields } from "../common/fields.ts";

/** The earlier rollout that a revert or a fork goes on from, and where it stops counting. */
export interface HistoryBase {
  /** The last id in that file's name. */
  rolloutId: string;
  endOrdinal?: number;
  endByte?: number;
}

export interface Header {
  id: string;
  at?: string;
  isSubagent: boolean;
  isTerminal: boolean;
  forkedFrom?: string;
  base?: HistoryBase;
}

export function headerOf(line: Fields | undefined): Header | undefined {
  if (!line) return undefined;
  // Until September 2025 lines had no wrapper, and the header had no type.
  const isBare = line.type === undefined && "timestamp" in line;
  const meta = line.type === "session_meta" ? fieldsOf(line.payload) : isBare ? line : {};
  const id = textOf(meta.id);
  if (!id) return undefined;
  return {
    id,
    at: isoTimeOf(line.timestamp),
    isSubagent: "subagent" in fieldsOf(meta.source) || meta.thread_source === "subagent",
    isTerminal: meta.originator === "codex-tui",
    forkedFrom: textOf(meta.forked_from_id),
    base: baseOf(fieldsOf(meta.history_base)),
  };
}

function baseOf(base: Fields): HistoryBase | undefined {
  const rolloutId = textOf(base.thread_id);
  if (!rolloutId) return undefined;
  const { end_ordinal_exclusive: endOrdinal, end_byte_offset: endByte } = base;
  return {
    rolloutId,
    endOrdinal: typeof endOrdinal === "number" ? endOrdinal : undefined,
    endByte: typeof endByte === "number" ? endByte : undefined,
  };
}
