import { untrack } from "svelte";
import { sameListOr } from "../../protocol/base/collections.ts";

/** Follows a value, one frame behind if it `lags`, so that the map never waits for the lists. */
export function trailing<Value>(
  read: () => Value,
  lags: (value: Value) => boolean,
): { readonly current: Value } {
  let current = $state.raw(untrack(read));
  $effect.pre(() => {
    const now = read();
    // A hidden tab gets no frames, and would keep what has been erased.
    if (document.hidden || !lags(now)) current = now;
    else afterFrames(2, () => (current = read()));
  });
  return {
    get current(): Value {
      return current;
    },
  };
}

/** A derived list that counts as changed only when its items have. */
export function steadyList<Item>(make: () => Item[]): () => Item[] {
  let known: Item[] | undefined;
  const list = $derived.by(() => (known = sameListOr(known, make())));
  return () => list;
}

export function afterFrames(count: number, act: () => unknown): void {
  requestAnimationFrame(() => (count > 1 ? afterFrames(count - 1, act) : act()));
}
