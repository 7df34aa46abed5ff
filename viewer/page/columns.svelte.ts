import { untrack } from "svelte";
import * as z from "zod";
import { VIEWS, type View } from "../reader/place.ts";
import type { Reader } from "../reader/reader.svelte.ts";

export const LEFT_TO_RIGHT = VIEWS.toReversed();
export const NARROWEST_PX = 240;
const STORAGE_KEY = "vibe-canvas:columns";
/** Turns gets the room that the map can spare and still branch sideways. */
const USUAL_WIDTHS: Partial<Record<View, string>> = {
  turns: "clamp(260px, 100vw - max(280px, 21.25vw) - 732px, 480px)",
  structure: "clamp(280px, 21.25vw, 460px)",
};

const layoutSchema = z.object({
  widths: z.partialRecord(z.enum(VIEWS), z.number().min(NARROWEST_PX).optional()),
  folded: z.array(z.enum(VIEWS)).max(VIEWS.length - 1),
});
type Layout = z.infer<typeof layoutSchema>;

function storedLayout(): Layout {
  try {
    return layoutSchema.parse(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? ""));
  } catch {
    return { widths: {}, folded: [] };
  }
}

/** How the views share a wide window. The last open one takes the room that the others leave. */
export class Columns {
  readonly measured: Record<View, number> = $state({ map: 0, structure: 0, turns: 0 });
  private layout = $state.raw(storedLayout());
  readonly open: View[] = $derived(
    LEFT_TO_RIGHT.filter((view) => !this.layout.folded.includes(view)),
  );
  readonly template: string = $derived(LEFT_TO_RIGHT.map((view) => this.trackOf(view)).join(" "));

  constructor(private readonly reader: Reader) {
    const goal = $derived(reader.place.goal);
    $effect.pre(() => {
      if (goal) untrack(() => this.unfold(reader.view));
    });
  }

  hasEdge(view: View): boolean {
    return this.open.slice(0, -1).includes(view);
  }

  widestOf(view: View): number {
    return this.measured[view] + this.measured[this.open.at(-1) ?? view] - NARROWEST_PX;
  }

  /** With no width, it goes back to the usual one. */
  resize(view: View, wanted?: number): void {
    const width =
      wanted === undefined
        ? undefined
        : Math.max(NARROWEST_PX, Math.min(wanted, this.widestOf(view)));
    this.change({ widths: { ...this.layout.widths, [view]: width } });
  }

  fold(view: View): void {
    this.change({ folded: [...this.layout.folded, view] });
  }

  unfold(view: View): void {
    if (this.reader.isWide && !this.open.includes(view))
      this.change({ folded: this.layout.folded.filter((other) => other !== view) });
  }

  private trackOf(view: View): string {
    if (!this.open.includes(view)) return "0";
    const chosen = this.layout.widths[view];
    const width = chosen ? `${chosen}px` : USUAL_WIDTHS[view];
    return `minmax(${NARROWEST_PX}px, ${this.hasEdge(view) ? width : "1fr"})`;
  }

  private change(part: Partial<Layout>): void {
    this.layout = { ...this.layout, ...part };
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.layout));
    } catch {
      // Without storage it lasts as long as the page.
    }
  }
}
