// Which canvas a task has, and its pauses. A tie is kept in a data folder, to which a signpost in the user's home leads.
import * as z from "zod";
import { digest } from "../base/digest.ts";
import { DataFolder } from "../store/data-folder.ts";
import {
  taskFile,
  type Pause,
  type SideFile,
  type Since,
  type StoredTie,
} from "../store/side-files.ts";
import { userFile } from "../store/user-state.ts";

export interface Tie {
  sessionId: string;
  dataFolder: string;
  /** Recording is stopped while the last one has no end. This outlives any one canvas. */
  pauses: Pause[];
  since: Since;
  isDeleted?: boolean;
  notesIn?: StoredTie["notesIn"];
}

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const signpostSchema = z.object({ dataFolder: z.string() });

/** Empty for a host that names no task. */
export function taskKeyOf(taskId: string | undefined): string {
  return taskId === undefined ? "" : digest(taskId);
}

/** Only a UUID names one task on the whole machine. */
function signpostOf(taskId: string, workspaceRoot?: string): SideFile<{ dataFolder: string }> {
  return userFile(
    digest(UUID.test(taskId) ? taskId : `${taskId}\n${workspaceRoot}`),
    signpostSchema,
  );
}

/** The folder that has the task's tie, if a signpost leads to one. */
export function signpostedFolders(taskId: string, workspaceRoot?: string): DataFolder[] {
  const signpost = signpostOf(taskId, workspaceRoot).read();
  return signpost ? [new DataFolder(signpost.dataFolder)] : [];
}

/** One task's tie. That of a task with no id lives in memory alone. */
export class TieFile {
  /** Remembered, so that a task notices when its canvas is moved away. */
  tie?: Tie;
  private keptIn?: DataFolder;
  private isSaved = true;
  private signposted?: string;

  constructor(private readonly taskId: string | undefined) {}

  /** Another process may serve the same task, so the disk has the last word. */
  load(
    workspaceRoot: string | undefined,
    nearby: () => DataFolder[],
    upgrade: (stored: StoredTie & { dataFolder: string }) => Tie,
  ): void {
    if (this.taskId === undefined || !this.isSaved) return;
    const signposted = signpostedFolders(this.taskId, workspaceRoot);
    for (const folder of this.keptIn
      ? [this.keptIn, ...signposted]
      : [...signposted, ...nearby()]) {
      const stored = taskFile(folder, taskKeyOf(this.taskId)).read();
      if (!stored) continue;
      const { pauses, since, isStopped, dataFolder = folder.path } = stored;
      const isCurrent = pauses && since && isStopped === undefined;
      this.tie = isCurrent
        ? { ...stored, dataFolder, pauses, since }
        : upgrade({ ...stored, dataFolder });
      [this.keptIn, this.isSaved] = [folder, Boolean(isCurrent)];
      return;
    }
  }

  /** With no `tie`, it writes only what an upgrade or a failed write has left unsaved. */
  async save(
    workspaceRoot: string | undefined,
    tie = this.tie,
    keptIn = this.keptIn,
  ): Promise<void> {
    const before = this.keptIn;
    this.isSaved &&= tie === this.tie;
    [this.tie, this.keptIn] = [tie, keptIn];
    if (this.taskId === undefined || !keptIn || !tie) return;
    const key = taskKeyOf(this.taskId);
    // A relative tie goes on working when its workspace is renamed.
    const dataFolder = tie.dataFolder === keptIn.path ? undefined : tie.dataFolder;
    this.isSaved ||= await taskFile(keptIn, key).writeIfPossible(
      { ...tie, dataFolder },
      { flush: true },
    );
    if (this.isSaved && before && before.path !== keptIn.path) await taskFile(before, key).remove();
    await this.signpost(workspaceRoot);
  }

  /** Lets the task find its tie after a restart in another folder, or in one that is gone. */
  private async signpost(workspaceRoot: string | undefined): Promise<void> {
    const [file, dataFolder] = [signpostOf(this.taskId ?? "", workspaceRoot), this.keptIn?.path];
    if (this.taskId === undefined || !dataFolder || this.signposted === file.path + dataFolder)
      return;
    this.signposted = file.path + dataFolder;
    // Without it, the tie is still found from its own workspace.
    if (file.read()?.dataFolder !== dataFolder) await file.writeIfPossible({ dataFolder });
  }
}
