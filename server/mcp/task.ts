import { CanvasError } from "../../protocol/wire/errors.ts";
import { digest } from "../digest.ts";
import { ViewerServer } from "../http/viewer-server.ts";
import { isInsidePlugin } from "../installation/paths.ts";
import type { Canvas } from "../store/canvas.ts";
import { taskFile } from "../store/side-files.ts";
import type { Workspace } from "../store/workspace.ts";
import { Workspaces } from "../store/workspaces.ts";
import { readHostMeta, type HostMeta } from "./host-meta.ts";
import type { Place } from "./tools.ts";

/** What one server process keeps between calls. */
export class ServerState {
  readonly workspaces = new Workspaces();
  readonly viewer = new ViewerServer(this.workspaces);
  /** Each task's canvas, by task key. */
  readonly openCanvases = new Map<string, Canvas>();
  /** Each task's latest messages while it has no canvas, in case this is the turn that opens one. Never written. */
  readonly heldMessages = new Map<string, { hostTurnId: string; messages: string[] }>();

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
    const { workspaces, openCanvases } = this.state;
    const named = workspaceRoot === undefined ? undefined : this.workspace(workspaceRoot);
    if (sessionId !== undefined) {
      const holder = named?.folder.has(sessionId) ? named : workspaces.holding(sessionId);
      const tied = holder ? undefined : this.findCanvas({ workspaceRoot });
      return tied?.id === sessionId
        ? tied
        : (holder ?? named ?? this.workspace()).canvas(sessionId);
    }
    const canvas =
      openCanvases.get(this.key) ?? this.storedTie(named) ?? this.storedTie(this.hostWorkspace());
    return canvas?.folder.has(canvas.id) ? canvas : undefined;
  }

  /** From now on, and after any restart, this task's calls need no id. */
  async tieTo(canvas: Canvas): Promise<void> {
    this.state.openCanvases.set(this.key, canvas);
    if (this.key === "") return;
    const { folder } = this.hostWorkspace() ?? canvas;
    const dataFolder = folder.path === canvas.folder.path ? undefined : canvas.folder.path;
    const file = taskFile(folder, this.key);
    if (file.read()?.sessionId !== canvas.id)
      await file.writeIfPossible({ sessionId: canvas.id, dataFolder }, { flush: true });
  }

  private storedTie(workspace: Workspace | undefined): Canvas | undefined {
    const tie = this.key !== "" && workspace && taskFile(workspace.folder, this.key).read();
    if (!tie) return undefined;
    const holder =
      tie.dataFolder === undefined
        ? workspace
        : this.state.workspaces.withDataFolder(tie.dataFolder);
    return holder.folder.has(tie.sessionId) ? holder.canvas(tie.sessionId) : undefined;
  }

  private hostWorkspace(): Workspace | undefined {
    try {
      return this.workspace();
    } catch {
      return undefined;
    }
  }
}
