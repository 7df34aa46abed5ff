import { flushSync } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";

/** The browser's find scrolls a clipped text to its match. This opens the fold there instead. */
export function opensWhenFound(open: () => void): Attachment<HTMLElement> {
  return (fold) =>
    on(fold, "scroll", () => {
      const depth = fold.scrollTop;
      if (depth === 0) return;
      flushSync(open);
      fold.closest(".scroller")?.scrollBy(0, depth);
    });
}

/** Some finders only select their match. If a fold clips it, this scrolls the fold as the others do. */
export function scrollFoldToSelection(): void {
  const selection = getSelection();
  const fold = selection?.anchorNode?.parentElement?.closest(".folded");
  if (!fold || !selection || selection.isCollapsed) return;
  const { top } = selection.getRangeAt(0).getBoundingClientRect();
  const edges = fold.getBoundingClientRect();
  if (top >= edges.bottom) fold.scrollTop = top - edges.top;
}
