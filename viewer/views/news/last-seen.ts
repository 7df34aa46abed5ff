// All that the browser keeps of a canvas. Storage may be missing, full or forbidden; the page works without it.
import * as z from "zod";

const seenSchema = z.object({
  revision: z.int().nonnegative(),
  at: z.int().nonnegative().max(8.64e15),
});
/** The newest revision that was on screen, and when it last was. */
export type Seen = z.infer<typeof seenSchema>;

const keyOf = (canvasId: string): string => `vibe-canvas:seen:${canvasId}`;

export function readLastSeen(canvasId: string): Seen | undefined {
  try {
    return seenSchema.parse(JSON.parse(localStorage.getItem(keyOf(canvasId)) ?? ""));
  } catch {
    return undefined;
  }
}

export function writeLastSeen(canvasId: string, seen: Seen): void {
  try {
    localStorage.setItem(keyOf(canvasId), JSON.stringify(seen));
  } catch {
    // The next visit then counts as a first one.
  }
}
