import { SvelteMap, SvelteSet } from "svelte/reactivity";
import * as z from "zod";
import { toggle } from "../../../protocol/base/collections.ts";

// The window's name lasts from page to page in one tab, even in a pane that allows no storage.
const PREFIX = "project at ";

const keptSchema = z.object({
  scrolled: z.record(z.string(), z.number()),
  unfolded: z.array(z.string()),
  lengths: z.array(z.tuple([z.string(), z.number()])),
});

function readKept(): z.infer<typeof keptSchema> {
  try {
    return keptSchema.parse(JSON.parse(window.name.replace(PREFIX, "")));
  } catch {
    return { scrolled: {}, unfolded: [], lengths: [] };
  }
}

/** What the reader has unfolded and scrolled to. It outlasts a search, and a visit to a canvas. */
export class KeptPlace {
  private readonly kept = readKept();
  readonly unfolded = new SvelteSet(this.kept.unfolded);
  /** How many rows show, of each list that the reader has made longer. */
  readonly lengths = new SvelteMap(this.kept.lengths);

  toggle(key: string): void {
    toggle(this.unfolded, key);
  }

  rewind(name: string): void {
    this.kept.scrolled[name] = 0;
  }

  /** Returns a pane to where the reader left it, and keeps note of where that is. */
  keep(name: string, pane: HTMLElement): () => void {
    const { scrolled } = this.kept;
    pane.scrollTop = scrolled[name] ?? 0;
    const note = (): void => {
      scrolled[name] = pane.scrollTop;
      const [unfolded, lengths] = [[...this.unfolded], [...this.lengths]];
      window.name = PREFIX + JSON.stringify({ scrolled, unfolded, lengths });
    };
    const listening = new AbortController();
    pane.addEventListener("scroll", note, { signal: listening.signal });
    // On the window, so that it comes after what the click unfolds.
    window.addEventListener("click", note, { signal: listening.signal });
    return () => listening.abort();
  }
}
