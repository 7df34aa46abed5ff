import { select, type Selection } from "d3-selection";
import { zoom, zoomIdentity, ZoomTransform, type D3ZoomEvent } from "d3-zoom";
import type { Attachment } from "svelte/attachments";
import type { Stretch } from "./drawn.ts";
import {
  cameraAfterLayout,
  clamp,
  ends,
  framed,
  type Scene,
  type View,
  type Wish,
} from "./framing.ts";
import type { Placement } from "./placement.svelte.ts";

const SCALES: [number, number] = [0.02, 2.5];
/** How much of the map always stays in sight. */
const FOOTHOLD_PX = 80;

/** Whoever decides when the camera may move by itself. */
interface Director {
  takeOver(): void;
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
      this.director.takeOver();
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

  get sight(): Stretch {
    const { transform, placement } = this;
    return { top: transform.invertY(0), bottom: transform.invertY(placement.viewport.height) };
  }

  panBy(dx: number, dy: number): void {
    const { x, y, k } = this.transform;
    this.director.takeOver();
    this.moveTo({ k, x: x - dx, y: y - dy }, false);
  }

  zoomBy(factor: number): void {
    this.director.takeOver();
    this.glides = true;
    this.surface?.call(this.behaviour.scaleBy, factor);
  }

  /** The whole map, however small that makes it. */
  fit(): void {
    this.director.takeOver();
    this.moveTo(framed(this.scene, SCALES[0]));
  }

  /** Back to a readable size, and to following the conversation. */
  reset(): void {
    this.director.follow();
  }

  /** The camera's only move of its own. */
  direct(wish: Wish): void {
    const view = cameraAfterLayout(this.scene, wish);
    if (view !== this.transform) this.moveTo(view, wish.kind !== "place");
  }

  /** Like a scrolling page: it stops at the map's ends, and never snaps back from beyond them. */
  scrollBy(dx: number, dy: number): void {
    const { x, y, k } = this.transform;
    const allowed = (at: number, delta: number, axis: "x" | "y"): number => {
      const stops = ends(this.scene, axis, k);
      return at - clamp(at - delta, Math.min(at, ...stops), Math.max(at, ...stops));
    };
    this.panBy(allowed(x, dx, "x"), allowed(y, dy, "y"));
  }

  private get scene(): Scene {
    const { viewport, placed, isIndented } = this.placement;
    const view = this.transform === zoomIdentity ? undefined : this.transform;
    return { viewport, bounds: placed.bounds, isIndented, view };
  }

  private withFoothold({ x, y, k }: ZoomTransform): ZoomTransform {
    const { viewport, placed, isIndented } = this.placement;
    const { bounds } = placed;
    // An outline reads like a page, which a drag does not push aside.
    const sides = isIndented
      ? ends(this.scene, "x", k)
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

  private moveTo({ x, y, k }: View, glides = true): void {
    this.glides = glides;
    this.surface?.call(this.behaviour.transform, new ZoomTransform(k, x, y));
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
