import { statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { CanvasError } from "../../protocol/wire/errors.ts";
import { refuseBadId } from "./data-folder.ts";
import { Workspace } from "./workspace.ts";

/** Every workspace this process has been asked about. */
export class Workspaces {
  private readonly byDataFolder = new Map<string, Workspace>();

  /** `VIBE_CANVAS_DATA_DIR` stands for every workspace, so with it `root` may be unknown. */
  at(root: string | undefined): Workspace {
    if (root !== undefined && !isAbsolute(root)) {
      throw new CanvasError(
        "no_workspace",
        `workspaceRoot must be an absolute path, not "${root}".`,
      );
    }
    const override = process.env.VIBE_CANVAS_DATA_DIR;
    if (override) return this.withDataFolder(resolve(override));
    if (root === undefined) {
      throw new CanvasError(
        "no_workspace",
        "The host did not say which workspace this is. Pass workspaceRoot, its absolute path.",
      );
    }
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new CanvasError("no_workspace", `The workspace ${root} is not a folder that exists.`);
    }
    return this.withDataFolder(join(root, ".local", "vibe-canvas-demo"));
  }

  withDataFolder(path: string): Workspace {
    const workspace = this.byDataFolder.get(path) ?? new Workspace(path);
    this.byDataFolder.set(path, workspace);
    return workspace;
  }

  all(): Workspace[] {
    return [...this.byDataFolder.values()];
  }

  holding(canvasId: string): Workspace | undefined {
    refuseBadId(canvasId);
    return this.all().find(({ folder }) => folder.has(canvasId));
  }

  async settled(): Promise<void> {
    await Promise.all(this.all().map((workspace) => workspace.settled()));
  }
}
