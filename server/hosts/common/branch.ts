// The branch where an exported conversation ends.

/** From the root to `leaf`. A parent that the export lacks ends the walk; a circle throws. */
export function branchTo<Node>(
  leaf: Node | undefined,
  parentOf: (node: Node) => Node | undefined,
): Node[] {
  const branch = new Set<Node>();
  for (let node = leaf; node !== undefined; node = parentOf(node)) {
    if (branch.has(node)) throw new Error("its messages' parent links run in a circle");
    branch.add(node);
  }
  return [...branch].reverse();
}
