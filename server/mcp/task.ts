import { CanvasError } from "../../protocol/wire/errors.ts";
import { digest } from "../digest.ts";
import { ViewerServer } from "../http/viewer-server.ts";
import { isInsidePlugin } from "../installation/paths.ts";
import type { Origin } from "../intake/turn-text.ts";
import type { Canvas } from "../store/canvas.ts";
import { taskFile, type Tie } from "../store/side-files.ts";
import type { Workspace } from "../store/workspace.ts";
import { Workspaces } from "../store/workspaces.ts";
import { readHostMeta, type HostMeta } from "./host-meta.ts";
import type { Place } from "./tools.ts";

interface HeldTurn {
  hostTurnId: string;
  messages: string[];
  /** The id that the model was told for it, on the canvas that the task has since left. */
  toldId?: string;
}

/** What one server process keeps between calls. */
export class ServerState {
  readonly workspaces = new Workspaces();
  readonly viewer = new ViewerServer(this.workspaces);
  /** By task key. A tie is remembered, so that a task notices when its canvas is moved away. */
  readonly ties = new Map<string, Tie & { dataFolder: string }>();
  /** Each task's latest turn while it is not on the task's canvas. Never written. */
  readonly heldTurns = new Map<string, HeldTurn>();

  constructor(readonly defaultWorkspace: string | undefined) {}
}

/** The host's conversation that a call comes from, and the way from it to a canvas. */
export class Task {
  readonly host: HostMeta;
  /** Empty for a host that names no thread: its whole process is then one task. */
  readonly key: string;

  constructor(
    readonly state: ServerState,
    meta: unknown,
  ) {
    this.host = readHostMeta(meta);
    this.key = this.host.threadId === undefined ? "" : digest(this.host.threadId);
  }

  get origin(): Origin {
    return { task: this.key, hostTurnId: this.host.turnId };
  }

  workspace(workspaceRoot?: string): Workspace {
    const workspace = this.state.workspaces.at(
      workspaceRoot ?? this.host.workspaceRoot ?? this.state.defaultWorkspace,
    );
    if (!isInsidePlugin(workspace.folder.path)) return workspace;
    throw new CanvasError(
      "no_workspace",
      `${workspace.folder.path} is inside the plugin, which updates replace. Pass the user's workspace as workspaceRoot.`,
    );
  }

  workspaceOf(canvas: Canvas): Workspace {
    return this.state.workspaces.withDataFolder(canvas.folder.path);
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
      const holder = named?.folder.has(sessionId) ? named : workspaces.holding(sessionId);
      const tied = holder ? undefined : this.findCanvas({ workspaceRoot });
      return tied?.id === sessionId
        ? tied
        : (holder ?? named ?? this.workspace()).canvas(sessionId);
    }
    const tie = this.tie(named);
    const holder = tie && workspaces.withDataFolder(tie.dataFolder);
    return tie && holder?.folder.has(tie.sessionId) ? holder.canvas(tie.sessionId) : undefined;
  }

  /** The canvas that this task last opened, whether or not it is still there. */
  tie(named?: Workspace): (Tie & { dataFolder: string }) | undefined {
    const tie =
      this.state.ties.get(this.key) ??
      this.storedTie(named) ??
      this.storedTie(this.hostWorkspace());
    if (tie) this.state.ties.set(this.key, tie);
    return tie;
  }

  /** From now on, and after any restart, this task's calls need no id. */
  async tieTo(canvas: Canvas, isStopped: boolean): Promise<void> {
    const tie = { sessionId: canvas.id, dataFolder: canvas.folder.path, isStopped };
    this.state.ties.set(this.key, tie);
    if (this.key === "") return;
    const { folder } = this.hostWorkspace() ?? canvas;
    const file = taskFile(folder, this.key);
    const stored = file.read();
    if (stored?.sessionId === canvas.id && stored.isStopped === isStopped) return;
    const dataFolder = folder.path === tie.dataFolder ? undefined : tie.dataFolder;
    await file.writeIfPossible({ ...tie, dataFolder }, { flush: true });
  }

  async untie(): Promise<void> {
    this.state.ties.delete(this.key);
    const workspace = this.hostWorkspace();
    if (workspace) await taskFile(workspace.folder, this.key).remove();
  }

  private storedTie(workspace: Workspace | undefined): (Tie & { dataFolder: string }) | undefined {
    const tie = this.key !== "" && workspace && taskFile(workspace.folder, this.key).read();
    return tie ? { ...tie, dataFolder: tie.dataFolder ?? workspace.folder.path } : undefined;
  }

  private hostWorkspace(): Workspace | undefined {
    try {
      return this.workspace();
    } catch {
      return undefined;
    }
  }
}
