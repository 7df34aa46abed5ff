import type { Operation, OperationOf, Range } from "../../protocol/facts/session.ts";
import type { SourceTurn } from "../../protocol/graph/claim-ledger.ts";
import { Anchor } from "../../protocol/quotes/anchor.ts";
import type { Registry } from "./registry.ts";

/** What became of one sent operation. With no operations, a problem means it was skipped. */
export interface Verdict {
  operations: Operation[];
  problems: string[];
}

export const accept = (...operations: Operation[]): Verdict => ({ operations, problems: [] });
export const skip = (problem: string): Verdict => ({ operations: [], problems: [problem] });

export const QUOTE_NOT_FOUND =
  "sourceQuote is not in this turn's text; copy the user's exact characters";
export const NEEDS_USERS_WORDS = "only the user's words can change a quoted claim";

/** For a change to a quoted claim that came without the user's words. */
export function skipUnquoted(sentQuote: string | undefined): Verdict {
  return skip(
    `${NEEDS_USERS_WORDS}; ${sentQuote ? QUOTE_NOT_FOUND : "add a sourceQuote from this turn"}`,
  );
}

/** The operations of one turn while they are being judged. */
export class TurnIntake {
  readonly added: Operation[] = [];
  readonly reworded: string[] = [];
  private readonly anchor: Anchor;
  private readonly fingerprints = new Set<string>();
  private readonly assertions = new Map<string, OperationOf<"upsert_claim">>();

  constructor(
    readonly registry: Registry,
    readonly turn: SourceTurn,
    private readonly picked: boolean,
    alreadyStored: Operation[] = [],
  ) {
    this.anchor = new Anchor(turn.userText);
    for (const operation of alreadyStored) this.note(operation);
  }

  find(quote: string | undefined): Range | undefined {
    return quote === undefined ? undefined : this.anchor.find(quote);
  }

  /** What this turn last said under `id`. It counts even while the turn is not picked. */
  assertionOf(id: string): OperationOf<"upsert_claim"> | undefined {
    return this.assertions.get(id);
  }

  /** Adding what the turn already holds does nothing, so a second sync is harmless. */
  add(operation: Operation): void {
    if (!this.note(operation)) return;
    if (operation.op === "upsert_claim" && operation.rewords) {
      const before = this.registry.standing(operation.id)?.claim.text;
      this.reworded.push(`${operation.id}: "${before}" → "${operation.text}"`);
    }
    this.added.push(operation);
    this.registry.record(operation, this.turn, this.picked);
  }

  private note(operation: Operation): boolean {
    const fingerprint = JSON.stringify(
      Object.entries(operation)
        .filter(([field, value]) => value !== undefined && field !== "rewords" && field !== "alias")
        .sort(),
    );
    const bringsAlias = "alias" in operation && operation.alias !== undefined;
    if (this.fingerprints.has(fingerprint) && !bringsAlias) return false;
    this.fingerprints.add(fingerprint);
    if (operation.op === "upsert_claim") this.assertions.set(operation.id, operation);
    return true;
  }
}
