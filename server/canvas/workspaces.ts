import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { CanvasError } from "../../protocol/base/errors.ts";
import { isFolder } from "../base/files.ts";
import { refuseBadId } from "../store/data-folder.ts";
import { placeInMainCheckout } from "../store/main-checkout.ts";
import { Workspace } from "./workspace.ts";

export const dataFolderOf = (root: string): string => join(root, ".local", "vibe-canvas-demo");

/** One name for a folder, whichever links lead to it and whether or not it exists yet. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

/** Every workspace this process has been asked about. */
export class Workspaces {
  private readonly byDataFolder = new Map<string, Workspace>();
  /** A host goes on naming a worktree after it is removed. */
  private readonly byWorktree = new Map<string, Workspace>();

  /** `VIBE_CANVAS_DATA_DIR` stands for every workspace, so with it `root` may be unknown. */
  at(root: string | undefined): Workspace {
    if (root !== undefined && !isAbsolute(root)) {
      throw new CanvasError(
        "no_workspace",
        `workspaceRoot must be an absolute path, not "${root}".`,
      );
    }
    const override = process.env.VIBE_CANVAS_DATA_DIR;
    if (root === undefined || !isFolder(root))
      return override ? this.withDataFolder(resolve(override)) : this.outliving(root);
    // `git worktree remove` deletes ignored files without asking, so nothing new is stored there.
    const main = placeInMainCheckout(root);
    const workspace = this.withDataFolder(
      override ? resolve(override) : dataFolderOf(main ?? root),
    );
    workspace.place = { root, main: main ?? realpathSync(root) };
    if (override || main === undefined) return workspace;
    const own = dataFolderOf(root);
    if (existsSync(own)) workspace.include(this.withDataFolder(own));
    this.byWorktree.set(root, workspace);
    return workspace;
  }

  withDataFolder(path: string): Workspace {
    const key = realPathOf(path);
    const workspace = this.byDataFolder.get(key) ?? new Workspace(path);
    this.byDataFolder.set(key, workspace);
    return workspace;
  }

  all(): Workspace[] {
    return [...this.byDataFolder.values()];
  }

  holding(canvasId: string): Workspace | undefined {
    refuseBadId(canvasId);
    return this.all().find((workspace) => workspace.has(canvasId));
  }

  async settled(): Promise<void> {
    await Promise.all(this.all().map((workspace) => workspace.settled()));
  }

  private outliving(root: string | undefined): Workspace {
    const workspace = this.byWorktree.get(root ?? "");
    if (workspace) return workspace;
    throw new CanvasError(
      "no_workspace",
      root === undefined
        ? "The host did not say which workspace this is. Pass workspaceRoot, its absolute path."
        : `The workspace ${root} is not a folder that exists.`,
    );
  }
}
