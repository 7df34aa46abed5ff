import { addTo } from "../../protocol/graph/lookup.ts";
import { oneLine } from "../../protocol/text.ts";
import { WORDS } from "../../protocol/words.ts";
import { libraryOf } from "../search/library.ts";
import { searchWorkspace, type Match } from "../search/search.ts";
import { Workspaces } from "../store/workspaces.ts";
import { counted, printProblem, printResult, type JsonOption } from "./terminal.ts";

const named = (id: string, title: string): string =>
  `${id}  ${oneLine(title) || WORDS.en.untitled}`;

export function list(root: string, options: JsonOption): void {
  const workspace = new Workspaces().at(root);
  const { canvases, unreadable } = libraryOf(workspace);
  unreadable.forEach(printProblem);
  const lines = canvases.map(
    ({ id, title, updatedAt, turns }) =>
      `${named(id, title)}  (${counted(turns, "turn")}, ${new Date(updatedAt).toLocaleDateString("sv")})`,
  );
  printResult(
    options,
    canvases,
    lines.length > 0 ? lines : [`No canvas in ${workspace.folder.path}.`],
  );
}

export function search(
  root: string,
  query: string,
  options: JsonOption & { limit?: number },
): void {
  const { matches, total, unreadable } = searchWorkspace(
    new Workspaces().at(root),
    "forUser",
    query,
    options.limit,
  );
  unreadable.forEach(printProblem);
  const byCanvas = new Map<string, string[]>();
  for (const match of matches)
    addTo(byCanvas, named(match.canvasId, match.canvasTitle), `  ${labelOf(match)}: ${match.text}`);
  const closing =
    total === 0
      ? "No match."
      : `\n${matches.length} of ${total} shown. \`vibe-canvas serve ID\` opens a canvas.`;
  printResult(options, { total, matches }, [...[...byCanvas].flat(2), closing]);
}

function labelOf(match: Match): string {
  if (match.kind === "turn" || match.kind === "reply")
    return `${match.kind} ${match.id}${match.picked ? "" : match.awaiting ? " (not mapped)" : " (not picked)"}`;
  return match.kind === "claim" && match.status !== "active"
    ? `claim (${match.status})`
    : match.kind;
}
