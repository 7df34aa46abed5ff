// Users' text stays text here too: a pasted escape sequence must not drive the terminal.
import { inspect } from "node:util";

/** Control characters but line feed and tab, and direction overrides, embeddings and isolates. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;

export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, "\ufffd");
}

/** Parses to the same value, since `JSON.stringify` leaves such characters only inside strings. */
export function printableJson(json: string): string {
  return json.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** For a bug. Its message may hold users' text, and standard error may be a terminal. */
export function logFault(error: unknown): void {
  console.error(printable(inspect(error)));
}
