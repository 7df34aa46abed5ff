import { CanvasError } from "../../protocol/base/errors.ts";
import { isInsidePlugin } from "../base/plugin-paths.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Origin } from "../canvas/intake/turn-text.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Workspaces } from "../canvas/workspaces.ts";
import type { Caller } from "../hosts/common/host.ts";
import type { DataFolder } from "../store/data-folder.ts";
import type { Pause, Since, StoredTie } from "../store/side-files.ts";
import { isPaused, pausesAfter, pausesIn } from "./pauses.ts";
import { taskKeyOf, TieFile, type Tie } from "./tie.ts";

/** How a call may name a canvas other than its task's. */
export interface CanvasAddress {
  sessionId?: string;
  workspaceRoot?: string;
}

/** Where a task is, which canvas it has, and whether it is recorded. */
export class Whereabouts {
  /** Empty for a host that names no task: its whole process is then one. */
  readonly key: string;
  private readonly file: TieFile;
  private hasLookedForTie = false;
  private hasLookedForWorkspace = false;
  /** Finding a workspace reads git's files, which an idle hook should not do each time. */
  private lastWorkspace?: { root?: string; workspace: Workspace };

  constructor(
    readonly workspaces: Workspaces,
    public caller: Caller,
  ) {
    this.key = taskKeyOf(caller.taskId);
    this.file = new TieFile(caller.taskId);
  }

  /** Starts a call. Most hooks come from a task with no canvas, so the disk is asked only once in each. */
  calledBy(caller: Caller): this {
    [this.caller, this.hasLookedForTie, this.hasLookedForWorkspace] = [caller, false, false];
    return this;
  }

  get origin(): Origin {
    const { turnId: hostTurnId, sendsNoClicks } = this.caller;
    return { task: this.key, hostTurnId, sendsNoClicks };
  }

  /** Where a new canvas goes. A task whose folder is gone stays with its canvas's workspace. */
  home(workspaceRoot?: string): Workspace {
    const isHomeless = workspaceRoot === undefined && !this.hostWorkspace();
    const canvas = isHomeless ? this.findCanvas() : undefined;
    return canvas ? this.workspaceOf(canvas) : this.workspace(workspaceRoot);
  }

  workspaceOf({ folder }: Canvas): Workspace {
    const own = this.hasLookedForWorkspace ? this.lastWorkspace?.workspace : this.hostWorkspace();
    return own?.folders.includes(folder) ? own : this.workspaces.withDataFolder(folder.path);
  }

  findCanvas({ sessionId, workspaceRoot }: CanvasAddress = {}): Canvas | undefined {
    const named = workspaceRoot === undefined ? undefined : this.workspace(workspaceRoot);
    if (sessionId === undefined) return this.canvasOf(this.tie(named));
    const holder = named?.has(sessionId) ? named : this.workspaces.holding(sessionId);
    const tied = holder ? undefined : this.findCanvas({ workspaceRoot });
    return tied?.id === sessionId ? tied : (holder ?? named ?? this.home()).canvas(sessionId);
  }

  /** It names the canvas that this task last opened, whether or not that is still there. */
  tie(named?: Workspace): Tie | undefined {
    const nearby = (): DataFolder[] => [...(named?.folders ?? []), ...this.nearbyFolders()];
    if (!this.hasLookedForTie || named)
      this.file.load(this.caller.workspaceRoot, nearby, (stored) => this.upgraded(stored));
    this.hasLookedForTie = true;
    return this.file.tie;
  }

  /** A stop is the task's, and also holds on the canvas that shows it, whichever process made it. */
  pauses(canvas: Canvas | undefined): Pause[] {
    const [own, shown] = [this.tie()?.pauses ?? [], pausesIn(canvas?.readIfPossible(), this.key)];
    if (own.length === 0) return shown;
    return isPaused(shown) && !isPaused(own) ? [...own, ...shown.slice(-1)] : own;
  }

  isRecording(canvas: Canvas | undefined): boolean {
    return !isPaused(this.pauses(canvas));
  }

  /** From now on, and after any restart, this task's calls need no id. */
  async tieTo(canvas: Canvas, recording: Pick<Tie, "since" | "pauses">): Promise<void> {
    const { notesIn } = this.file.tie ?? {};
    const tie = { sessionId: canvas.id, dataFolder: canvas.folder.path, notesIn, ...recording };
    await this.file.save(this.caller.workspaceRoot, tie, (this.hostWorkspace() ?? canvas).folder);
  }

  async keepTie(tie?: Tie): Promise<void> {
    await this.file.save(this.caller.workspaceRoot, tie);
  }

  /** Recording starts with the turn under way. An `isOpener` turn is recorded only if the model syncs it. */
  sinceNow({ isOpener = false } = {}): Since {
    return { turnId: this.caller.turnId, at: new Date().toISOString(), isOpener };
  }

  nearbyFolders(): DataFolder[] {
    const { root, workspace } = this.lastWorkspace ?? {};
    return (
      ((root === this.caller.workspaceRoot && workspace) || this.hostWorkspace())?.folders ?? []
    );
  }

  /** Earlier releases kept a stop as a flag, and its time only in the canvas. */
  private upgraded({ isStopped, ...stored }: StoredTie & { dataFolder: string }): Tie {
    const now = this.sinceNow();
    const pauses = stored.pauses ?? pausesIn(this.canvasOf(stored)?.readIfPossible(), this.key);
    const stopped = isStopped ? pausesAfter(pauses, false, { at: now.at }) : pauses;
    return { ...stored, since: stored.since ?? now, pauses: stopped };
  }

  private canvasOf(tie: Pick<Tie, "sessionId" | "dataFolder"> | undefined): Canvas | undefined {
    const holder = tie && this.workspaces.withDataFolder(tie.dataFolder);
    return tie && holder?.has(tie.sessionId) ? holder.canvas(tie.sessionId) : undefined;
  }

  private workspace(root = this.caller.workspaceRoot): Workspace {
    const workspace = this.workspaces.at(root);
    if (!isInsidePlugin(workspace.folder.path)) return workspace;
    throw new CanvasError(
      "no_workspace",
      `${workspace.folder.path} is inside the plugin, which updates replace. Pass the user's workspace as workspaceRoot.`,
    );
  }

  hostWorkspace(): Workspace | undefined {
    try {
      this.lastWorkspace = { root: this.caller.workspaceRoot, workspace: this.workspace() };
      this.hasLookedForWorkspace = true;
      return this.lastWorkspace.workspace;
    } catch {
      return undefined;
    }
  }
}
