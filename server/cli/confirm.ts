import { createInterface } from "node:readline/promises";
import { printable } from "./printable.ts";

export async function confirm(question: string): Promise<boolean> {
  // The terminal edits the line itself, so that no escape sequence is written.
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: false,
  });
  const answer = await terminal.question(printable(`${question} [y/N] `));
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
