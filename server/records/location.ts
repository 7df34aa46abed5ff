// Which folder the records are in. The user names it on the command line, and nowhere else.
import { isAbsolute, join, relative, resolve } from "node:path";
import * as z from "zod";
import { CanvasError } from "../../protocol/base/errors.ts";
import { digest } from "../base/digest.ts";
import { isFolder, isInside } from "../base/files.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { realPathOf } from "../canvas/workspaces.ts";
import { placesInWorktrees } from "../store/main-checkout.ts";
import type { SideFile } from "../store/side-files.ts";
import { userFile } from "../store/user-state.ts";

const DEFAULT_FOLDER = join("docs", "decisions");

type Place = NonNullable<Workspace["place"]>;

/** The last named first. One inside the workspace is relative, so that each worktree has its own. */
function namedFolders({ main }: Place): SideFile<string[]> {
  return userFile(`records-${digest(main)}`, z.array(z.string()));
}

export function recordsFolderOf(workspace: Workspace): string {
  const place = placeOf(workspace);
  const [name = DEFAULT_FOLDER] = namedFolders(place).read() ?? [];
  if (isAsNamed(place.root, name)) return resolve(place.root, name);
  throw new CanvasError(
    "forbidden",
    `${join(place.root, name)} is a link that leads out of the workspace, so nothing was written. To keep the records there, run \`vibe-canvas records ${name}\`.`,
  );
}

export async function rememberFolder(workspace: Workspace, folder: string): Promise<void> {
  const place = placeOf(workspace);
  const [name, file] = [nameOf(place.root, folder), namedFolders(place)];
  await file.write([...new Set([name, ...(file.read() ?? [])])]);
}

/** Every folder in any worktree that records may have been written to. */
export function foldersEverUsed({ place }: Workspace): string[] {
  if (!place) return [];
  const names = [...(namedFolders(place).read() ?? []), DEFAULT_FOLDER];
  const folders = [place.root, place.main, ...placesInWorktrees(place.main)].flatMap((root) =>
    names.filter((name) => isAsNamed(root, name)).map((name) => realPathOf(resolve(root, name))),
  );
  return [...new Set(folders)].filter(isFolder);
}

/** As the user would write it. */
export function nameOf(root: string, folder: string): string {
  const [realRoot, real] = [realPathOf(root), realPathOf(folder)];
  return isInside(realRoot, real) ? relative(realRoot, real) || "." : real;
}

/** A cloned repository could make its `docs` a link to anywhere. */
function isAsNamed(root: string, name: string): boolean {
  return isAbsolute(name) || !isAbsolute(nameOf(root, join(root, name)));
}

function placeOf({ place }: Workspace): Place {
  if (place && isFolder(place.root)) return place;
  throw new CanvasError(
    "no_workspace",
    "It is not known which folder the records belong in. Run `vibe-canvas records` there.",
  );
}
