// The gate for what the model reads. Of a hidden claim it learns the id, so that it can leave it alone.
import type { Graph } from "../../protocol/graph/types.ts";
import { GAP } from "./mask.ts";
import { withStandInTitle } from "./redact.ts";
import type { Withheld } from "./withheld.ts";

export function modelView(redacted: Graph, withheld: Withheld): Graph {
  return withStandInTitle({
    ...redacted,
    turns: redacted.turns.map((turn) => {
      // A takeaway or summary is how the model knows a candidate again, so it may tell of that one turn.
      const retells =
        !turn.picked && withheld.isRetoldIn(turn.assistantTakeaway || turn.summary, turn);
      if (!retells && !(turn.reply && withheld.hasTakenOut)) return turn;
      return {
        ...turn,
        ...(retells && { assistantTakeaway: "", summary: "" }),
        // Replies are most of a canvas, and a projection reads none.
        get reply(): string {
          return withoutRetellings(turn.reply, withheld);
        },
      };
    }),
  });
}

function withoutRetellings(reply: string, withheld: Withheld): string {
  if (!withheld.isTakenOutIn(reply)) return reply;
  return reply.replace(/\S(?:[^.!?。！？\n]|[.!?](?=\S))*[.!?。！？]?/g, (sentence) =>
    withheld.isTakenOutIn(sentence) ? GAP : sentence,
  );
}
