import { messageOf } from "../../protocol/wire/errors.ts";
import { printable, printableJson } from "./printable.ts";

export interface JsonOption {
  json?: boolean;
}

// A reader such as `head` may leave early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") printProblem(error);
  process.exit(error.code === "EPIPE" ? 0 : 1);
});

/** The result on standard output: `value` for a script, `lines` for a person. */
export function printResult({ json }: JsonOption, value: unknown, lines: string[]): void {
  console.log(json ? printableJson(JSON.stringify(value)) : printable(lines.join("\n")));
}

export function printProblem(problem: unknown): void {
  console.error(`vibe-canvas: ${printable(messageOf(problem))}`);
}

export function untilStopped(): Promise<void> {
  return new Promise((stop) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop());
  });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
