import type { Attachment } from "svelte/attachments";

const waiting = new WeakMap<Element, () => void>();
/** One for each list, as a list may have thousands waiting. */
const observers = new Map<Element | null, IntersectionObserver>();

function arriveAt(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting } of entries) if (isIntersecting) waiting.get(target)?.();
}

/** Calls back when the element is in sight in its list, or about to be. */
export function whenNearSight(arrive: () => void): Attachment {
  return (element) => {
    const root = element.closest(".scroller");
    const observer =
      observers.get(root) ?? new IntersectionObserver(arriveAt, { root, rootMargin: "400px" });
    observers.set(root, observer);
    waiting.set(element, arrive);
    observer.observe(element);
    return () => observer.unobserve(element);
  };
}
