import { select, type Selection } from "d3-selection";
import { zoom, zoomIdentity, ZoomTransform, type D3ZoomEvent } from "d3-zoom";
import type { Attachment } from "svelte/attachments";
import type { Box } from "../../../protocol/layout/boxes.ts";
import type { Move } from "../../reader/place.ts";
import { MARGIN } from "./arrangement.ts";
import type { Placement } from "./placement.svelte.ts";

/** Labels are 13 px, and never shrink below 12 unless the reader zooms out. */
const SMALLEST_READABLE = 0.93;
const SCALES: [number, number] = [0.02, 2.5];
/** How much of the map always stays in sight. */
const FOOTHOLD_PX = 80;

const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export function enclosing(boxes: Box[]): Box | undefined {
  if (boxes.length === 0) return undefined;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** Whoever decides when the camera may move by itself. */
interface Director {
  move(by: Move): void;
  follow(): void;
}

/** Pan and zoom. It tells its director of every move that the reader makes. */
export class Camera {
  transform = $state.raw(zoomIdentity);
  /** Whether the last move was the camera's own, which glides. A drag follows the hand. */
  glides = $state(false);

  private surface?: Selection<HTMLElement, unknown, null, undefined>;
  private readonly behaviour = zoom<HTMLElement, unknown>()
    .scaleExtent(SCALES)
    .clickDistance(4)
    // The default asks the element for its size, which forces a layout.
    .extent(() => [
      [0, 0],
      [this.placement.viewport.width, this.placement.viewport.height],
    ])
    .filter(({ type, ctrlKey, metaKey, button, target }: MouseEvent) => {
      if (type === "wheel") return ctrlKey || metaKey;
      return !button && !(type === "mousedown" && (target as Element).closest("[data-movable]"));
    })
    .constrain((transform) => this.withFoothold(transform))
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      this.transform = transform;
      if (!sourceEvent) return;
      this.glides = false;
      this.director.move("scrolled");
    });

  constructor(
    private readonly placement: Placement,
    private readonly director: Director,
  ) {}

  readonly attach: Attachment<HTMLElement> = (element) => {
    this.surface = select(element).call(this.behaviour).on("dblclick.zoom", null);
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      if (!event.ctrlKey && !event.metaKey) this.scrollBy(event.deltaX, event.deltaY);
    });
  };

  panBy(dx: number, dy: number): void {
    const { x, y, k } = this.transform;
    this.director.move("scrolled");
    this.moveTo(new ZoomTransform(k, x - dx, y - dy), false);
  }

  zoomBy(factor: number): void {
    this.director.move("scrolled");
    this.glides = true;
    this.surface?.call(this.behaviour.scaleBy, factor);
  }

  /** The whole map, however small that makes it. */
  fit(): void {
    this.director.move("scrolled");
    this.moveTo(this.framed(SCALES[0]));
  }

  /** Back to a readable size, and to following the conversation. */
  reset(): void {
    this.director.follow();
  }

  /** As much of the map as stays readable, with the boxes in sight. A later one wins. */
  compose(boxes: (Box | undefined)[]): void {
    this.moveTo(
      boxes.reduce((view, box) => (box ? this.showing(box, view) : view), this.readable()),
    );
  }

  /** Likewise, with the box as near to `top` as the map's ends allow. */
  composeAt(box: Box, top: number): void {
    const { x, y, k } = this.readable();
    const [start, end] = this.ends("y", k);
    const wanted = end >= start ? y : clamp(top - box.y * k, end, start);
    this.moveTo(new ZoomTransform(k, x, wanted), false);
  }

  topOf({ y }: Box): number {
    return this.transform.applyY(y);
  }

  /** Pans as little as it can. */
  reveal(box: Box): void {
    this.moveTo(this.showing(box, this.transform));
  }

  sees({ x, y, width, height }: Box, margin = MARGIN): boolean {
    const { viewport } = this.placement;
    const [left, top] = this.transform.apply([x, y]);
    const [right, bottom] = this.transform.apply([x + width, y + height]);
    return right > 0 && left < viewport.width && bottom > margin && top < viewport.height - margin;
  }

  /** Like a scrolling page: it stops at the map's ends, and never snaps back from beyond them. */
  scrollBy(dx: number, dy: number): void {
    const { x, y, k } = this.transform;
    const allowed = (at: number, delta: number, axis: "x" | "y"): number => {
      const ends = this.ends(axis, k);
      return at - clamp(at - delta, Math.min(at, ...ends), Math.max(at, ...ends));
    };
    this.panBy(allowed(x, dx, "x"), allowed(y, dy, "y"));
  }

  /** The offsets that put the map's start, and its end, at the viewport's margin. */
  private ends(
    axis: "x" | "y",
    k: number,
    box = this.placement.placed.bounds,
  ): [start: number, end: number] {
    const length = axis === "x" ? "width" : "height";
    return [
      MARGIN - box[axis] * k,
      this.placement.viewport[length] - MARGIN - (box[axis] + box[length]) * k,
    ];
  }

  private readable(): ZoomTransform {
    return this.framed(this.placement.isIndented ? 1 : SMALLEST_READABLE);
  }

  private framed(smallestScale: number): ZoomTransform {
    const { viewport, placed, isIndented } = this.placement;
    const { width, height } = placed.bounds;
    const k = clamp(
      Math.min((viewport.width - 2 * MARGIN) / width, (viewport.height - 2 * MARGIN) / height),
      smallestScale,
      1,
    );
    const [[left, right], [top, bottom]] = [this.ends("x", k), this.ends("y", k)];
    const fits = bottom >= top - 1;
    const y = this.transform === zoomIdentity ? top : clamp(this.transform.y, bottom, top);
    if (isIndented && k === 1) return new ZoomTransform(k, left, fits ? top : y);
    const middle = (start: number, end: number): number => Math.round((start + end) / 2);
    return new ZoomTransform(k, middle(left, right), fits ? middle(top, bottom) : Math.round(y));
  }

  /** If the box is too large to show whole, its start wins. */
  private showing(box: Box, { x, y, k }: ZoomTransform): ZoomTransform {
    const [[left, right], [top, bottom]] = [this.ends("x", k, box), this.ends("y", k, box)];
    return new ZoomTransform(
      k,
      Math.max(Math.min(x, right), left),
      Math.max(Math.min(y, bottom), top),
    );
  }

  private withFoothold({ x, y, k }: ZoomTransform): ZoomTransform {
    const { viewport, placed, isIndented } = this.placement;
    const { bounds } = placed;
    // An outline reads like a page, which a drag does not push aside.
    const sides = isIndented
      ? this.ends("x", k)
      : [FOOTHOLD_PX - (bounds.x + bounds.width) * k, viewport.width - FOOTHOLD_PX - bounds.x * k];
    return new ZoomTransform(
      k,
      clamp(x, Math.min(...sides), Math.max(...sides)),
      clamp(
        y,
        FOOTHOLD_PX - (bounds.y + bounds.height) * k,
        viewport.height - FOOTHOLD_PX - bounds.y * k,
      ),
    );
  }

  private moveTo(transform: ZoomTransform, glides = true): void {
    this.glides = glides;
    this.surface?.call(this.behaviour.transform, transform);
  }
}

/** How far the surface rests scrolled, so that the browser can scroll it up and left as well. */
export const SCROLL_ROOM_PX = 100_000;

/** Focus, find-in-page and screen readers reveal a node by scrolling. This makes that a pan. */
export function scrollAsPan(pan: (dx: number, dy: number) => void): Attachment<HTMLElement> {
  return (element) => {
    const rest = (): void => element.scrollTo(SCROLL_ROOM_PX, SCROLL_ROOM_PX);
    element.addEventListener("scroll", () => {
      const dx = Math.trunc(element.scrollLeft - SCROLL_ROOM_PX);
      const dy = Math.trunc(element.scrollTop - SCROLL_ROOM_PX);
      if (dx === 0 && dy === 0) return;
      rest();
      pan(dx, dy);
    });
    // An element that was not displayed has lost its scroll position.
    const observer = new ResizeObserver(rest);
    observer.observe(element);
    return () => observer.disconnect();
  };
}
