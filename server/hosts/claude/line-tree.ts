// Claude Code's lines link to their parents, and a rewind leaves the abandoned ones in place.

/** A line is a user's `prompt` or a tool's `result`, or else has `words` or is `silent`. */
export type Role = "prompt" | "result" | "words" | "silent";

interface Link<Value> {
  value: Value;
  role: Role;
  index: number;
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
  add(id: string, parentId: string | undefined, role: Role, value: Value): void {
    this.last = { value, role, index: this.links.size, parentId, above: this.last };
    this.links.set(id, this.last);
  }

  relink(id: string, parentId: string): void {
    const link = this.links.get(id);
    if (link) [link.parentId, link.parent] = [parentId, undefined];
  }

  /** Oldest first, with the side branches that no rewind made. */
  branchTo(leafId: string): Value[] {
    const branch = this.walkFrom(leafId);
    const aside = this.besideLastWalk().reverse();
    const values: Value[] = [];
    for (const link of branch) {
      for (let next = aside.at(-1); next && next.index < link.index; next = aside.at(-1)) {
        values.push(next.value);
        aside.pop();
      }
      values.push(link.value);
    }
    return values;
  }

  /** Where a parent is missing or would close a loop, the line above stands in. */
  private walkFrom(leafId: string): Link<Value>[] {
    const walk = ++this.walks;
    const branch: Link<Value>[] = [];
    let link = this.links.get(leafId);
    while (link) {
      link.walk = walk;
      branch.push(link);
      if (link.parentId === undefined) break;
      const parent = this.parentOf(link);
      link = parent && parent.walk !== walk ? parent : link.above;
      while (link?.walk === walk) link = link.above;
    }
    return branch.reverse();
  }

  /** A tool's result may hang beside the branch, with all that follows it up to the next prompt. */
  private besideLastWalk(): Link<Value>[] {
    const [silent, kept] = [new Set<Link<Value>>(), new Set<Link<Value>>()];
    for (const link of this.links.values()) {
      const parent = link.walk !== this.walks && link.role !== "prompt" && this.parentOf(link);
      if (!parent) continue;
      const startsBranch = parent.walk === this.walks || silent.has(parent);
      if (kept.has(parent) || (startsBranch && link.role === "result")) kept.add(link);
      else if (startsBranch && link.role === "silent") silent.add(link);
    }
    return [...kept];
  }

  private parentOf(link: Link<Value>): Link<Value> | undefined {
    return (link.parent ??= this.links.get(link.parentId ?? ""));
  }
}
