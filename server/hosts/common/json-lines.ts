// Streams a file that holds one JSON object a line.
import { open } from "node:fs/promises";
import { LIMITS } from "../../../protocol/base/limits.ts";
import { isFields, parseJson, type Fields } from "./fields.ts";

const CHUNK_BYTES = 256 * 1024;
/** A longer line is skipped like a damaged one, so that no file can exhaust the memory. */
const LONGEST_LINE_BYTES = LIMITS.importConversationBytes;
const NEWLINE = 0x0a;

interface JsonLine {
  /** Undefined for a blank, damaged or overlong line. */
  line?: Fields;
  /** The offset of the first byte after it. */
  end: number;
}

/** A last line with no newline is given only if it is whole: its writer may be in mid-line. */
export async function* jsonLines(path: string, start = 0): AsyncGenerator<JsonLine> {
  const file = await open(path);
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    let position = start;
    let lineStart = start;
    let pieces: Buffer[] = [];
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, CHUNK_BYTES, position);
      if (bytesRead === 0) break;
      const chunk = buffer.subarray(0, bytesRead);
      let from = 0;
      for (let to; (to = chunk.indexOf(NEWLINE, from) + 1) > 0; from = to) {
        const end = position + to;
        const isOverlong = end - lineStart > LONGEST_LINE_BYTES;
        const line = isOverlong ? undefined : parseLine([...pieces, chunk.subarray(from, to)]);
        pieces = [];
        lineStart = end;
        yield { line, end };
      }
      position += bytesRead;
      if (position - lineStart > LONGEST_LINE_BYTES) pieces = [];
      else pieces.push(Buffer.from(chunk.subarray(from)));
    }
    const line = position > lineStart && parseLine(pieces);
    if (line) yield { line, end: position };
  } finally {
    await file.close();
  }
}

function parseLine(pieces: Buffer[]): Fields | undefined {
  // Trimming also takes off a byte-order mark.
  const value = parseJson(Buffer.concat(pieces).toString().trim());
  return isFields(value) ? value : undefined;
}

/** Undefined if the file cannot be read, or has no whole line yet. */
export async function firstLine(path: string): Promise<Fields | undefined> {
  try {
    for await (const { line } of jsonLines(path)) if (line) return line;
    return undefined;
  } catch {
    return undefined;
  }
}
