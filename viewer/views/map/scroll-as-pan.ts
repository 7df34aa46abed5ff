import type { Attachment } from "svelte/attachments";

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
