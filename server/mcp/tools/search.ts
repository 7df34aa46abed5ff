import { addTo } from "../../../protocol/base/collections.ts";
import { clip, oneLine } from "../../../protocol/base/text.ts";
import type { Match } from "../../../protocol/wire/library.ts";
import { dayOf } from "../../base/day.ts";
import { printable } from "../../base/printable.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { bytesOf, section } from "../../projection/fit.ts";
import { libraryOf } from "../../search/library.ts";
import { LEFT_OUT, lineOf } from "../../search/lines.ts";
import { NO_COMPLETE_MATCH, searchWorkspace } from "../../search/search.ts";
import type { Task } from "../../tasks/task.ts";
import type { Arguments } from "./tools.ts";

const REPLY_BYTES = 7_000;
const LISTED_CANVASES = 30;

export async function handleSearch(
  { query, ...place }: Arguments<"vibe_canvas_search">,
  task: Task,
): Promise<string> {
  const workspace = task.workspaceAt(place);
  const { lines, unreadable } = await (query === undefined
    ? listCanvases(workspace)
    : listMatches(workspace, query));
  return printable([...lines, ...section("Could not be read:", unreadable, 3, 1_000)].join("\n"));
}

interface Listing {
  lines: string[];
  unreadable: string[];
}

async function listCanvases(workspace: Workspace): Promise<Listing> {
  const { canvases, unreadable } = await libraryOf(workspace, "forModel");
  // With the project on, most canvases hold nothing, and would crowd the others out.
  const notedFirst = canvases.toSorted((a, b) => Math.sign(b.claims) - Math.sign(a.claims));
  const lines = notedFirst.map(({ id, title, updatedAt, turns, overview }) =>
    oneLine(`${id} "${title}" ${dayOf(updatedAt)}, ${turns} turns. ${clip(overview, 100)}`),
  );
  if (lines.length === 0) return { lines: ["This workspace has no canvas."], unreadable };
  return {
    lines: section(
      "Canvases, newest first and empty ones last (open one by sessionId):",
      lines,
      LISTED_CANVASES,
      REPLY_BYTES,
    ),
    unreadable,
  };
}

async function listMatches(workspace: Workspace, query: string): Promise<Listing> {
  const { matches, total, isPartial, unreadable } = await searchWorkspace(
    workspace,
    "forModel",
    query,
  );
  if (total === 0)
    return { lines: ["No match. Leave out query to list the canvases."], unreadable };
  const fitting = [...matches];
  while (bytesOf(byCanvas(fitting)) > REPLY_BYTES) fitting.pop();
  const listed = [
    `Best ${fitting.length} of ${total} matches, under each canvas's sessionId:`,
    ...byCanvas(fitting),
  ];
  return { lines: isPartial ? [NO_COMPLETE_MATCH, ...listed] : listed, unreadable };
}

/** The canvas with the best match comes first. */
function byCanvas(matches: Match[]): string[] {
  const groups = new Map<string, Match[]>();
  for (const match of matches) {
    const { canvasId, canvasTitle, isLeftOut } = match;
    const title = oneLine(clip(canvasTitle, 40));
    addTo(groups, `${canvasId} "${title}"${isLeftOut ? LEFT_OUT : ""}`, match);
  }
  const named = new Set<string>();
  const describe = (match: Match): string =>
    // What has been set aside does not reach the model unasked.
    "picked" in match && !match.picked && !match.awaiting
      ? `${match.kind} ${match.id} (not picked; vibe_canvas_get reads it)`
      : lineOf(match, named);
  return [...groups].flatMap(([heading, own]) => [heading, ...own.map(describe)]);
}
