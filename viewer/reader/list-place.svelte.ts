import type { Attachment } from "svelte/attachments";
import { afterFrames } from "./trailing.svelte.ts";

const NEAR_HOME_PX = 24;
const FRAMES_TO_DRAW = 4;

interface Mark {
  row: HTMLElement;
  top: number;
  height: number;
}

/**
 * Keeps a scrolling list at its home until the reader moves. From then on the browser's scroll
 * anchoring holds it, and a bookmark bridges what that cannot: a new width, or rows taken out.
 */
export class ListPlace {
  isAway = $state(false);
  private scroller!: HTMLElement;
  /** The row being read, then the groups that stand in if it goes. Without it, the list follows. */
  private bookmark?: Mark[];
  private last = { top: 0, width: 0, range: 0, isAtHome: true };

  constructor(
    /** Where news arrives. */
    private readonly home: "start" | "end",
    private readonly rowSelector: string,
    /** What stands for a marked row now, in a list that draws its rows anew. */
    private readonly rowFor = (marked: HTMLElement): HTMLElement | null => marked,
  ) {}

  /** For the scrolling element, whose one child is the list. */
  readonly attach: Attachment<HTMLElement> = (scroller) => {
    this.scroller = scroller;
    const observer = new ResizeObserver(() => this.update());
    for (const element of [scroller, ...scroller.children]) observer.observe(element);
    const onScroll = ({ target }: Event): void =>
      target === scroller ? this.update() : this.holdStill();
    for (const type of ["click", "beforematch"])
      scroller.addEventListener(type, () => this.holdStill(), true);
    scroller.addEventListener("scroll", onScroll, true);
    scroller.addEventListener("keyup", ({ key }) => key === "Tab" && this.holdStill(), true);
    return () => observer.disconnect();
  };

  goHome(): void {
    this.bookmark = undefined;
    this.settle();
  }

  /** Centres a row, or shows the start of a tall one. */
  show(row: HTMLElement): void {
    const mark = this.markOf(row);
    this.bookmark = [{ ...mark, top: Math.max((this.scroller.clientHeight - mark.height) / 2, 0) }];
    this.restore();
  }

  /** Returns to the bookmark, and again while the rows around it are drawn. */
  restore(frames = FRAMES_TO_DRAW): void {
    const { bookmark } = this;
    for (const mark of bookmark ?? []) {
      const row = this.rowFor(mark.row);
      if (!row?.isConnected) continue;
      const { top, height } = this.markOf(row);
      const isRewrapped = mark.top < 0 && mark === bookmark?.[0];
      const drift = top - mark.top * (isRewrapped ? height / mark.height : 1);
      if (Math.abs(drift) >= 1) this.scroller.scrollTop += drift;
      break;
    }
    this.settle();
    if (!bookmark || frames === 0) return;
    afterFrames(1, () => {
      this.update();
      if (bookmark === this.bookmark) this.restore(frames - 1);
    });
  }

  private measure(): typeof this.last {
    const { scrollTop: top, clientWidth: width, scrollHeight, clientHeight } = this.scroller;
    const range = scrollHeight - clientHeight;
    const fromHome = this.home === "end" ? range - top : top;
    return { top, width, range, isAtHome: fromHome <= NEAR_HOME_PX };
  }

  private update(): void {
    const { top, width, range, isAtHome } = this.measure();
    if (width !== this.last.width) return this.restore();
    // The browser scrolls too, but only to make up for a change of length.
    const isByReader = Math.abs(top - this.last.top) > Math.abs(range - this.last.range) + 1;
    if (isByReader) this.bookmark = isAtHome ? undefined : this.marksIn(this.scroller);
    this.settle(range !== this.last.range);
  }

  private settle(mayScroll = true): void {
    const { scroller, bookmark } = this;
    scroller.style.overflowAnchor = bookmark ? "auto" : "none";
    if (!bookmark && mayScroll)
      scroller.scrollTop = this.home === "end" ? scroller.scrollHeight : 0;
    this.last = this.measure();
    this.isAway = !this.last.isAtHome;
  }

  /** What the reader opens grows downwards, and is not chased to its end. */
  private holdStill(): void {
    const wasFollowing = !this.bookmark;
    this.bookmark = this.marksIn(this.scroller);
    this.settle();
    afterFrames(1, () => wasFollowing && this.measure().isAtHome && this.goHome());
  }

  /** Goes down through the groups, so that the rows of those out of sight are never laid out. */
  private marksIn(parent: HTMLElement): Mark[] {
    const edge = this.scroller.getBoundingClientRect().top + NEAR_HOME_PX;
    const rows = [...parent.children];
    const isAbove = (each: Element): boolean => each.getBoundingClientRect().bottom <= edge;
    // The reader is most often near home, so the search starts there.
    const row =
      this.home === "end" ? rows[rows.findLastIndex(isAbove) + 1] : rows.find((r) => !isAbove(r));
    if (!(row instanceof HTMLElement)) return [];
    return [...(row.matches(this.rowSelector) ? [] : this.marksIn(row)), this.markOf(row)];
  }

  private markOf(row: HTMLElement): Mark {
    const { top, height } = row.getBoundingClientRect();
    return { row, top: top - this.scroller.getBoundingClientRect().top, height };
  }
}
