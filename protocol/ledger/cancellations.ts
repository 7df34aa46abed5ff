// A split and a detached quote change the past: they cancel what an earlier operation said.
import type { Operation, OperationOf } from "../facts/session.ts";
import { SplitQuotes } from "../facts/split-quotes.ts";
import { Merges } from "./merges.ts";

type Merge = OperationOf<"merge_claims">;

export function changesThePast({ op }: Operation): boolean {
  return op === "split_claim" || op === "detach_quote";
}

export class Cancellations {
  private readonly known = new Set<Operation>();
  private readonly merges = new Set<Operation>();
  private readonly quotes = new Set<string>();
  private readonly splits: SplitQuotes;

  /** `operations` are those that count, in the order that they apply. */
  constructor(operations: Operation[] = []) {
    this.splits = new SplitQuotes(operations);
    let merges: Merge[] = [];
    for (const operation of operations) {
      if (operation.op === "merge_claims") merges.push(operation);
      if (operation.op === "split_claim") merges = this.without(merges, operation.claimId);
      if (operation.op === "detach_quote" && operation.intoId === undefined) {
        const { claimId, mergedIds = [], turnId, ofReply = false } = operation;
        for (const id of [claimId, ...mergedIds])
          this.quotes.add(JSON.stringify([id, turnId, ofReply]));
      }
      if (changesThePast(operation)) this.known.add(operation);
    }
  }

  knows(operation: Operation): boolean {
    return this.known.has(operation);
  }

  isDetached(claimId: string, turnId: string, ofReply = false): boolean {
    if (!ofReply && this.splits.has(claimId, turnId)) return true;
    return this.quotes.size > 0 && this.quotes.has(JSON.stringify([claimId, turnId, ofReply]));
  }

  /** The operation as it still counts, if it does. */
  remainderOf(operation: Operation, turnId: string): Operation | undefined {
    if (this.known.size === 0) return operation;
    if (operation.op !== "upsert_claim") return this.merges.has(operation) ? undefined : operation;
    const { quote, proposal } = operation;
    const id = this.splits.holderOf(operation, turnId);
    const isProposalDetached =
      proposal && [id, operation.id].some((each) => this.isDetached(each, proposal.turnId, true));
    return {
      ...operation,
      // A quote that is split off takes nothing of the wording that it was noted with.
      ...(id !== operation.id && { id, alias: undefined, rewords: undefined, borrowed: true }),
      quote: this.isDetached(id, turnId) ? undefined : quote,
      proposal: isProposalDetached ? undefined : proposal,
    };
  }

  /** The merges that remain once none swallows `claimId`. */
  private without(merges: Merge[], claimId: string): Merge[] {
    const replayed = new Merges();
    return merges.filter((merge) => {
      const swallows = replayed.resolve(merge.sourceId) === claimId;
      if (swallows) this.merges.add(merge);
      else replayed.merge(merge.sourceId, merge.targetId);
      return !swallows;
    });
  }
}
