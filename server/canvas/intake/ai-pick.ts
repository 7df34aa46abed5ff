import type { AiPick } from "../../../protocol/base/vocabulary.ts";
import { pickState } from "../../../protocol/facts/picks.ts";
import type { Session, Stamp, Turn } from "../../../protocol/facts/session.ts";
import type { Ledger } from "../../../protocol/ledger/ledger.ts";
import { operationsIn } from "../../../protocol/ledger/turn-entry.ts";

/** The model may think again about a turn, but not so as to take a pinned claim off the map. */
export function withAiPick(
  turn: Turn,
  stamp: Stamp,
  sent: AiPick | undefined,
  { session, ledger }: { session: Session; ledger: Ledger },
  warnings: string[],
): Turn {
  const earlier = turn.picks.findLast((change) => change.by === "ai")?.pick;
  const pick = sent ?? earlier ?? "picked";
  if (pick === earlier) return turn;

  const pinnedId =
    earlier === "picked" &&
    pickState(turn).manualPick === null &&
    pinnedIdIn(turn, ledger.follow(session));
  if (!pinnedId) return { ...turn, picks: [...turn.picks, { ...stamp, by: "ai", pick }] };
  warnings.push(`aiPick ignored: the user pinned "${pinnedId}", which ${turn.id} says.`);
  return turn;
}

function pinnedIdIn(turn: Turn, { claims, marks }: Ledger): string | undefined {
  return operationsIn(turn)
    .flatMap((operation) => (operation.op === "upsert_claim" ? operation.id : []))
    .find((id) => marks.markOf(id, claims.mergedWith(id)) === "pinned");
}
