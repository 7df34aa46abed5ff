import { addTo } from "../base/collections.ts";
import { duplicateKey } from "../base/typography.ts";
import type { Operation, OperationOf, ReplyRange } from "../facts/session.ts";

/** The ids of one kind: which exist, which stand for another, and what they have been called. */
export class Ids {
  private readonly canonicalIds = new Map<string, string>();
  private readonly idsByKey = new Map<string, string[]>();

  constructor(private readonly keys: Map<string, string>) {}

  /** The id under which `id` is stored, if it is known. Canonically equivalent ids are one. */
  canonical(id: string): string | undefined {
    return this.canonicalIds.get(id) ?? this.canonicalIds.get(id.normalize());
  }

  everCalled(name: string): string[] {
    return this.idsByKey.get(duplicateKey(name)) ?? [];
  }

  record({ id, alias }: { id: string; alias?: string }, name?: string): void {
    this.define(id, id);
    if (alias !== undefined) this.define(alias, id);
    if (name === undefined) return;
    const key = this.keys.get(name) ?? duplicateKey(name);
    this.keys.set(name, key);
    if (!this.idsByKey.get(key)?.includes(id)) addTo(this.idsByKey, key, id);
  }

  private define(sentId: string, id: string): void {
    if (this.canonicalIds.get(sentId) === id) return;
    this.canonicalIds.set(sentId, id);
    const composed = sentId.normalize();
    if (!this.canonicalIds.has(composed)) this.canonicalIds.set(composed, id);
  }
}

/** Every id that any turn has used, picked or not, since any turn may be picked later. */
export class Names {
  readonly domains: Ids;
  readonly topics: Ids;
  readonly claims: Ids;
  private readonly assertions = new Map<string, OperationOf<"upsert_claim">>();
  private readonly quotedIds = new Set<string>();
  private readonly proposals = new Map<string, ReplyRange[]>();
  private source: readonly Operation[] = [];
  private count = 0;

  /** `keys` remembers each name's duplicate key, the costly part of a rebuild. */
  constructor(private readonly keys = new Map<string, string>()) {
    [this.domains, this.topics, this.claims] = [new Ids(keys), new Ids(keys), new Ids(keys)];
  }

  /** The names that `operations` give: these, extended, unless an earlier operation has changed. */
  following(operations: readonly Operation[]): Names {
    const isExtended =
      operations === this.source ||
      this.source.slice(0, this.count).every((each, index) => each === operations[index]);
    if (!isExtended) return new Names(this.keys).following(operations);
    for (const operation of operations.slice(this.count)) this.record(operation);
    [this.source, this.count] = [operations, operations.length];
    return this;
  }

  /** What any turn last said under this very id. */
  lastAssertion(id: string): OperationOf<"upsert_claim"> | undefined {
    return this.assertions.get(id);
  }

  wasQuoted(id: string): boolean {
    return this.quotedIds.has(id);
  }

  /** Anywhere, or at that very place. */
  wasProposed(id: string, place?: ReplyRange): boolean {
    return (this.proposals.get(id) ?? []).some(
      ({ turnId, range }) => !place || (turnId === place.turnId && range[0] === place.range[0]),
    );
  }

  private record(operation: Operation): void {
    if (operation.op === "upsert_domain") this.domains.record(operation, operation.title);
    if (operation.op === "upsert_topic") this.topics.record(operation, operation.title);
    if (operation.op !== "upsert_claim") return;
    const { id, text, borrowed, quote, primaryTopicId } = operation;
    this.claims.record(operation, borrowed ? undefined : text);
    this.topics.record({ id: primaryTopicId });
    this.assertions.set(id, operation);
    if (quote) this.quotedIds.add(id);
    if (operation.proposal) addTo(this.proposals, id, operation.proposal);
  }
}
