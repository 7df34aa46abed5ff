// What earlier turns established, as far as it decides how format 1 writes a later operation.
import { duplicateKey } from "../../../../protocol/base/typography.ts";

export interface Assertion {
  op: "upsert_claim";
  id: string;
  alias?: string;
  text: string;
  type: string;
  primaryTopicId: string;
  relatedTopicIds?: string[];
  quote?: [number, number];
  rewords?: true;
}

/** An operation of format 1. */
export type Operation =
  | Assertion
  | { op: "upsert_domain"; id: string; alias?: string; title: string }
  | {
      op: "upsert_topic";
      id: string;
      alias?: string;
      title: string;
      question?: string;
      domainId?: string;
    }
  | { op: "link"; fromId: string; toId: string; type: string }
  | { op: "merge_topics" | "merge_claims"; sourceId: string; targetId: string }
  | { op: "move_claim"; claimId: string; primaryTopicId: string; relatedTopicIds?: string[] };

interface Claim {
  text: string;
  type: string;
  /** `text`, and the wordings merged in since it last changed. */
  wordings: string[];
  topicId: string;
  isQuoted: boolean;
}

/** The ids of one kind: which stands for which, and what each has been called. */
class Names {
  readonly ids = new Map<string, string>();
  private readonly idsByKey = new Map<string, Set<string>>();

  everCalled(text: string): string[] {
    return [...(this.idsByKey.get(duplicateKey(text)) ?? [])];
  }

  record({ id, alias }: { id: string; alias?: string }, text: string): void {
    this.ids.set(id, id).set(alias ?? id, id);
    const key = duplicateKey(text);
    this.idsByKey.set(key, (this.idsByKey.get(key) ?? new Set<string>()).add(id));
  }
}

class Merges {
  private readonly targets = new Map<string, string>();

  resolve(id: string): string {
    for (let next; (next = this.targets.get(id)) !== undefined;) id = next;
    return id;
  }

  merge(sourceId: string, targetId: string): [string, string] {
    const [source, target] = [this.resolve(sourceId), this.resolve(targetId)];
    if (source !== target) this.targets.set(source, target);
    return [source, target];
  }
}

/** The claims as some of the turns leave them. */
class Claims {
  readonly lastAssertions = new Map<string, Assertion>();
  private readonly merges = new Merges();
  private readonly claims = new Map<string, Claim>();
  private readonly earlyMoves = new Map<string, string>();

  find(id: string): Claim | undefined {
    return this.claims.get(this.merges.resolve(id));
  }

  record(operation: Operation): void {
    if (operation.op === "upsert_claim") this.assert(operation);
    if (operation.op === "merge_claims") this.merge(operation.sourceId, operation.targetId);
    if (operation.op === "move_claim") {
      const claim = this.find(operation.claimId);
      if (claim) claim.topicId = operation.primaryTopicId;
      else this.earlyMoves.set(operation.claimId, operation.primaryTopicId);
    }
  }

  private assert(assertion: Assertion): void {
    const { id, text, type, quote, rewords } = assertion;
    const topicId = this.earlyMoves.get(id) ?? assertion.primaryTopicId;
    const claim = this.find(id) ?? { text, type, wordings: [text], topicId, isQuoted: false };
    if (quote || !claim.isQuoted) {
      const isNewWording = !claim.wordings.includes(text);
      if (rewords ? text !== claim.text : isNewWording && this.lastAssertions.has(id))
        Object.assign(claim, { text, wordings: [text] });
      else if (isNewWording) claim.wordings.push(text);
      if (text === claim.text) claim.type = type;
    }
    if (quote) claim.isQuoted = true;
    this.claims.set(this.merges.resolve(id), claim);
    this.lastAssertions.set(id, assertion);
  }

  private merge(sourceId: string, targetId: string): void {
    const [from, to] = this.merges.merge(sourceId, targetId);
    const [source, target] = [this.claims.get(from), this.claims.get(to)];
    if (!source || from === to) return;
    if (target && source.isQuoted && !target.isQuoted)
      Object.assign(target, { text: source.text, type: source.type, isQuoted: true });
    if (target) target.wordings = [...target.wordings, ...source.wordings];
    else this.claims.set(to, source);
  }
}

export class History {
  readonly domains = new Names();
  readonly topics = new Names();
  readonly claims = new Names();
  readonly topicTitles = new Map<string, string>();
  readonly topicMerges = new Merges();
  private readonly topicIdsInUse = new Set<string>();
  private readonly picked = new Claims();
  private readonly everything = new Claims();

  record(operation: Operation, picked: boolean): void {
    this.everything.record(operation);
    if (picked) this.picked.record(operation);
    if (operation.op === "upsert_domain") this.domains.record(operation, operation.title);
    if (operation.op === "upsert_topic") {
      this.topics.record(operation, operation.title);
      if (picked || !this.topicTitles.has(operation.id))
        this.topicTitles.set(operation.id, operation.title);
    }
    if (operation.op === "upsert_claim") {
      this.claims.record(operation, operation.text);
      this.topicIdsInUse.add(operation.primaryTopicId);
    }
    if (operation.op === "merge_topics" && picked)
      this.topicMerges.merge(operation.sourceId, operation.targetId);
  }

  /** The id of a topic that was named, or that stands in because a claim was put under it. */
  topicId(id: string): string | undefined {
    return this.topics.ids.get(id) ?? (this.topicIdsInUse.has(id) ? id : undefined);
  }

  /** A claim as picked, or else as any turn left it, and what was last said under this very id. */
  standing(id: string): { claim: Claim; own: Assertion } | undefined {
    const claims = this.picked.lastAssertions.has(id) ? this.picked : this.everything;
    const [claim, own] = [claims.find(id), claims.lastAssertions.get(id)];
    return claim && own && { claim, own };
  }

  isQuoted(id: string): boolean {
    return this.everything.find(id)?.isQuoted ?? false;
  }
}
