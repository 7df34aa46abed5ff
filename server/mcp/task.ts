import { CanvasError } from "../../protocol/wire/errors.ts";
import type { Recorder } from "../capture/recorder.ts";
import type { Caller } from "../hosts/host.ts";
import { isInsidePlugin } from "../installation/paths.ts";
import type { Origin } from "../intake/turn-text.ts";
import type { Canvas } from "../store/canvas.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { taskKeyOf, type TaskPlace, type Tie } from "../store/ties.ts";
import type { Workspace } from "../store/workspace.ts";
import type { ServerState } from "./server-state.ts";
import type { Place } from "./tools.ts";

/** The host's conversation that a call comes from, and the way from it to a canvas. */
export class Task {
  /** Empty for a host that names no task: its whole process is then one. */
  readonly key: string;
  readonly place: TaskPlace;
  // Most hooks come from a task with no canvas, and the disk is asked about that only once a call.
  private hasLookedForTie = false;

  constructor(
    readonly state: ServerState,
    readonly caller: Caller,
  ) {
    this.key = taskKeyOf(caller.taskId);
    this.place = {
      taskId: caller.taskId,
      workspaceRoot: caller.workspaceRoot ?? state.defaultWorkspace,
    };
  }

  get origin(): Origin {
    return { task: this.key, hostTurnId: this.caller.turnId };
  }

  get recorder(): Recorder {
    return this.state.recorderOf(this.key);
  }

  refuseSubagent(): void {
    if (!this.caller.isSubagent) return;
    throw new CanvasError(
      "forbidden",
      "A sub-agent may read the canvas but not change it. Nothing was saved; report to your parent instead.",
    );
  }

  workspace(workspaceRoot?: string): Workspace {
    const workspace = this.state.workspaces.at(workspaceRoot ?? this.place.workspaceRoot);
    if (!isInsidePlugin(workspace.folder.path)) return workspace;
    throw new CanvasError(
      "no_workspace",
      `${workspace.folder.path} is inside the plugin, which updates replace. Pass the user's workspace as workspaceRoot.`,
    );
  }

  /** Where a new canvas goes. A task whose folder is gone stays with its canvas's workspace. */
  home(workspaceRoot?: string): Workspace {
    const isHomeless = workspaceRoot === undefined && !this.hostWorkspace();
    const canvas = isHomeless ? this.findCanvas({}) : undefined;
    return canvas ? this.workspaceOf(canvas) : this.workspace(workspaceRoot);
  }

  workspaceOf(canvas: Canvas): Workspace {
    const own = this.hostWorkspace();
    return own?.folders.includes(canvas.folder)
      ? own
      : this.state.workspaces.withDataFolder(canvas.folder.path);
  }

  /** The canvas that a call is about. Its open tabs get their server back as a side effect. */
  canvas(place: Place): Canvas {
    const canvas = this.findCanvas(place);
    if (!canvas) {
      throw new CanvasError(
        "no_canvas",
        "No canvas is open in this task. If the user asked for one, call vibe_canvas_open (with sessionId to resume).",
      );
    }
    this.state.viewer.revive(canvas);
    return canvas;
  }

  findCanvas({ sessionId, workspaceRoot }: Place): Canvas | undefined {
    const { workspaces } = this.state;
    const named = workspaceRoot === undefined ? undefined : this.workspace(workspaceRoot);
    if (sessionId !== undefined) {
      const holder = named?.has(sessionId) ? named : workspaces.holding(sessionId);
      const tied = holder ? undefined : this.findCanvas({ workspaceRoot });
      return tied?.id === sessionId ? tied : (holder ?? named ?? this.home()).canvas(sessionId);
    }
    const tie = this.tie(named);
    const holder = tie && workspaces.withDataFolder(tie.dataFolder);
    return tie && holder?.has(tie.sessionId) ? holder.canvas(tie.sessionId) : undefined;
  }

  /** The canvas that this task last opened, whether or not it is still there. */
  tie(named?: Workspace): Tie | undefined {
    const { ties } = this.state;
    const known = ties.get(this.place);
    if (known || (this.hasLookedForTie && !named)) return known;
    this.hasLookedForTie = true;
    return ties.load(this.place, [...(named?.folders ?? []), ...this.nearbyFolders()]);
  }

  /** From now on, and after any restart, this task's calls need no id. */
  async tieTo(
    canvas: Canvas,
    recording: Pick<Tie, "isStopped" | "since" | "pauses">,
  ): Promise<void> {
    const tie = { sessionId: canvas.id, dataFolder: canvas.folder.path, ...recording };
    await this.state.ties.set(this.place, tie, (this.hostWorkspace() ?? canvas).folder);
  }

  nearbyFolders(): DataFolder[] {
    const known = this.state.hostWorkspaces.get(this.place.workspaceRoot);
    return (known ?? this.hostWorkspace())?.folders ?? [];
  }

  private hostWorkspace(): Workspace | undefined {
    try {
      const workspace = this.workspace();
      this.state.hostWorkspaces.set(this.place.workspaceRoot, workspace);
      return workspace;
    } catch {
      return undefined;
    }
  }
}
