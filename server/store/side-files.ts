// Small files beside the sessions. None is part of a canvas, so a missing or damaged one reads as unset.
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { NOTES_IN, THEMES } from "../../protocol/base/vocabulary.ts";
import { selectionSchema, showSchema, type Show } from "../../protocol/wire/routes.ts";
import { digest } from "../base/digest.ts";
import { readJson } from "../base/files.ts";
import { storageFailure, type DataFolder } from "./data-folder.ts";
import { withLock } from "./exclusive-write.ts";
import { removeFile, replaceFile } from "./files.ts";

export class SideFile<Value> {
  readonly path: string;

  constructor(
    private readonly folder: { path: string; prepareSubfolder(name: string): Promise<unknown> },
    private readonly name: string,
    private readonly schema: z.ZodType<Value>,
  ) {
    this.path = join(folder.path, name);
  }

  read(): Value | undefined {
    // Every hook of every task looks for a file that is seldom there, and throwing is slow.
    if (!existsSync(this.path)) return undefined;
    try {
      return this.schema.parse(readJson(this.path));
    } catch {
      return undefined;
    }
  }

  async write(value: Value, { flush = false } = {}): Promise<void> {
    try {
      await this.folder.prepareSubfolder(dirname(this.name));
      await replaceFile(this.path, JSON.stringify(value), { flush });
    } catch (error) {
      throw storageFailure(this.path, error);
    }
  }

  /** For a mere convenience, which must not stop a canvas on a full or read-only disk from being read. */
  async writeIfPossible(value: Value, { flush = false } = {}): Promise<boolean> {
    return (await this.write(value, { flush }).catch(() => false)) !== false;
  }

  async remove(): Promise<void> {
    await removeFile(this.path);
  }
}

const preferencesSchema = z.looseObject({ theme: z.enum(THEMES) });
const selectionFileSchema = z.object({ selection: selectionSchema, at: z.number() });
const portSchema = z.int().min(1024).max(65535);
const momentSchema = z.object({ turnId: z.string().optional(), at: z.string() });
const pauseSchema = z.object({ from: momentSchema, to: momentSchema.optional() });
const taskFileSchema = z.object({
  sessionId: z.string(),
  /** Set when the canvas lives in another workspace than the task. */
  dataFolder: z.string().optional(),
  /** Only earlier releases wrote it. */
  isStopped: z.boolean().optional(),
  pauses: z.array(pauseSchema).optional(),
  /** The model has been told that the canvas was deleted. */
  isDeleted: z.boolean().optional(),
  notesIn: z.enum(NOTES_IN).optional(),
  /** Where in the task its recording last started. */
  since: momentSchema.extend({ isOpener: z.boolean() }).optional(),
});
const toldFileSchema = z.object({
  sessionId: z.string(),
  revision: z.number(),
  turnId: z.string().optional(),
  selectionDigest: z.string().optional(),
  compactedAt: z.string().optional(),
});
const heardSchema = z.object({
  /** The state of the other canvases when the task was last told. */
  others: z.string(),
  /** The state of each claim that is watched, by its place. Neither has any words. */
  known: z.string(),
});

export type Heard = z.infer<typeof heardSchema>;
export type Moment = z.infer<typeof momentSchema>;
export type Pause = z.infer<typeof pauseSchema>;
export type StoredTie = z.infer<typeof taskFileSchema>;
export type Since = NonNullable<StoredTie["since"]>;
export type Told = z.infer<typeof toldFileSchema>;

export function preferencesFile(folder: DataFolder): SideFile<z.infer<typeof preferencesSchema>> {
  return new SideFile(folder, "preferences.json", preferencesSchema);
}

/** Ties a host's task to its canvas. */
export function taskFile(folder: DataFolder, taskKey: string): SideFile<StoredTie> {
  return new SideFile(folder, `state/task-${taskKey}`, taskFileSchema);
}

/** What a task's model was last told, so that hooks inject only what is new. */
export function toldFile(folder: DataFolder, taskKey: string): SideFile<Told> {
  return new SideFile(folder, `state/told-${taskKey}`, toldFileSchema);
}

/** What a task has been told of the rest of the project, by keys that have no words. */
export function remindedFile(folder: DataFolder, taskKey: string): SideFile<string[]> {
  return new SideFile(folder, `state/reminded-${taskKey}`, z.array(z.string()));
}

/** What a task knows of what holds in the other canvases. */
export function heardFile(folder: DataFolder, taskKey: string): SideFile<Heard> {
  return new SideFile(folder, `state/heard-${taskKey}`, heardSchema);
}

/** Left by an imported canvas that the user deleted. `source` names its conversation. */
export function deletedFile(folder: DataFolder, source: string): SideFile<true> {
  return new SideFile(folder, `state/deleted-${digest(source)}`, z.literal(true));
}

export function selectionFile(
  folder: DataFolder,
  canvasId: string,
): SideFile<z.infer<typeof selectionFileSchema>> {
  return new SideFile(folder, `state/selection-${canvasId}`, selectionFileSchema);
}

export function showFile(folder: DataFolder, canvasId: string): SideFile<Show> {
  return new SideFile(folder, `state/show-${canvasId}`, showSchema);
}

/** Release 1.1 kept digests of ids here, which must go with what they were made from. */
export function hintsFile(folder: DataFolder, canvasId: string): SideFile<string[]> {
  return new SideFile(folder, `state/hints-${canvasId}`, z.array(z.string()));
}

/** The port of one canvas, or with no id, of the workspace's library. */
export function portFile(folder: DataFolder, canvasId = "library"): SideFile<number> {
  return new SideFile(folder, `state/port-${canvasId}`, portSchema);
}

/** The secret that opens the workspace's library. */
export function libraryKeyFile(folder: DataFolder): SideFile<string> {
  return new SideFile(folder, "state/library-key", z.string().min(16));
}

/** Makes the key if there is none. On a disk that takes no write, it lasts as long as the process. */
export async function libraryKeyOf(folder: DataFolder): Promise<string> {
  const file = libraryKeyFile(folder);
  const key = randomBytes(16).toString("base64url");
  const create = async (): Promise<void> => {
    await folder.prepareSubfolder("state");
    await withLock(file.path, async () => file.read() ?? file.write(key));
  };
  if (!file.read()) await create().catch(() => undefined);
  return file.read() ?? key;
}
