import { isTakenOut } from "../../../protocol/facts/picks.ts";
import type { Graph } from "../../../protocol/graph/graph.ts";
import { t } from "../../messages/index.ts";

/** Of the brought-in turns. One that the user took out before it was mapped waits for nothing. */
export function progressOf({ turns }: Graph): { mapped: number; all: number } {
  const counting = turns.filter(
    (turn) =>
      turn.isBrought && !turn.erased && !(isTakenOut(turn) && (turn.awaiting || turn.withdrawn)),
  );
  return { mapped: counting.filter(({ awaiting }) => !awaiting).length, all: counting.length };
}

export function adviceOnEmptyMap(graph: Graph): { title: string; advice: string } {
  const { mapped, all } = progressOf(graph);
  if (mapped < all) return t.nothingMapped;
  return graph.turns.some(({ erased }) => !erased) ? t.nothingPicked : t.empty;
}
