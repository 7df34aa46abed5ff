import type { Operation, OperationOf, Session } from "../../protocol/facts/session.ts";
import type { ClaimEntry, SourceTurn } from "../../protocol/graph/claim-ledger.ts";
import { Ledger } from "../../protocol/graph/ledger.ts";
import { addTo } from "../../protocol/graph/lookup.ts";
import { viewOf } from "../../protocol/graph/turn-view.ts";
import { duplicateKey } from "../../protocol/quotes/typography.ts";

type Upsert = OperationOf<"upsert_domain" | "upsert_topic" | "upsert_claim">;

// A registry is rebuilt after every pick; its keys are the costly part.
const keys = new WeakMap<Upsert, string>();

/** The ids of one kind: which exist, which stand for another, and what they have been called. */
export class Names {
  private readonly canonicalIds = new Map<string, string>();
  private readonly idsByKey = new Map<string, string[]>();

  /** The id under which `id` is stored, if it is known. */
  canonical(id: string): string | undefined {
    return this.canonicalIds.get(id);
  }

  everCalled(text: string): string[] {
    return this.idsByKey.get(duplicateKey(text)) ?? [];
  }

  record(upsert: Upsert): void {
    this.canonicalIds.set(upsert.id, upsert.id);
    if (upsert.alias !== undefined) this.canonicalIds.set(upsert.alias, upsert.id);
    const key = keys.get(upsert) ?? duplicateKey("text" in upsert ? upsert.text : upsert.title);
    keys.set(upsert, key);
    if (!this.idsByKey.get(key)?.includes(upsert.id)) addTo(this.idsByKey, key, upsert.id);
  }
}

const registries = new WeakMap<Session, Registry>();

/** What intake knows of a canvas: every id whatever its turn's pick, and what stands now. */
export class Registry {
  readonly domains = new Names();
  readonly topics = new Names();
  readonly claims = new Names();
  /** Topic ids that house claims but that nobody has named. */
  readonly standInTopicIds = new Set<string>();
  readonly picked = new Ledger();
  /** The canvas as if every turn were picked, since any may be. */
  readonly everything = new Ledger();

  /** The caller owns the registry and may record in it, so it leaves the cache. */
  static take(session: Session): Registry {
    const kept = registries.get(session);
    if (kept && registries.delete(session)) return kept;
    const registry = new Registry();
    session.turns.forEach((turn, index) => {
      const view = viewOf(turn, index);
      for (const { operations } of turn.syncs) {
        for (const operation of operations) registry.record(operation, view, view.picked);
      }
    });
    return registry;
  }

  /** Spares the next sync a rebuild. Only for a session whose operations were recorded in turn order. */
  keepFor(session: Session): void {
    registries.set(session, this);
  }

  record(operation: Operation, turn: SourceTurn, picked: boolean): void {
    this.picked.record(operation, turn, picked);
    this.everything.record(operation, turn, true);
    if (operation.op === "upsert_domain") this.domains.record(operation);
    if (operation.op === "upsert_topic") this.topics.record(operation);
    if (operation.op === "upsert_claim") {
      this.claims.record(operation);
      if (!this.topics.canonical(operation.primaryTopicId))
        this.standInTopicIds.add(operation.primaryTopicId);
    }
  }

  /** A claim as the model sees it: as picked, or else as last said in any turn. */
  standing(id: string): { claim: ClaimEntry; own: OperationOf<"upsert_claim"> } | undefined {
    const ledger = this.picked.claims.lastAssertion(id) ? this.picked : this.everything;
    const [claim, own] = [ledger.claims.find(id), ledger.claims.lastAssertion(id)];
    return claim && own && { claim, own };
  }

  /** Whether the user's words back the claim; with `turnId`, words of that very turn. */
  isQuoted(id: string, turnId?: string): boolean {
    const quotes = this.everything.claims.find(id)?.quotes ?? [];
    return quotes.some(({ evidence }) => turnId === undefined || evidence.turnId === turnId);
  }
}
