export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

export function toggle<Value>(set: Set<Value>, value: Value): void {
  if (!set.delete(value)) set.add(value);
}

/** A list that takes in another in one step, so that a long chain of merges costs no more than its length. */
export type Nested<Item> = (Item | Nested<Item>)[];

/** Most of a claim's lists are empty, and making thousands of them anew is much of a redraw. */
export const NONE = Object.freeze([]) as never[];

/** Like `flat(Infinity)`, at any depth. */
export function flatten<Item>(nested: Nested<Item>): Item[] {
  if (nested.length === 0) return NONE;
  if (!nested.some(Array.isArray)) return nested.slice() as Item[];
  const items: Item[] = [];
  const stack: Nested<Item> = [nested];
  for (let next = stack.pop(); next !== undefined; next = stack.pop()) {
    if (Array.isArray(next)) for (const part of next) stack.push(part);
    else items.push(next);
  }
  return items.reverse();
}

export function haveSameItems<Item>(one: Item[], other: Item[]): boolean {
  return one.length === other.length && one.every((item, at) => item === other[at]);
}

/** `known` itself if it holds the very same items, so that a change can be told by identity. */
export function sameListOr<Item>(known: Item[] | undefined, made: Item[]): Item[] {
  return known && haveSameItems(known, made) ? known : made;
}
