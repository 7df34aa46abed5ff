import { flatten, NONE, type Nested } from "../base/collections.ts";

/** Which ids have been merged into which. */
export class Merges {
  private readonly targets = new Map<string, string>();
  private readonly swallowed = new Map<string, Nested<string>>();

  resolve(id: string): string {
    let root = id;
    for (let next = this.targets.get(id); next !== undefined; next = this.targets.get(next))
      root = next;
    for (let step = id; step !== root;) {
      const next = this.targets.get(step) ?? root;
      this.targets.set(step, root);
      step = next;
    }
    return root;
  }

  /** Two ids that are already one stay as they are, so there are no cycles. */
  merge(sourceId: string, targetId: string): void {
    const [source, target] = [this.resolve(sourceId), this.resolve(targetId)];
    if (source === target) return;
    this.targets.set(source, target);
    const swallowed = this.swallowed.get(target) ?? [];
    swallowed.push(source, this.swallowed.get(source) ?? []);
    this.swallowed.set(target, swallowed);
  }

  /** With an id, `ids` must have all that are one with it. */
  forget(ids: Iterable<string>): void {
    for (const id of ids) for (const byId of [this.targets, this.swallowed]) byId.delete(id);
  }

  /** The other ids that are one with `id`. */
  mergedWith(id: string): string[] {
    const root = this.resolve(id);
    const swallowed = this.swallowed.get(root);
    return swallowed ? [root, ...flatten(swallowed)].filter((other) => other !== id) : NONE;
  }
}
