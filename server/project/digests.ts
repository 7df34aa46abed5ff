// What is made of one canvas for a pass over all of them. Deriving is slow, so it is kept on disk.
import * as z from "zod";
import { version } from "../../package.json";
import { latestOf } from "../../protocol/base/text.ts";
import type { Session } from "../../protocol/facts/session.ts";
import type { Canvas } from "../canvas/canvas.ts";
import type { Views } from "../canvas/gate/views.ts";
import { digestName } from "../store/cache.ts";
import { fingerprintOf } from "../store/exclusive-write.ts";
import { SideFile } from "../store/side-files.ts";

/** Raise it when a digest's shape, the terms or a gate changes within one release. */
const DIGEST_FORMAT = 12;

export interface Digest<Value> {
  name: string;
  /** It is read with every message, so it is held in memory too, and not written for an open canvas. */
  isHot?: boolean;
  /** It must hold no word of another canvas: an erasure there would miss it. */
  make(views: Views): Value;
  /** For a value that is quicker to make again than to write. An open canvas writes only its first. */
  toStore?(value: Value): Value;
}

export interface Kept<Value> {
  /** Names the state of the session file and the code that it was made from. */
  source: string;
  /** Names what the other canvases meant to it then. */
  context: string;
  saidAt: string;
  value: Value;
}

export function sourceOf(fingerprint: string | undefined): string {
  return `${version} ${DIGEST_FORMAT} ${fingerprint}`;
}

const written = new WeakMap<Canvas, Set<string>>();

/** With `anyContext`, one that was made in another context will do. */
export async function digestOf<Value>(
  canvas: Canvas,
  { name, make, toStore }: Digest<Value>,
  { context, anyContext, mayStore }: { context: string; anyContext: boolean; mayStore: boolean },
): Promise<Kept<Value>> {
  const isStored = mayStore && !written.get(canvas)?.has(name);
  const sourceNow = (): string => sourceOf(fingerprintOf(canvas.path));
  const source = sourceNow();
  const file = new SideFile(
    canvas.folder,
    digestName(canvas.id, name),
    z.custom<Kept<Value> | null>(),
  );
  const stored = isStored ? file.read() : undefined;
  if (stored?.source === source && (anyContext || stored.context === context)) return stored;

  const { viewsOf } = await import("../canvas/gate/views.ts");
  const views = viewsOf(canvas);
  const kept = { source, context, saidAt: lastSaidAt(views.session), value: make(views) };
  // Writing would bring back a folder that has just been deleted.
  if (!isStored || sourceNow() !== source) return kept;
  if (toStore) {
    kept.value = toStore(kept.value);
    written.set(canvas, new Set(written.get(canvas)).add(name));
  }
  await file.writeIfPossible(kept);
  // An erasure that came in between has cleared the digests already, and would miss this one.
  if (sourceNow() !== source) await file.remove();
  return kept;
}

/** Mapping or mending an old conversation does not make it a new one. */
export function lastSaidAt({ turns, updatedAt }: Session): string {
  return latestOf(turns.map(({ at }) => at)) || updatedAt;
}
