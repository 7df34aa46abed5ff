import { oneLine } from "../../protocol/base/text.ts";
import { WORDS } from "../../protocol/graph/words.ts";
import { PROJECT_LISTS, type ProjectItem } from "../../protocol/wire/project.ts";
import { dayOf } from "../base/day.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { projectOf } from "../project/project.ts";
import { HEADINGS } from "../projection/project.ts";
import { printProblem, printResult, type JsonOption } from "./terminal.ts";

export async function printProject(root: string, options: JsonOption): Promise<void> {
  const workspace = new Workspaces().at(root);
  const project = await projectOf(workspace);
  for (const { message } of project.failures) printProblem(message);
  project.missing.forEach(printProblem);
  if (options.json) {
    const lists = PROJECT_LISTS.map((list) => [
      list,
      project[list].map(({ ref, text, quote, at, canvasTitle }) => ({
        ref,
        text,
        quote,
        at,
        canvasTitle,
      })),
    ]);
    return printResult(options, Object.fromEntries(lists), []);
  }
  const lines = PROJECT_LISTS.filter((list) => project[list].length > 0).flatMap((list, at) => [
    at > 0 ? `\n${HEADINGS[list]}` : HEADINGS[list],
    ...project[list].map(paragraphOf),
  ]);
  const nothing = `Nothing is decided or open in ${workspace.folder.path}.`;
  printResult(options, undefined, lines.length > 0 ? lines : [nothing]);
}

function paragraphOf(item: ProjectItem): string {
  const { ref, text, quote, at, heir, reasons, fellIn, shaken, owner, due } = item;
  const { canvasTitle } = fellIn ?? item.restoredIn ?? item;
  const lines = [text];
  if (quote && quote !== text) lines.push(`“${quote}”`);
  if (fellIn && reasons.length > 0) lines.push(`Because: ${reasons.join("; ")}`);
  if (heir) lines.push(`Now: ${heir.text} (${heir.ref})`);
  if (owner) lines.push(`Owner: ${owner}`);
  if (due) lines.push(`Due: ${due}`);
  if (shaken && !fellIn) lines.push("It rests on something that no longer holds.");
  lines.push(`${dayOf(at)} · ${canvasTitle || WORDS.en.untitled} · ${ref}`);
  return `  ${lines.map(oneLine).join("\n    ")}`;
}
