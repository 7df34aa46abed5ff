/** Which ids have been merged into which. Merging two ids that are already one does nothing, so there are no cycles. */
export class Merges {
  private readonly targets = new Map<string, string>();

  resolve(id: string): string {
    let resolved = id;
    for (let next = this.targets.get(id); next !== undefined; next = this.targets.get(next)) {
      resolved = next;
    }
    return resolved;
  }

  /** Returns the two resolved ids if they were still apart. */
  merge(sourceId: string, targetId: string): [source: string, target: string] | undefined {
    const [source, target] = [this.resolve(sourceId), this.resolve(targetId)];
    if (source === target) return undefined;
    this.targets.set(source, target);
    return [source, target];
  }
}
