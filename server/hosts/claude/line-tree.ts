// Claude Code's lines link to their parents, and a rewind leaves the abandoned ones in place.

interface Link<Value> {
  value: Value;
  parentId?: string;
  parent?: Link<Value>;
  above?: Link<Value>;
  /** The last walk that passed here. */
  walk?: number;
}

export class LineTree<Value> {
  private readonly links = new Map<string, Link<Value>>();
  private last?: Link<Value>;
  private walks = 0;

  has(id: string): boolean {
    return this.links.has(id);
  }

  /** A line with no `parentId` is a root. */
  add(id: string, parentId: string | undefined, value: Value): void {
    this.last = { value, parentId, above: this.last };
    this.links.set(id, this.last);
  }

  /** Oldest first. Where a parent is missing or would close a loop, the line above stands in. */
  branchTo(leafId: string): Value[] {
    const walk = ++this.walks;
    const values: Value[] = [];
    let link = this.links.get(leafId);
    while (link) {
      link.walk = walk;
      values.push(link.value);
      if (link.parentId === undefined) break;
      link.parent ??= this.links.get(link.parentId);
      link = link.parent && link.parent.walk !== walk ? link.parent : link.above;
      while (link?.walk === walk) link = link.above;
    }
    return values.reverse();
  }
}
