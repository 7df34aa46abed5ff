// What is made of one canvas for a pass over all of them. Deriving is slow, so it is kept on disk.
import * as z from "zod";
import { version } from "../../package.json";
import { latestOf } from "../../protocol/base/text.ts";
import type { Session } from "../../protocol/facts/session.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Views } from "../canvas/gate/views.ts";
import { digestName } from "../store/cache.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { fingerprintOf } from "../store/exclusive-write.ts";
import { SideFile } from "../store/side-files.ts";

/** Raise it when a digest's shape, the terms or a gate changes within one release. */
const DIGEST_FORMAT = 16;

export interface Digest<Value> {
  name: string;
  /** It is read with every message, so it is held in memory too, and not written for an open canvas. */
  isHot?: boolean;
  /** It must hold no word of another canvas: an erasure there would miss it. */
  make(views: Views): Value;
  /** For a value that is quicker to make again than to write. An open canvas writes only its first. */
  toStore?(value: Value): Value;
  /** Those that will be asked for soon after, and are best made while a closed canvas is at hand. */
  alongside?: Digest<unknown>[];
}

export interface Kept<Value> {
  /** Names the state of the session file and the code that it was made from. */
  source: string;
  /** Names what the other canvases meant to it then. */
  context: string;
  saidAt: string;
  value: Value;
}

export function sourceOf(path: string): string {
  return `${version} ${DIGEST_FORMAT} ${fingerprintOf(path)}`;
}

const anyKept = z.custom();

export function digestFile<Value>(
  folder: DataFolder,
  canvasId: string,
  { name }: Digest<Value>,
): SideFile<Kept<Value> | null> {
  return new SideFile(folder, digestName(canvasId, name), anyKept as z.ZodType<Kept<Value> | null>);
}

const written = new WeakMap<Canvas, Set<string>>();

/** Whether the file is of use for a canvas that is open, and so changes with every message. */
export function isStoredWhileOpen(canvas: Canvas, { name, isHot }: Digest<unknown>): boolean {
  return !isHot && !written.get(canvas)?.has(name);
}

export async function makeDigest<Value>(
  canvas: Canvas,
  digest: Digest<Value>,
  { context, mayStore }: { context: string; mayStore: boolean },
): Promise<Kept<Value>> {
  const { name, make, toStore } = digest;
  const { viewsOf } = await import("../canvas/gate/views.ts");
  const source = sourceOf(canvas.path);
  const views = viewsOf(canvas);
  const kept = { source, context, saidAt: lastSaidAt(views.session), value: make(views) };
  // Writing would bring back a folder that has just been deleted.
  if (!mayStore || sourceOf(canvas.path) !== source) return kept;
  if (toStore) {
    kept.value = toStore(kept.value);
    written.set(canvas, new Set(written.get(canvas)).add(name));
  }
  const file = digestFile(canvas.folder, canvas.id, digest);
  await file.writeIfPossible(kept);
  // An erasure that came in between has cleared the digests already, and would miss this one.
  if (sourceOf(canvas.path) !== source) await file.remove();
  return kept;
}

/** Mapping or mending an old conversation does not make it a new one. */
export function lastSaidAt({ turns, updatedAt }: Session): string {
  return latestOf(turns.map(({ at }) => at)) || updatedAt;
}
