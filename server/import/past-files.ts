// The transcripts that Codex and Claude Code have written in a workspace and its git worktrees.
import { existsSync, realpathSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { compare } from "../../protocol/base/text.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { dataFolderOf } from "../canvas/workspaces.ts";
import { fieldsOf, textOf } from "../hosts/common/fields.ts";
import { jsonLines } from "../hosts/common/json-lines.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { placesInWorktrees } from "../store/main-checkout.ts";

export interface PastFile {
  path: string;
  /** When it was last written. */
  at: string;
}

const MOST_LINES_TO_FOLDER = 50;

/** Newest first. None if nothing has told which folder the workspace is. */
export async function pastFiles({ place }: Workspace): Promise<PastFile[]> {
  if (!place) return [];
  const { root, main } = place;
  const real = existsSync(root) ? realpathSync(root) : root;
  // The canvases that release 1.0 kept in a worktree, and what was erased there, are not seen from here.
  const worktrees = placesInWorktrees(main).filter((each) => !existsSync(dataFolderOf(each)));
  const roots = [...new Set([root, real, main, ...worktrees])];
  const paths = (await Promise.all(HOSTS.map(({ transcripts }) => transcripts.list(roots)))).flat();
  const files: PastFile[] = [];
  for (const path of paths) {
    // A file that cannot be opened does not say whose it is.
    const folder = await workingFolderOf(path).catch(() => undefined);
    if (!folder || !roots.some((each) => isPartOf(each, folder, main))) continue;
    const stats = await stat(path).catch(() => undefined);
    if (stats) files.push({ path, at: stats.mtime.toISOString() });
  }
  return files.sort((one, other) => compare(other.at + other.path, one.at + one.path));
}

/** A folder inside is another project if it is a repository, or keeps canvases of its own. */
function isPartOf(root: string, folder: string, main: string): boolean {
  if (!join(folder, sep).startsWith(join(root, sep))) return false;
  const steps = relative(root, folder).split(sep).filter(Boolean);
  return steps
    .map((_, index) => join(...steps.slice(0, index + 1)))
    .every(
      (inner) =>
        !existsSync(join(root, inner, ".git")) && !existsSync(dataFolderOf(join(main, inner))),
    );
}

async function workingFolderOf(path: string): Promise<string | undefined> {
  let count = 0;
  for await (const { line } of jsonLines(path)) {
    const folder = textOf(line?.cwd) ?? textOf(fieldsOf(line?.payload).cwd);
    if (folder) return folder;
    if (++count === MOST_LINES_TO_FOLDER) break;
  }
  return undefined;
}
