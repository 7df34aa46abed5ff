// SVG paths between boxes. Each kind always has the same commands, so the page can animate it.
import type { Box } from "./boxes.ts";

const middle = ({ y, height }: Box): number => y + height / 2;
const right = ({ x, width }: Box): number => x + width;

export function branchPath(parent: Box, child: Box): string {
  const bend = (right(parent) + child.x) / 2;
  return `M${right(parent)} ${middle(parent)}C${bend} ${middle(parent)} ${bend} ${middle(child)} ${child.x} ${middle(child)}`;
}

export function elbowPath(parent: Box, child: Box): string {
  const x = parent.x + 10;
  const y = child.y + Math.min(child.height / 2, 16);
  return `M${x} ${parent.y + parent.height}L${x} ${y - 8}Q${x} ${y} ${x + 8} ${y}L${child.x} ${y}`;
}

/** Leaves both boxes to the right and runs down `lane`, clear of the boxes between them. */
export function relationPath(from: Box, to: Box, lane: number): string {
  const [start, end] = [middle(from), middle(to)];
  const corner = Math.min(8, Math.abs(end - start) / 2);
  const turn = Math.sign(end - start) * corner;
  return (
    `M${right(from)} ${start}L${lane - corner} ${start}Q${lane} ${start} ${lane} ${start + turn}` +
    `L${lane} ${end - turn}Q${lane} ${end} ${lane - corner} ${end}L${right(to)} ${end}`
  );
}
