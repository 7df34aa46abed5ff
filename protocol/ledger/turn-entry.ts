import type { Operation, Turn } from "../facts/session.ts";
import type { TurnView } from "./turn-view.ts";
import { viewOf } from "./turn-view.ts";

/** As much of a turn as the ledger has applied. */
export interface TurnEntry {
  /** Undefined while intake has recorded operations that no stored turn holds yet. */
  stored?: Turn;
  view: TurnView;
  operations: Operation[];
}

export function operationsIn({ syncs }: Turn): Operation[] {
  return syncs.length === 1 && syncs[0]
    ? syncs[0].operations
    : syncs.flatMap(({ operations }) => operations);
}

/** Whether `turn` only adds to the entry. A turn before the `frontier` can take no more operations. */
export function isExtendedBy(
  { view, operations }: TurnEntry,
  turn: Turn,
  frontier: number,
): boolean {
  const [now, later] = [viewOf(turn, view.number - 1), operationsIn(turn)];
  return (
    now.id === view.id &&
    now.manualPick === view.manualPick &&
    now.withdrawn === view.withdrawn &&
    (now.picked === view.picked || operations.length === 0) &&
    now.userText.startsWith(view.userText) &&
    now.reply.startsWith(view.reply) &&
    operations.every((operation, index) => operation === later[index]) &&
    (later.length === operations.length || view.number >= frontier)
  );
}
