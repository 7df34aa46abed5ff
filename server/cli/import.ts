import { constants } from "node:os";
import { clip } from "../../protocol/base/text.ts";
import { counted } from "../base/counted.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { addressAt, ViewerServer } from "../http/viewer-server.ts";
import { titleOf } from "../import/found.ts";
import { Importer, type Imported } from "../import/importer.ts";
import { pastConversations, reportCompressed } from "../import/past.ts";
import { unmappedTurns } from "../import/unmapped.ts";
import { portFile } from "../store/side-files.ts";
import type { ImportArguments } from "./import-arguments.ts";
import { choose, LISTED_TITLE, listRecent, noneFoundFor, nothingIn } from "./import-choice.ts";
import { printProblem, printResult, showProgress, type JsonOption } from "./terminal.ts";

export async function importFiles(
  root: string,
  { paths, choices }: ImportArguments,
  options: JsonOption & { all?: boolean },
): Promise<void> {
  const workspaces = new Workspaces();
  const workspace = workspaces.at(root);
  if (paths.length === 0)
    return options.all
      ? importPast(workspaces, root, options)
      : listRecent(workspace, root, options);
  const conversations = await choose(paths, choices, options);
  if (!conversations) return;
  const imported = await interruptible(workspace).addEach(conversations, ({ transcript }, cause) =>
    printProblem(`"${clip(titleOf(transcript), LISTED_TITLE)}" was skipped: ${cause}`),
  );
  if (imported.length === 0) throw nothingIn(paths);

  const onlyId = imported.length === 1 ? imported[0]?.id : undefined;
  // The canvases are stored, even where no port can be had.
  const link = options.json ? [] : await linkTo(workspaces, workspace, onlyId).catch(() => []);
  printResult(
    options,
    imported.map(forScripts),
    [
      ...imported.map(importedLine),
      "",
      link,
      `\`vibe-canvas serve${onlyId ? ` ${onlyId}` : ""}\` shows ${onlyId ? "it" : "them"}. To have ${onlyId ? "it" : "one"} mapped, say in a chat in this workspace:`,
      `  Open the Vibe Canvas ${onlyId ?? "ID"}. Map the earlier turns.`,
    ].flat(),
  );
}

async function importPast(
  workspaces: Workspaces,
  root: string,
  options: JsonOption,
): Promise<void> {
  const workspace = workspaces.at(root);
  const conversations = pastConversations(workspace, {
    problem: printProblem,
    progress: (done, inAll) => showProgress(() => `Importing: ${done} of ${inAll} files`),
  });
  const imported = await interruptible(workspace).addEach(conversations, ({ path }, cause) =>
    printProblem(`${path} was skipped: ${cause}`),
  );
  await reportCompressed(printProblem);
  if (options.json) return printResult(options, imported.map(forScripts), []);
  if (imported.length === 0) return printResult(options, [], [noneFoundFor(root)]);

  const changed = imported.filter(({ newTurns }) => newTurns > 0).reverse();
  const newTurns = changed.reduce((sum, each) => sum + each.newTurns, 0);
  const unmapped = (await unmappedTurns(workspace)).length;
  const link = await linkTo(workspaces, workspace).catch(() => []);
  const lines = [
    changed.map(importedLine),
    `${counted(imported.length, "conversation")}, with ${newTurns > 0 ? counted(newTurns, "new turn") : "nothing new"}.`,
    "",
    link,
    "`vibe-canvas serve` shows the project.",
    unmapped > 0
      ? `To have ${counted(unmapped, "turn")} mapped, say in a chat in this workspace:\n  Map this project's conversations with Vibe Canvas.`
      : "No turn awaits mapping.",
  ];
  printResult(options, [], lines.flat());
}

/** Ending the write in hand leaves no temporary file or lock behind. */
function interruptible(workspace: Workspace): Importer {
  const importer = new Importer(workspace);
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => {
      void importer.inTurn(() => {
        printProblem("Interrupted. The canvases made so far are whole; run it again to go on.");
        process.exit(128 + constants.signals[signal]);
      });
    });
  return importer;
}

function forScripts({ id, title, turns }: Imported): Omit<Imported, "newTurns"> {
  return { id, title, turns };
}

function importedLine({ id, title, turns, newTurns }: Imported): string {
  const news = newTurns === turns ? "" : `, ${newTurns || "none"} new`;
  return `${id}  ${title}  (${counted(turns, "turn")}${news})`;
}

/**
 * Where `serve` will show a canvas, or with no id, the library. A port that was given out before
 * is not tried: whoever holds it is most likely a host's server, which shows this canvas too.
 */
async function linkTo(workspaces: Workspaces, workspace: Workspace, id?: string): Promise<string> {
  const port = portFile(workspace.folder, id).read() ?? portFile(workspace.folder).read();
  if (port !== undefined) return addressAt(port, workspace, id);
  const viewer = new ViewerServer(workspaces);
  return viewer.urlOf(workspace, id).finally(() => viewer.close());
}
