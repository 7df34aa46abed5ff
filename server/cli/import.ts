import { constants } from "node:os";
import pLimit from "p-limit";
import { CanvasError, messageOf } from "../../protocol/base/errors.ts";
import { clip } from "../../protocol/base/text.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { addressAt, ViewerServer } from "../http/viewer-server.ts";
import { titleOf } from "../import/found.ts";
import { Importer, type Imported } from "../import/importer.ts";
import { portFile } from "../store/side-files.ts";
import type { ImportArguments } from "./import-arguments.ts";
import {
  choose,
  LISTED_TITLE,
  listRecent,
  nothingIn,
  type Conversations,
} from "./import-choice.ts";
import { counted, printProblem, printResult, type JsonOption } from "./terminal.ts";

export async function importFiles(
  root: string,
  { paths, choices }: ImportArguments,
  options: JsonOption & { all?: boolean },
): Promise<void> {
  const workspaces = new Workspaces();
  const workspace = workspaces.at(root);
  if (paths.length === 0) return listRecent(root, options);
  const conversations = await choose(paths, choices, options);
  if (!conversations) return;
  const imported = await importEach(conversations, new Importer(workspace));
  if (imported.length === 0) throw nothingIn(paths);

  const onlyId = imported.length === 1 ? imported[0]?.id : undefined;
  // The canvases are stored, even where no port can be had.
  const link = options.json ? [] : await linkTo(workspaces, workspace, onlyId).catch(() => []);
  printResult(
    options,
    imported.map(({ id, title, turns }) => ({ id, title, turns })),
    [
      ...imported.map(importedLine),
      "",
      link,
      `\`vibe-canvas serve${onlyId ? ` ${onlyId}` : ""}\` shows ${onlyId ? "it" : "them"}. To have ${onlyId ? "it" : "one"} mapped, say in a chat in this workspace:`,
      `  Open the Vibe Canvas ${onlyId ?? "ID"}. Map the earlier turns.`,
    ].flat(),
  );
}

async function importEach(conversations: Conversations, importer: Importer): Promise<Imported[]> {
  const imported = new Map<string, Imported>();
  const inTurn = pLimit(1);
  // Ending the write in hand leaves no temporary file or lock behind.
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => {
      void inTurn(() => {
        printProblem("Interrupted. The canvases made so far are whole; run it again to go on.");
        process.exit(128 + constants.signals[signal]);
      });
    });
  for await (const conversation of conversations) {
    try {
      const result = await inTurn(() => importer.add(conversation));
      const newTurns = result.newTurns + (imported.get(result.id)?.newTurns ?? 0);
      imported.set(result.id, { ...result, newTurns });
    } catch (error) {
      if (!(error instanceof CanvasError) || error.code === "storage_failed") throw error;
      printProblem(
        `"${clip(titleOf(conversation.transcript), LISTED_TITLE)}" was skipped: ${messageOf(error)}`,
      );
    }
  }
  return [...imported.values()];
}

function importedLine({ id, title, turns, newTurns }: Imported): string {
  const news = newTurns === turns ? "" : `, ${newTurns || "none"} new`;
  return `${id}  ${title}  (${counted(turns, "turn")}${news})`;
}

/**
 * Where `serve` will show a canvas, or with no id, the library. A port that was given out before
 * is not tried: whoever holds it is most likely a host's server, which shows this canvas too.
 */
export async function linkTo(
  workspaces: Workspaces,
  workspace: Workspace,
  id?: string,
): Promise<string> {
  const port = portFile(workspace.folder, id).read() ?? portFile(workspace.folder).read();
  if (port !== undefined) return addressAt(port, workspace, id);
  const viewer = new ViewerServer(workspaces);
  return viewer.urlOf(workspace, id).finally(() => viewer.close());
}
