// The model's request to show a place goes through a file, since any process may be serving the page.
import type { Show } from "../../protocol/wire/routes.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { showFile } from "../store/side-files.ts";

const LIFE_MS = 10_000;

export async function requestShow({ folder, id }: Canvas, place: Omit<Show, "at">): Promise<void> {
  await showFile(folder, id).write({ ...place, at: Date.now() });
}

export function pendingShow({ folder, id }: Canvas): Show | undefined {
  const show = showFile(folder, id).read();
  return show && Date.now() - show.at < LIFE_MS ? show : undefined;
}
