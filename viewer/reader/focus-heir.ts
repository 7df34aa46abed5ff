import { on } from "svelte/events";

/** A part that knows a better place goes first, as a mend does with its Undo. */
const GRACE_MS = 200;
const CONTROLS = ":is(a[href], button, input, summary, [tabindex]):not(:disabled, [tabindex='-1'])";

let heir: HTMLElement | undefined;
/** The reader has not put the focus where it is. */
export const isFocusAdrift = (): boolean =>
  [document.body, heir].some((each) => each === document.activeElement);

/** The control that replaced a removed one, or else its nearest neighbour. */
function heirOf(lost: Element, changes: MutationRecord[]): HTMLElement | undefined {
  const gap = changes.find(({ removedNodes }) => [...removedNodes].some((n) => n.contains(lost)));
  const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
  for (let area = gap?.target; area instanceof Element; area = area.parentNode ?? undefined) {
    const controls = [...area.querySelectorAll<HTMLElement>(CONTROLS)].filter((control) =>
      control.checkVisibility({ visibilityProperty: true }),
    );
    const fresh = controls.filter((control) => added.some((node) => node.contains(control)));
    const isAfter = (control: Node): boolean =>
      Boolean(
        (gap?.nextSibling?.compareDocumentPosition(control) ?? 0) &
        Node.DOCUMENT_POSITION_FOLLOWING,
      );
    const nearest =
      fresh.find(({ tagName }) => tagName === lost.tagName) ??
      controls.find(isAfter) ??
      controls.at(-1);
    if (nearest) return nearest;
  }
  return undefined;
}

/** When the focused control goes, passes the focus on, so that the keyboard does not start again from the top. */
export function passFocusOn(): () => void {
  let focused: Element | null = null;
  const note = (): void => void (focused = document.activeElement);
  const observer = new MutationObserver((changes) => {
    const lost = focused;
    if (!lost || lost.isConnected) return;
    note();
    setTimeout(() => {
      if (document.activeElement === document.body)
        (heir = heirOf(lost, changes))?.focus({ preventScroll: true });
    }, GRACE_MS);
  });
  observer.observe(document.body, { childList: true, subtree: true });
  const stops = [
    on(document, "focusin", note),
    // Chromium reports a removal as a blur too, just before it happens.
    on(document, "focusout", () => queueMicrotask(() => focused?.isConnected && note())),
    () => observer.disconnect(),
  ];
  return () => stops.forEach((stop) => stop());
}
