import { createInterface } from "node:readline/promises";
import { messageOf } from "../../protocol/base/errors.ts";
import { printable, printableJson } from "../base/printable.ts";

export interface JsonOption {
  json?: boolean;
}

// A reader such as `head` may leave early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printProblem(error);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

const PROGRESS_INTERVAL_MS = 250;
const progress = { shownAt: Date.now(), width: 0 };

/** One line that overwrites itself, with no escape sequence: only at a terminal, and for long work. */
export function showProgress(line: () => string): void {
  if (!process.stderr.isTTY || Date.now() - progress.shownAt < PROGRESS_INTERVAL_MS) return;
  const text = printable(line()).padEnd(progress.width);
  process.stderr.write(`\r${text}`);
  Object.assign(progress, { shownAt: Date.now(), width: text.length });
}

function clearProgress(): void {
  if (progress.width > 0) process.stderr.write(`\r${" ".repeat(progress.width)}\r`);
  progress.width = 0;
}

/** Empty if the input ends first. */
export async function ask(question: string): Promise<string> {
  // The terminal edits the line itself, so that no escape sequence is written.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(printable(question));
  const answer = await lines[Symbol.asyncIterator]().next();
  lines.close();
  progress.shownAt = Date.now();
  return answer.done ? "" : answer.value;
}

/** The result on standard output: `value` for a script, `lines` for a person. */
export function printResult({ json }: JsonOption, value: unknown, lines: string[]): void {
  clearProgress();
  const text = json ? printableJson(JSON.stringify(value)) : printable(lines.join("\n"));
  process.stdout.write(`${text}\n`);
}

export function printProblem(problem: unknown): void {
  clearProgress();
  console.error(`vibe-canvas: ${printable(messageOf(problem))}`);
}

export function untilStopped(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop());
  });
}

export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await ask(`${question} [y/N] `)).trim());
}
