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
