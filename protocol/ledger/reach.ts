// How far a change to the past reaches, so that only those claims are gathered again.
import { addTo } from "../base/collections.ts";
import { changesStatus } from "../base/vocabulary.ts";
import { heldBy } from "../facts/map-fields.ts";
import type { Operation } from "../facts/session.ts";
import { changesThePast } from "./cancellations.ts";

/** A merge changes what ids stand for, and a move may empty a topic that links end at. */
export function reachesFar({ op }: Operation): boolean {
  return op === "merge_claims" || op === "merge_topics" || op === "move_claim";
}

/** A topic that comes or goes may be an end of a link, so topics count too. */
export function idsTouchedBy(operation: Operation): string[] {
  return heldBy(operation, "claimId", "topicId");
}

export function claimIdsIn(operation: Operation): string[] {
  // Most operations are one of these three, and walking a schema is slow.
  if (operation.op === "upsert_claim") return [operation.id];
  if (operation.op === "link" && !operation.fromTopic && !operation.toTopic)
    return [operation.fromId, operation.toId];
  return operation.op === "upsert_topic" ? [] : heldBy(operation, "claimId");
}

export interface Revised {
  /** Those that came, went, or count differently. */
  operations: Operation[];
  turnIds: ReadonlySet<string>;
  markedIds: string[];
}

/** The ids of all that may differ now, given the `others` that were applied. Undefined if any may. */
export function reachOf(revised: Revised, others: Operation[]): Set<string> | undefined {
  if (revised.operations.some((each) => reachesFar(each) || changesThePast(each))) return undefined;
  const ids = new Set([...revised.markedIds, ...revised.operations.flatMap(idsTouchedBy)]);
  const bound = new Map<string, string[]>();
  for (const operation of others) {
    const quoted = quotedTurnIn(operation);
    if (quoted !== undefined && revised.turnIds.has(quoted))
      for (const id of idsTouchedBy(operation)) ids.add(id);
    const together = bindsClaims(operation) ? claimIdsIn(operation) : [];
    for (const id of together) for (const other of together) addTo(bound, id, other);
  }
  // A set's iterator also visits what is added on the way.
  for (const id of ids) for (const other of bound.get(id) ?? []) ids.add(other);
  return ids;
}

function quotedTurnIn(operation: Operation): string | undefined {
  if (operation.op === "upsert_claim") return operation.proposal?.turnId;
  return operation.op === "set_status" ? operation.report?.turnId : undefined;
}

/** Whether what is gathered of one of its claims can depend on another. */
function bindsClaims(operation: Operation): boolean {
  if (operation.op !== "link")
    return operation.op === "merge_claims" || operation.op === "detach_quote";
  const { type } = operation;
  return changesStatus(type) || type === "option_for" || type === "part_of";
}
