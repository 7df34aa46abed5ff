import { SvelteMap } from "svelte/reactivity";

interface UnsavedChange {
  error: unknown;
  /** Whether the canvas is as the change would have left it, as when only the answer was lost. */
  isSaved(): boolean;
  retry(): void;
}

/** The controls whose last change was not saved: `turn ID`, `claim ID` or `theme`. */
export class Unsaved extends SvelteMap<string, UnsavedChange> {
  get latest(): UnsavedChange | undefined {
    return [...this.values()].at(-1);
  }

  retry(): void {
    for (const change of [...this.values()]) change.retry();
  }

  dropSaved(): void {
    for (const [control, change] of this) if (change.isSaved()) this.delete(control);
  }
}
