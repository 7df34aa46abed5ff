import { createInterface } from "node:readline/promises";
import { Workspaces } from "../store/workspaces.ts";
import { printable } from "./printable.ts";
import { printResult, type JsonOption } from "./terminal.ts";

export async function deleteCanvas(
  root: string,
  id: string,
  options: JsonOption & { yes?: boolean },
): Promise<void> {
  const workspace = new Workspaces().at(root);
  const { path } = workspace.canvas(id);
  if (process.stdin.isTTY && !options.yes && !(await confirm(`Delete ${path} for good? [y/N] `))) {
    throw new Error("Nothing was deleted.");
  }
  await workspace.delete(id);
  printResult(options, { deleted: id }, [`Deleted ${id}.`]);
}

async function confirm(question: string): Promise<boolean> {
  // The terminal edits the line itself, so that no escape sequence is written.
  const terminal = createInterface({
    input: process.stdin,
    output: process.stderr,
    terminal: false,
  });
  const answer = await terminal.question(printable(question));
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
