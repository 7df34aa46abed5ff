// Where in the map the view is.
import type { Box } from "../../../protocol/layout/boxes.ts";
import type { Stretch } from "./drawn.ts";
import type { MapNode } from "./nodes.ts";

/** The stretch that a topic takes up, with all that hangs from it. */
export interface Region extends Stretch {
  node: MapNode & { kind: "topic" };
}

export function regionsOf(root: MapNode, boxes: ReadonlyMap<string, Box>): Region[] {
  return root.children.flatMap((node) => {
    if (node.kind !== "topic" || !boxes.has(node.id)) return [];
    const [first, last] = [node.children[0], node.children.at(-1)];
    const ends = [node, first, first?.children[0], last, last?.children.at(-1)].flatMap(
      (end) => (end && boxes.get(end.id)) ?? [],
    );
    const top = Math.min(...ends.map(({ y }) => y));
    return [{ node, top, bottom: Math.max(...ends.map(({ y, height }) => y + height)) }];
  });
}

/** The region at `y`, or else the next one down. */
export function regionAt(regions: Region[], y: number): Region | undefined {
  return regions.find(({ bottom }) => bottom > y) ?? regions.at(-1);
}
