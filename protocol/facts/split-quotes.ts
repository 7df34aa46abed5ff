// A quote that the user split off is stored under the claim that it was noted for, and belongs to another.
import { mendsOf } from "./mends.ts";
import type { Operation, OperationOf, Session } from "./session.ts";

export class SplitQuotes {
  private readonly intoIds = new Map<string, string>();

  constructor(operations: Operation[]) {
    for (const operation of operations) {
      if (operation.op !== "detach_quote" || operation.intoId === undefined) continue;
      const { claimId, mergedIds = [], turnId, intoId } = operation;
      for (const id of [claimId, ...mergedIds])
        if (!this.has(id, turnId)) this.intoIds.set(JSON.stringify([id, turnId]), intoId);
    }
  }

  static of(session: Session): SplitQuotes {
    return new SplitQuotes(mendsOf(session).map(({ operation }) => operation));
  }

  has(claimId: string, turnId: string): boolean {
    return this.intoIds.size > 0 && this.intoIds.has(JSON.stringify([claimId, turnId]));
  }

  /** The claim that an assertion of this turn is now about. */
  holderOf({ id, quote }: OperationOf<"upsert_claim">, turnId: string): string {
    if (!quote || this.intoIds.size === 0) return id;
    // It may have been merged into a claim, and split off again.
    const chain = new Set([id]);
    for (const each of chain) chain.add(this.intoIds.get(JSON.stringify([each, turnId])) ?? each);
    return [...chain].at(-1) ?? id;
  }
}
