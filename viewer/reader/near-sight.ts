import type { Attachment } from "svelte/attachments";

const waiting = new WeakMap<Element, () => void>();
// One observer for all, as there may be thousands.
const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) if (isIntersecting) waiting.get(target)?.();
  },
  { scrollMargin: "400px" } as IntersectionObserverInit,
);

/** Calls back when the element is in sight, or about to be. */
export function whenNearSight(arrive: () => void): Attachment {
  return (element) => {
    waiting.set(element, arrive);
    observer.observe(element);
    return () => observer.unobserve(element);
  };
}
