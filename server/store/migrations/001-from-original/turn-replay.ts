// Format 1 stores operations resolved: ids known, duplicates aliased, quotes as ranges.
import { duplicateKey } from "../../../../protocol/base/typography.ts";
import { Anchor } from "../../../../protocol/operations/quotes/anchor.ts";
import type { Assertion, History, Operation } from "./history.ts";
import type { ListedOperation, OriginalOperation } from "./read-turn.ts";

const CLAIM_TYPES = "fact judgment cause decision question action meta insight".split(" ");
/** Whatever their order in the turn, names are defined before they are used. */
const PHASES: Record<string, number> = { upsert_domain: -3, upsert_topic: -2, upsert_claim: -1 };

const QUOTE_NOT_FOUND = "sourceQuote is not in this turn's text; copy the user's exact characters";
const NEEDS_USERS_WORDS = "only the user's words can change a quoted claim";
const unknownTopic = (id: string): string =>
  `no topic has the id "${id}"; name it with upsert_topic`;
const unknownClaim = (id: string): string =>
  `no claim has the id "${id}"; use an id from the projection, or upsert_claim it`;

/** What to store, or why the operation is skipped. */
type Resolved = Operation[] | string;
type Earlier = Pick<Assertion, "text" | "type"> & { wordings: string[]; homes: [string, string] };

export class TurnReplay {
  readonly operations: Operation[] = [];
  private readonly anchor: Anchor;
  private readonly fingerprints = new Set<string>();
  private readonly assertions = new Map<string, Assertion>();

  constructor(
    private readonly history: History,
    userText: string,
    private readonly picked: boolean,
  ) {
    this.anchor = new Anchor(userText);
  }

  /** Returns a note for each operation that was skipped or applied in part. */
  run(listed: ListedOperation[]): string[] {
    const phase = ({ parsed }: ListedOperation): number => PHASES[parsed.data?.op ?? ""] ?? 0;
    const notes = new Map<ListedOperation, string>();
    for (const each of listed.toSorted((a, b) => phase(a) - phase(b))) {
      const { label, parsed } = each;
      const problems: string[] = [];
      const issue = parsed.error?.issues[0];
      const resolved = parsed.success
        ? this.resolve(parsed.data, problems)
        : `${issue?.path.join(".")}: ${issue?.message}`;
      if (typeof resolved === "string") notes.set(each, `${label} skipped: ${resolved}.`);
      else {
        for (const operation of resolved) this.add(operation);
        if (problems.length > 0) notes.set(each, `${label}: ${problems.join("; ")}.`);
      }
    }
    return listed.flatMap((each) => notes.get(each) ?? []);
  }

  /** A turn holds an operation once, unless the repeat brings an alias. */
  private add(operation: Operation): void {
    const fingerprint = JSON.stringify({ ...operation, alias: undefined, rewords: undefined });
    if (this.fingerprints.has(fingerprint) && !("alias" in operation && operation.alias)) return;
    this.fingerprints.add(fingerprint);
    if (operation.op === "upsert_claim") this.assertions.set(operation.id, operation);
    this.operations.push(operation);
    this.history.record(operation, this.picked);
  }

  private resolve(sent: OriginalOperation, problems: string[]): Resolved {
    const { domains, topics, claims, topicTitles } = this.history;
    const topicId = (id: string): string | undefined => this.history.topicId(id);
    const claimId = (id: string): string | undefined => claims.ids.get(id);
    switch (sent.op) {
      case "upsert_domain": {
        const { op, id, title } = sent;
        const [twinId] = domains.ids.has(id) ? [] : domains.everCalled(title);
        return [{ op, id: domains.ids.get(id) ?? twinId ?? id, alias: twinId && id, title }];
      }
      case "upsert_topic": {
        const { op, id, title, question, domainId } = sent;
        const isTwin = (other: string): boolean =>
          duplicateKey(topicTitles.get(other) ?? "") === duplicateKey(title);
        const twinId = topicId(id) ? undefined : topics.everCalled(title).find(isTwin);
        return [
          {
            op,
            id: topicId(id) ?? twinId ?? id,
            alias: twinId && id,
            title: (twinId && topicTitles.get(twinId)) ?? title,
            question,
            domainId: domainId && (domains.ids.get(domainId) ?? domainId),
          },
        ];
      }
      case "upsert_claim":
        return this.resolveClaim(sent, problems);
      case "link": {
        const [fromId, toId] = [sent.fromId, sent.toId].map((id) => claimId(id) ?? topicId(id));
        if (!fromId || !toId) return unknownClaim(fromId ? sent.toId : sent.fromId);
        return fromId === toId ? "both ends are the same claim" : [{ ...sent, fromId, toId }];
      }
      case "merge_topics":
      case "merge_claims": {
        const [known, unknown] =
          sent.op === "merge_topics" ? [topicId, unknownTopic] : [claimId, unknownClaim];
        const [sourceId, targetId] = [known(sent.sourceId), known(sent.targetId)];
        if (!sourceId || !targetId) return unknown(sourceId ? sent.targetId : sent.sourceId);
        return sourceId === targetId ? [] : [{ op: sent.op, sourceId, targetId }];
      }
      case "move_claim": {
        const [movedId, primaryTopicId] = [claimId(sent.claimId), topicId(sent.primaryTopicId)];
        if (!movedId) return unknownClaim(sent.claimId);
        if (!primaryTopicId) return unknownTopic(sent.primaryTopicId);
        const relatedTopicIds =
          sent.relatedTopicIds && this.knownTopics(sent.relatedTopicIds, problems);
        return [{ op: sent.op, claimId: movedId, primaryTopicId, relatedTopicIds }];
      }
    }
  }

  /** Makes the claim self-contained, so that it stands even if its turn is the only one picked. */
  private resolveClaim(
    sent: Extract<OriginalOperation, { op: "upsert_claim" }>,
    problems: string[],
  ): Resolved {
    const { claims, topics, topicMerges } = this.history;
    const sameWording = (id: string): string | undefined => {
      const key = sent.text && duplicateKey(sent.text);
      return this.earlier(id)?.wordings.find((wording) => duplicateKey(wording) === key);
    };
    const knownId = claims.ids.get(sent.id);
    const twinId =
      knownId || !sent.text ? undefined : claims.everCalled(sent.text).find(sameWording);
    const id = knownId ?? twinId ?? sent.id;
    const before = this.earlier(id);
    const text = sameWording(id) ?? sent.text ?? before?.text;
    if (!text) return `no claim has the id "${id}"; a new one needs text and primaryTopicId`;

    const quote = sent.sourceQuote ? this.anchor.find(sent.sourceQuote) : undefined;
    const mayChange = quote !== undefined || !this.history.isQuoted(id);
    const rewords = (before && !before.wordings.includes(text)) || undefined;
    if (rewords && !mayChange)
      return `${NEEDS_USERS_WORDS}; ${sent.sourceQuote ? QUOTE_NOT_FOUND : "add a sourceQuote from this turn"}`;
    if (sent.sourceQuote && !quote) {
      if (!sent.text) return QUOTE_NOT_FOUND;
      problems.push(`kept without evidence: ${QUOTE_NOT_FOUND}`);
    }

    const sentType = CLAIM_TYPES.find((type) => type === sent.type);
    if (sent.type && !sentType)
      problems.push(`type "${sent.type}" ignored: use ${CLAIM_TYPES.join(", ")}`);
    if (before && sentType && sentType !== before.type && !mayChange)
      problems.push(`type kept: ${NEEDS_USERS_WORDS}`);
    const type = (mayChange && !twinId ? sentType : undefined) ?? before?.type ?? "insight";

    const sentTopicId =
      sent.primaryTopicId && (topics.ids.get(sent.primaryTopicId) ?? sent.primaryTopicId);
    if (sentTopicId && !topics.ids.has(sentTopicId))
      problems.push(`put under a stand-in topic: ${unknownTopic(sentTopicId)}`);
    if (!sentTopicId && !before) problems.push(`put under "unsorted": send a primaryTopicId`);
    const isElsewhere =
      sentTopicId &&
      before?.homes.every((home) => topicMerges.resolve(home) !== topicMerges.resolve(sentTopicId));
    const primaryTopicId = isElsewhere
      ? sentTopicId
      : (before?.homes[0] ?? sentTopicId ?? "unsorted");
    const related = this.knownTopics(sent.relatedTopicIds ?? [], problems);
    // Under another topic, a duplicate is a second home; a known id is a move.
    if (isElsewhere && twinId) related.push(primaryTopicId);
    const relatedTopicIds = related.length > 0 ? related : undefined;

    const alias = twinId && sent.id;
    const assertion = {
      op: sent.op,
      id,
      alias,
      text,
      type,
      primaryTopicId,
      relatedTopicIds,
      quote,
      rewords,
    };
    return isElsewhere && sent.id === id
      ? [assertion, { op: "move_claim", claimId: id, primaryTopicId }]
      : [assertion];
  }

  /** Prefers the id's own wording and topic to those a merge or a move gave it, which un-picking can take back. */
  private earlier(id: string): Earlier | undefined {
    const standing = this.history.standing(id);
    if (!standing) return undefined;
    const { claim, own } = standing;
    const inThisTurn = this.assertions.get(id);
    const { text, type } =
      inThisTurn ?? (own.text !== claim.text && claim.wordings.includes(own.text) ? own : claim);
    const wordings = claim.wordings.includes(text) ? [text, ...claim.wordings] : [text];
    return { text, type, wordings, homes: [(inThisTurn ?? own).primaryTopicId, claim.topicId] };
  }

  private knownTopics(ids: string[], problems: string[]): string[] {
    const unknownId = ids.find((id) => !this.history.topicId(id));
    if (unknownId !== undefined)
      problems.push(`related topic left out: ${unknownTopic(unknownId)}`);
    return [...new Set(ids.flatMap((id) => this.history.topicId(id) ?? []))];
  }
}
