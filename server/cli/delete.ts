import { Workspaces } from "../canvas/workspaces.ts";
import { confirm, printResult, type JsonOption } from "./terminal.ts";

export async function deleteCanvas(
  root: string,
  id: string,
  options: JsonOption & { yes?: boolean },
): Promise<void> {
  const workspace = new Workspaces().at(root);
  const { path } = workspace.canvas(id);
  if (process.stdin.isTTY && !options.yes && !(await confirm(`Delete ${path} for good?`))) {
    throw new Error("Nothing was deleted.");
  }
  await workspace.delete(id);
  printResult(options, { deleted: id }, [
    `Deleted ${id}.`,
    "Any saved exports and decision records of it stay.",
  ]);
}
