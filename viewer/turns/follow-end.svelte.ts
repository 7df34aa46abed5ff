import type { Attachment } from "svelte/attachments";

const NEAR_END_PX = 24;

/** Keeps a list at its end as it grows, unless the reader has scrolled back. */
export class FollowEnd {
  isFollowing = $state(true);
  private scroller?: HTMLElement;
  private lastTop = 0;

  /** For the scrolling element, whose one child is the list. */
  readonly attach: Attachment<HTMLElement> = (scroller) => {
    this.scroller = scroller;
    const observer = new ResizeObserver(() => {
      if (this.isFollowing) this.toEnd();
    });
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      // Turns take their real height as they come into sight, so only a move upwards is the reader's.
      if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) this.isFollowing = true;
      else if (scrollTop < this.lastTop) this.isFollowing = false;
      this.lastTop = scrollTop;
    });
    return () => observer.disconnect();
  };

  toEnd(): void {
    this.isFollowing = true;
    this.scroller?.scrollTo({ top: this.scroller.scrollHeight });
    this.lastTop = this.scroller?.scrollTop ?? 0;
  }
}
