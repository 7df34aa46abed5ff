import { untrack } from "svelte";

/**
 * Like `$derived`, except that its readers are left alone while it stays the same. Svelte visits
 * everything downstream of a derived value on each change, and here that is thousands of rows.
 */
export function steady<Value>(
  read: () => Value,
  isSame: (before: Value, now: Value) => boolean = Object.is,
): { readonly current: Value } {
  let held = untrack(read);
  let current = $state.raw(held);
  $effect.pre(() => {
    const now = read();
    if (!isSame(held, now)) current = held = now;
  });
  return {
    get current(): Value {
      return current;
    },
  };
}

export function haveSameItems(before: readonly unknown[], now: readonly unknown[]): boolean {
  return before.length === now.length && before.every((item, index) => item === now[index]);
}

export function steadySet(read: () => string[]): { readonly current: ReadonlySet<string> } {
  return steady(
    () => new Set(read()),
    (before, now) => haveSameItems([...before], [...now]),
  );
}
