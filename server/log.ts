import { inspect } from "node:util";
import { printable } from "./cli/printable.ts";

/** For a bug. Its message may hold users' text, and standard error may be a terminal. */
export function logFault(error: unknown): void {
  console.error(printable(inspect(error)));
}
