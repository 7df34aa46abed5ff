// Where the camera goes once the map is laid out. No DOM.
import type { Box, Size } from "../../../protocol/layout/boxes.ts";
import { MARGIN } from "./arrangement.ts";

/** Labels are 13 px, and never shrink below 12 unless the reader zooms out. */
const SMALLEST_READABLE = 0.93;

/** The map is scaled by `k`, and then moved. */
export interface View {
  x: number;
  y: number;
  k: number;
}

export interface Scene {
  viewport: Size;
  bounds: Box;
  isIndented: boolean;
  /** None before the first picture. */
  view?: View;
}

export type Wish =
  /** As much of the map as stays readable, with the boxes in sight. A later one wins. */
  | { kind: "compose"; boxes: (Box | undefined)[] }
  /** Likewise, with the box as near to `top` as the map's ends allow. */
  | { kind: "place"; box: Box; top: number }
  /** The least pan that shows the box, and none without one unless the map has left the view. */
  | { kind: "stay"; box?: Box };

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export function cameraAfterLayout(scene: Scene, wish: Wish): View {
  const readable = framed(scene, scene.isIndented ? 1 : SMALLEST_READABLE);
  if (wish.kind === "compose")
    return wish.boxes.reduce((view, box) => (box ? showing(scene, box, view) : view), readable);
  if (wish.kind === "place") {
    const [start, end] = ends(scene, "y", readable.k);
    if (end >= start) return readable;
    return { ...readable, y: clamp(wish.top - wish.box.y * readable.k, end, start) };
  }
  const { view = readable, bounds, viewport } = scene;
  if (wish.box) return showing(scene, wish.box, view);
  const top = view.y + bounds.y * view.k;
  return top < viewport.height && top + bounds.height * view.k > 0 ? view : readable;
}

/** The offsets that put a box's start, and its end, at the viewport's margin. */
export function ends(
  { viewport, bounds }: Scene,
  axis: "x" | "y",
  k: number,
  box = bounds,
): [start: number, end: number] {
  const length = axis === "x" ? "width" : "height";
  return [MARGIN - box[axis] * k, viewport[length] - MARGIN - (box[axis] + box[length]) * k];
}

export function framed(scene: Scene, smallestScale: number): View {
  const { viewport, bounds, isIndented, view } = scene;
  const share = (length: keyof Size): number => (viewport[length] - 2 * MARGIN) / bounds[length];
  const k = clamp(Math.min(share("width"), share("height")), smallestScale, 1);
  const [[left, right], [top, bottom]] = [ends(scene, "x", k), ends(scene, "y", k)];
  const fits = bottom >= top - 1;
  const y = view ? clamp(view.y, bottom, top) : top;
  if (isIndented && k === 1) return { k, x: left, y: fits ? top : y };
  const middle = (start: number, end: number): number => Math.round((start + end) / 2);
  return { k, x: middle(left, right), y: fits ? middle(top, bottom) : Math.round(y) };
}

/** If the box is too large to show whole, its start wins. */
function showing(scene: Scene, box: Box, { x, y, k }: View): View {
  const [[left, right], [top, bottom]] = [ends(scene, "x", k, box), ends(scene, "y", k, box)];
  return { k, x: Math.max(Math.min(x, right), left), y: Math.max(Math.min(y, bottom), top) };
}

export function enclosing(boxes: Box[]): Box | undefined {
  if (boxes.length === 0) return undefined;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}
