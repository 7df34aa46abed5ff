// What is printed under what.
import { addTo } from "../../protocol/base/collections.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { parentOf } from "../../protocol/graph/options.ts";
import { partsOf } from "../../protocol/graph/parts.ts";

/** A claim's options, parts and the assistant's points, whatever their topics. */
export function childrenIn(graph: Graph): (parent: Claim) => Claim[] {
  const children = new Map<Claim | undefined, Claim[]>();
  for (const claim of graph.claims) addTo(children, parentOf(graph, claim), claim);
  return (parent) => children.get(parent) ?? [];
}

/** The parts that have not fallen. One that the user kept of a fallen part takes that part's place. */
export function designOf(graph: Graph, whole: Claim): Claim[] {
  return partsOf(graph, whole).flatMap((part) => (hasFallen(part) ? designOf(graph, part) : part));
}

/** Of a whole that has fallen, the parts that it had then. */
export function lastDesignOf(graph: Graph, whole: Claim): Claim[] {
  if (!hasFallen(whole)) return designOf(graph, whole);
  return partsOf(graph, whole).filter((part) => !hasFallen(part) || part.fellWithId !== undefined);
}

/** Its parts, their parts and so on, fallen or not. */
export function allPartsOf(graph: Graph, whole: Claim): Claim[] {
  return partsOf(graph, whole).flatMap((part) => [part, ...allPartsOf(graph, part)]);
}
