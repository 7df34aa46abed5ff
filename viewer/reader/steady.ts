// Svelte redraws whatever reads a new object. These hand back the old one while its contents are equal.
import equal from "fast-deep-equal";

export function steadySet(): (ids: string[]) => ReadonlySet<string> {
  let last = new Set<string>();
  return (ids) => {
    const next = new Set(ids);
    return equal([...last], [...next]) ? last : (last = next);
  };
}

/** For lists whose items keep their own identity while unchanged. */
export function steadyLists<Item>(): (lists: Map<string, Item[]>) => ReadonlyMap<string, Item[]> {
  let last = new Map<string, Item[]>();
  return (lists) => {
    const steady = new Map<string, Item[]>();
    for (const [key, list] of lists) {
      const earlier = last.get(key);
      const isSame =
        earlier?.length === list.length && earlier.every((item, index) => item === list[index]);
      steady.set(key, isSame ? earlier : list);
    }
    return (last = steady);
  };
}
