// Which canvas each task has. A tie is stored beside the canvases; the user's home says beside which.
import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import * as z from "zod";
import { digest } from "../digest.ts";
import { DataFolder } from "./data-folder.ts";
import { readJson, replaceFile } from "./files.ts";
import { taskFile, type StoredTie } from "./side-files.ts";

export type Tie = StoredTie & { dataFolder: string };

/** A task, and the folder that it is in now. */
export interface TaskPlace {
  taskId?: string;
  workspaceRoot?: string;
}

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;
const signpostSchema = z.object({ dataFolder: z.string() });

/** Empty for a host that names no task. */
export function taskKeyOf(taskId: string | undefined): string {
  return taskId === undefined ? "" : digest(taskId);
}

export function signpostFolder(): string {
  return join(homedir(), ".local", "state", "vibe-canvas");
}

export class Ties {
  /** Remembered, so that a task notices when its canvas is moved away. */
  private readonly known = new Map<string | undefined, { tie: Tie; keptIn: DataFolder }>();
  private readonly signposts = new Map<string, string>();

  get({ taskId }: TaskPlace): Tie | undefined {
    return this.known.get(taskId)?.tie;
  }

  /** Looks on disk. `nearby` are the data folders of the task's workspace. */
  load(place: TaskPlace, nearby: DataFolder[]): Tie | undefined {
    const { taskId } = place;
    if (taskId === undefined) return undefined;
    for (const keptIn of [...followSignpost(place), ...nearby]) {
      const stored = taskFile(keptIn, taskKeyOf(taskId)).read();
      if (!stored) continue;
      const tie = { ...stored, dataFolder: stored.dataFolder ?? keptIn.path };
      this.known.set(taskId, { tie, keptIn });
      return tie;
    }
    return undefined;
  }

  async set(place: TaskPlace, tie: Tie, keptIn: DataFolder): Promise<void> {
    const { taskId } = place;
    const before = this.known.get(taskId);
    this.known.set(taskId, { tie, keptIn });
    if (taskId === undefined) return;
    const file = (folder: DataFolder): ReturnType<typeof taskFile> =>
      taskFile(folder, taskKeyOf(taskId));
    // A relative tie goes on working when its workspace is renamed.
    const dataFolder = tie.dataFolder === keptIn.path ? undefined : tie.dataFolder;
    await file(keptIn).writeIfPossible({ ...tie, dataFolder }, { flush: true });
    if (before && before.keptIn.path !== keptIn.path)
      await file(before.keptIn)
        .remove()
        .catch(() => undefined);
    await this.signpost(place);
  }

  async update(place: TaskPlace, change: Partial<Tie>): Promise<void> {
    const known = this.known.get(place.taskId);
    if (known) await this.set(place, { ...known.tie, ...change }, known.keptIn);
  }

  /** Lets the task find its tie after a restart in another folder, or in one that is gone. */
  async signpost(place: TaskPlace): Promise<void> {
    const dataFolder = this.known.get(place.taskId)?.keptIn.path;
    const path = signpostPath(place);
    if (place.taskId === undefined || !dataFolder || this.signposts.get(path) === dataFolder)
      return;
    this.signposts.set(path, dataFolder);
    if (followSignpost(place)[0]?.path === dataFolder) return;
    await mkdir(dirname(path), { recursive: true, mode: 0o700 })
      .then(() => replaceFile(path, JSON.stringify({ dataFolder }), { flush: false }))
      // Without it, the tie is still found from its own workspace.
      .catch(() => undefined);
  }
}

/** Only a UUID names one task on the whole machine. */
function signpostPath({ taskId = "", workspaceRoot }: TaskPlace): string {
  return join(signpostFolder(), digest(UUID.test(taskId) ? taskId : `${taskId}\n${workspaceRoot}`));
}

function followSignpost(place: TaskPlace): DataFolder[] {
  const path = signpostPath(place);
  if (!existsSync(path)) return [];
  try {
    return [new DataFolder(signpostSchema.parse(readJson(path)).dataFolder)];
  } catch {
    return [];
  }
}
