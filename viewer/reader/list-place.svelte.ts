import type { Attachment } from "svelte/attachments";
import type { View } from "./place.ts";
import type { Reader } from "./reader.svelte.ts";
import { afterFrames } from "./trailing.svelte.ts";

const NEAR_HOME_PX = 24;
const LOW_IN_VIEW = 0.8;
const FRAMES_TO_DRAW = 4;

/** A row, and how it lay in the list when the reader left it there. */
interface Bookmark {
  row: HTMLElement;
  top: number;
  height: number;
  listWidth: number;
}

/** Keeps a scrolling list at its home while it follows, and else at the row being read. */
export class ListPlace {
  isAway = $state(false);
  private scroller!: HTMLElement;
  /** The row being read and then the groups around it, which stand in if it goes. */
  private bookmarks: Bookmark[] = [];
  private last = { top: 0, width: 0, height: 0, length: 0 };

  constructor(
    private readonly reader: Reader,
    private readonly view: View,
    /** Where news arrives. */
    private readonly home: "start" | "end",
    private readonly rowSelector: string,
  ) {}

  /** For the scrolling element, whose one child is the list. */
  readonly attach: Attachment<HTMLElement> = (scroller) => {
    this.scroller = scroller;
    // The browser's own anchoring gives up when the width changes, and looks like the reader's scroll.
    scroller.style.overflowAnchor = "none";
    const observer = new ResizeObserver(() => {
      this.noticeScroll();
      if (this.hasResized()) this.settle();
    });
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    scroller.addEventListener(
      "scroll",
      ({ target }) => (target === scroller ? this.noticeScroll() : this.holdStill()),
      { capture: true },
    );
    for (const type of ["click", "beforematch"])
      scroller.addEventListener(type, () => this.holdStill(), { capture: true });
    scroller.addEventListener("keyup", ({ key }) => key === "Tab" && this.holdStill(), true);
    return () => observer.disconnect();
  };

  goHome(): void {
    this.reader.follow(this.view);
    this.settle();
  }

  /** Centres a row, or shows the start of a tall one, and keeps it there while its neighbours are drawn. */
  show(row: HTMLElement): void {
    const { height } = row.getBoundingClientRect();
    const { clientHeight, clientWidth: listWidth } = this.scroller;
    this.bookmarks = [{ row, top: Math.max((clientHeight - height) / 2, 0), height, listWidth }];
    this.reader.move(this.view, "scrolled");
    this.settle();
  }

  private get isFollowing(): boolean {
    return !this.reader.place.holds[this.view];
  }

  private distanceTo(side: "start" | "end"): number {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    return side === "start" ? scrollTop : scrollHeight - scrollTop - clientHeight;
  }

  private hasResized(): boolean {
    const { clientWidth, clientHeight, scrollHeight } = this.scroller;
    const { width, height, length } = this.last;
    return clientWidth !== width || clientHeight !== height || scrollHeight !== length;
  }

  private noticeScroll(): void {
    const { scrollTop, clientWidth } = this.scroller;
    // The browser scrolls too: when it moves the list to another column, or the list gets shorter.
    const isCutShort = this.hasResized() && scrollTop < this.last.top && this.distanceTo("end") < 1;
    if (scrollTop === this.last.top || clientWidth !== this.last.width || isCutShort) return;
    const isUpwards = scrollTop < this.last.top;
    const isLeaving = isUpwards === (this.home === "end");
    if (isUpwards) this.makeUpForGrowth(this.last.top - scrollTop);
    this.last.top = this.scroller.scrollTop;
    this.isAway = this.distanceTo(this.home) > NEAR_HOME_PX;
    if (!this.isAway) this.reader.follow(this.view);
    else if (isLeaving || !this.isFollowing) this.hold(isUpwards);
  }

  /** Rows that come in from above take their real height only then, so a lower one is kept still meanwhile. */
  private hold(isUpwards = false): void {
    this.reader.move(this.view, "scrolled");
    this.markPlace(isUpwards ? this.scroller.clientHeight * LOW_IN_VIEW : undefined);
    const { bookmarks } = this;
    if (!isUpwards) return;
    afterFrames(FRAMES_TO_DRAW, () => {
      if (bookmarks !== this.bookmarks) return;
      this.noticeScroll();
      if (this.hasResized()) this.settle();
      if (bookmarks === this.bookmarks) this.markPlace();
    });
  }

  /** Rows drawn in the very frame of a scroll must not be taken for part of it. */
  private makeUpForGrowth(scrolledUp: number): void {
    if (this.isFollowing || !this.hasResized() || scrolledUp > this.last.height) return;
    for (const mark of this.bookmarks) mark.top += scrolledUp;
    this.settle();
  }

  private markPlace(below = NEAR_HOME_PX): void {
    const listWidth = this.scroller.clientWidth;
    this.bookmarks = this.rowAt(this.scroller, below).map((row) => ({
      row,
      top: this.topOf(row),
      height: row.getBoundingClientRect().height,
      listWidth,
    }));
  }

  /** What the reader opens grows downwards, and is not chased to its end. */
  private holdStill(): void {
    const wasFollowing = this.isFollowing;
    this.hold();
    requestAnimationFrame(() => {
      this.noticeScroll();
      this.settle();
      if (wasFollowing && !this.isAway) this.reader.follow(this.view);
    });
  }

  private settle(): void {
    const { scroller } = this;
    if (this.isFollowing) scroller.scrollTop = this.home === "end" ? scroller.scrollHeight : 0;
    else this.returnToPlace();
    const { scrollTop: top, clientWidth, clientHeight, scrollHeight } = scroller;
    this.last = { top, width: clientWidth, height: clientHeight, length: scrollHeight };
    this.isAway = this.distanceTo(this.home) > NEAR_HOME_PX;
  }

  private returnToPlace(): void {
    const isByGroup = this.bookmarks.findIndex((mark) => this.returnTo(mark)) > 0;
    // Only a turn comes back once it has gone.
    if (isByGroup && !this.bookmarks[0]?.row.dataset.turnId) this.markPlace();
  }

  /** False if its row has gone. */
  private returnTo({ row: marked, top, height, listWidth }: Bookmark): boolean {
    // A turn that a filter or the dock took out comes back as another element.
    const { turnId } = marked.dataset;
    const row = turnId
      ? this.scroller.querySelector(`[data-turn-id="${CSS.escape(turnId)}"]`)
      : marked;
    if (!row?.isConnected) return false;
    const now = row.getBoundingClientRect().height;
    const isRewrapped = top < 0 && listWidth !== this.scroller.clientWidth;
    const wanted = isRewrapped ? (top * now) / height : top;
    const drift = this.topOf(row) - (wanted + now > 0 ? wanted : 0);
    if (Math.abs(drift) >= 1) this.scroller.scrollTop += drift;
    return true;
  }

  private topOf(row: Element): number {
    return row.getBoundingClientRect().top - this.scroller.getBoundingClientRect().top;
  }

  /** Goes down through the groups, so that the rows of those out of sight are never laid out. */
  private rowAt(parent: HTMLElement, below: number): HTMLElement[] {
    const edge = this.scroller.getBoundingClientRect().top + below;
    const child = [...parent.children].find((each) => each.getBoundingClientRect().bottom > edge);
    if (!(child instanceof HTMLElement)) return [];
    return child.matches(this.rowSelector) ? [child] : [...this.rowAt(child, below), child];
  }
}
