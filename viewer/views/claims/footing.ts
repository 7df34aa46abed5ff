import { dependentsOf, premisesOf } from "../../../protocol/graph/decisions.ts";
import type { Claim, Graph } from "../../../protocol/graph/graph.ts";
import { fallenPremisesOf } from "../../../protocol/graph/where-we-stand.ts";
import type { Connection } from "../../../protocol/graph/words.ts";
import { ownConnectionsOf } from "../../reader/connections.ts";

const BEARING = new Set<Connection["type"]>(["supports", "depends_on", "causes"]);

interface Footing {
  /** Those that fell come first. */
  premises: Claim[];
  dependents: Claim[];
  /** The connections that the two lists do not already tell. */
  others: Connection[];
}

/** What a claim rests on in this canvas, and what rests on it. */
export function footingOf(graph: Graph, claim: Claim): Footing {
  // What fell under a rejected option held up its rejection, and not the option.
  const fallen = claim.outcome === "rejected" ? [] : fallenPremisesOf(graph, claim);
  // "Part of" says more than "rests on".
  const premises = [
    ...new Set([...fallen, ...premisesOf(graph, claim).filter(({ id }) => id !== claim.wholeId)]),
  ].filter(({ home }) => !home);
  const dependents = dependentsOf(graph, claim).filter(
    ({ wholeId, home }) => wholeId !== claim.id && !home,
  );
  const listed = new Set([...premises, ...dependents].map(({ id }) => id));
  const connections = ownConnectionsOf(graph, claim);
  // An option that answers its question need not be called its option as well.
  const answering = new Set(
    connections.filter(({ type }) => type === "answers").map(({ id }) => id),
  );
  const others = connections.filter(({ id, type }) =>
    type === "option_for" ? !answering.has(id) : !listed.has(id) || !BEARING.has(type),
  );
  return { premises, dependents, others };
}
