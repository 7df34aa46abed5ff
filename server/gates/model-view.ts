// The gate for what the model reads. Of a hidden claim it learns the id, so that it can leave it alone.
import type { Graph } from "../../protocol/graph/types.ts";
import { withStandInTitle } from "./redact.ts";
import type { Withheld } from "./withheld.ts";

export function modelView(redacted: Graph, withheld: Withheld): Graph {
  return withStandInTitle({
    ...redacted,
    // A takeaway is how the model knows a candidate again, so it may tell of that one turn.
    turns: redacted.turns.map((turn) =>
      !turn.picked && withheld.isRetoldIn(turn.assistantTakeaway, turn)
        ? { ...turn, assistantTakeaway: "" }
        : turn,
    ),
  });
}
