import type { Operation, OperationOf } from "../facts/session.ts";
import { ClaimLedger, type SourceTurn } from "./claim-ledger.ts";
import { TopicLedger } from "./topic-ledger.ts";

/** An operation that means something only once both its ends are known. */
export interface Statement {
  operation: OperationOf<"link" | "unlink" | "set_status">;
  turn: SourceTurn;
}

/** The running state of the one pass over a history. */
export class Ledger {
  readonly claims = new ClaimLedger();
  readonly topics = new TopicLedger();
  readonly statements: Statement[] = [];

  record(operation: Operation, turn: SourceTurn, picked: boolean): void {
    if (!picked) {
      if (operation.op === "upsert_topic") this.topics.lendName(operation);
      return;
    }
    switch (operation.op) {
      case "upsert_claim":
        return this.claims.assert(operation, turn);
      case "merge_claims":
        return this.claims.merge(operation, turn);
      case "move_claim":
        return this.claims.move(operation, turn);
      case "upsert_topic":
        return this.topics.upsert(operation, turn.number);
      case "merge_topics":
        return this.topics.merge(operation);
      case "link":
      case "unlink":
      case "set_status":
        this.statements.push({ operation, turn });
        return;
      case "upsert_domain":
        // A domain only groups topics, and they carry its id.
        return;
    }
  }
}
