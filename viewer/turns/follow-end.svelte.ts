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
    const isAtEnd = (): boolean =>
      scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_END_PX;
    const observer = new ResizeObserver(() => {
      if (this.isFollowing) this.toEnd();
    });
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    scroller.addEventListener("scroll", () => {
      const { scrollTop } = scroller;
      // Turns take their real height as they come into sight, so only a move upwards is the reader's.
      if (isAtEnd()) this.isFollowing = true;
      else if (scrollTop < this.lastTop) this.isFollowing = false;
      this.lastTop = scrollTop;
    });
    // What the reader unfolds opens downwards, and is not chased to its end.
    const holdStill = (): void => {
      this.isFollowing = false;
      requestAnimationFrame(() => (this.isFollowing = isAtEnd()));
    };
    scroller.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("[aria-expanded]")) holdStill();
    });
    scroller.addEventListener("keyup", ({ key }) => key === "Tab" && holdStill());
    return () => observer.disconnect();
  };

  toEnd(): void {
    this.isFollowing = true;
    this.scroller?.scrollTo({ top: this.scroller.scrollHeight });
    this.lastTop = this.scroller?.scrollTop ?? 0;
  }
}
