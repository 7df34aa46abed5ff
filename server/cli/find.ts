import { addTo } from "../../protocol/base/collections.ts";
import { oneLine } from "../../protocol/base/text.ts";
import { WORDS } from "../../protocol/graph/words.ts";
import { counted } from "../base/counted.ts";
import { dayOf } from "../base/day.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { libraryOf } from "../search/library.ts";
import { LEFT_OUT, lineOf } from "../search/lines.ts";
import { NO_COMPLETE_MATCH, searchWorkspace } from "../search/search.ts";
import { printProblem, printResult, type JsonOption } from "./terminal.ts";

const named = (id: string, title: string): string =>
  `${id}  ${oneLine(title) || WORDS.en.untitled}`;

export async function list(root: string, options: JsonOption): Promise<void> {
  const workspace = new Workspaces().at(root);
  const { canvases, unreadable } = await libraryOf(workspace);
  unreadable.forEach(printProblem);
  const lines = canvases.map(
    ({ id, title, updatedAt, turns }) =>
      `${named(id, title)}  (${counted(turns, "turn")}, ${dayOf(updatedAt)})`,
  );
  printResult(
    options,
    canvases,
    lines.length > 0 ? lines : [`No canvas in ${workspace.folder.path}.`],
  );
}

export async function search(
  root: string,
  query: string,
  options: JsonOption & { limit?: number },
): Promise<void> {
  const { matches, total, isPartial, unreadable } = await searchWorkspace(
    new Workspaces().at(root),
    "forUser",
    query,
    options.limit,
  );
  unreadable.forEach(printProblem);
  const byCanvas = new Map<string, string[]>();
  for (const match of matches) {
    const heading = named(match.canvasId, match.canvasTitle) + (match.isLeftOut ? LEFT_OUT : "");
    addTo(byCanvas, heading, `  ${lineOf(match)}`);
  }
  const closing =
    total === 0
      ? "No match."
      : `\n${matches.length} of ${total} shown. \`vibe-canvas serve ID\` opens a canvas.`;
  const opening = isPartial ? [NO_COMPLETE_MATCH] : [];
  printResult(options, { total, matches, isPartial }, [
    ...opening,
    ...[...byCanvas].flat(2),
    closing,
  ]);
}
