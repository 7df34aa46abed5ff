import type { Canvas } from "../canvas/canvas.ts";
import { viewsOf } from "../canvas/gate/views.ts";
import { selectionFile } from "../store/side-files.ts";
import { claimLine, topicLine } from "./lines.ts";

/** A page that was killed cannot clear its selection. */
const SELECTION_LIFE_MS = 60 * 60 * 1000;

/** The node the user points at on the page, as the model reads it. */
export function selectedLine(canvas: Canvas): string | undefined {
  const stored = selectionFile(canvas.folder, canvas.id).read();
  if (!stored || Date.now() - stored.at > SELECTION_LIFE_MS) return undefined;
  const { kind, id } = stored.selection;
  const { claims, topics } = viewsOf(canvas).forModel.lookup;
  const [claim, topic] = [claims.get(id), topics.get(id)];
  return kind === "claim" ? claim && claimLine(claim, 120) : topic && `topic ${topicLine(topic)}`;
}
