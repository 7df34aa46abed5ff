import type { RelationType } from "../../protocol/base/vocabulary.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { neighboursOf } from "../../protocol/graph/options.ts";

/** The shown claims at that `end` of its links of these types. */
export function linked(
  graph: Graph,
  claim: Claim,
  end: "fromId" | "toId",
  ...types: RelationType[]
): Claim[] {
  return neighboursOf(graph, claim, end).flatMap(([other, { type }]) =>
    types.includes(type) ? other : [],
  );
}
