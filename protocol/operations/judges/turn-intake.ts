import { hasFallen, type ClaimType } from "../../base/vocabulary.ts";
import { heldBy } from "../../facts/map-fields.ts";
import { isTakenOut } from "../../facts/picks.ts";
import type { Operation, OperationOf, Range, ReplyRange } from "../../facts/session.ts";
import type { Ends, TurnView } from "../../graph/graph.ts";
import type { Ledger } from "../../ledger/ledger.ts";
import { Anchor } from "../quotes/anchor.ts";
import { findQuote } from "../quotes/find-quote.ts";
import { findInReplies } from "../quotes/reply-anchor.ts";
import { withoutBold } from "../quotes/styling.ts";
import { STATUS_MENDS, unknownTopic, type Problem, type Verdict } from "./verdict.ts";

/** A claim as the operation being judged finds it. */
export interface KnownClaim {
  text: string;
  /** The wordings that would change nothing. */
  wordings: string[];
  type: ClaimType;
  /** Where its own id was put, which holds even if a merge or a move is un-picked. */
  topicId: string;
  isHome: (topicId: string) => boolean;
}

/** One turn while its operations are judged: its text, what it has said so far, and the ledger. */
export class TurnIntake {
  readonly turn: TurnView;
  /** The user is mending, after this turn. */
  readonly isUser: boolean;
  readonly added: Operation[] = [];
  readonly listed: NonNullable<Verdict["listed"]> = [];
  private readonly anchor: Anchor;
  private readonly wordings = new Map<string, OperationOf<"upsert_claim">>();
  private readonly quotedIds = new Set<string>();

  constructor(
    readonly ledger: Ledger,
    turnId: string,
    { isUser = false } = {},
  ) {
    this.isUser = isUser;
    this.turn = ledger.turn(turnId);
    this.anchor = new Anchor(this.turn.userText);
    for (const operation of ledger.operationsOf(this.turn)) this.remember(operation);
  }

  add(operation: Operation): void {
    this.remember(operation);
    this.added.push(operation);
    this.ledger.record(operation, this.turn);
  }

  find(quote: string | undefined): Range | undefined {
    return quote === undefined ? undefined : findQuote(this.turn.userText, quote, this.anchor);
  }

  /** A turn's own reply may answer it, but it cannot have accepted that reply. */
  findInReplies(quote: string | undefined, { mayBeOwn = true } = {}): ReplyRange | undefined {
    if (quote === undefined) return undefined;
    const earlier = this.ledger.turns.slice(0, this.turn.number - 1);
    const own = mayBeOwn ? [this.turn] : [];
    return findInReplies(
      [...own, ...earlier].filter((turn) => !isTakenOut(turn)),
      quote,
    );
  }

  /** The user's words, or else the assistant's without their styling. */
  wordsAt(quote: Range | undefined, proposal: ReplyRange | undefined): string | undefined {
    if (quote) return this.turn.userText.slice(...quote);
    return (
      proposal && withoutBold(this.ledger.turn(proposal.turnId).reply.slice(...proposal.range))
    );
  }

  /** As this turn worded it, else as the picked turns did, else as any turn last did. */
  claim(id: string): KnownClaim | undefined {
    const { claims, topics, names } = this.ledger;
    const last = claims.lastAssertion(id) ?? names.lastAssertion(id);
    if (!last) return undefined;
    const entry = claims.find(id);
    // A mend comes after all that this turn has said.
    const own =
      this.ledger.mends.length > 0 && this.turn.picked && entry ? undefined : this.wordings.get(id);
    const text = own?.text ?? entry?.text ?? last.text;
    const picked = entry?.text === undefined ? [] : [entry.text, ...(entry.duplicates ?? [])];
    const topicId = (own ?? last).primaryTopicId;
    return {
      text,
      wordings: picked.includes(text) ? picked : [text],
      type: (own ?? entry ?? last).type,
      topicId,
      isHome: (sentId) =>
        [topicId, entry?.primaryTopicId ?? topicId].some(
          (home) => topics.resolve(home) === topics.resolve(sentId),
        ),
    };
  }

  isUnder(claimId: string, topicId: string): boolean {
    const { claims, topics } = this.ledger;
    return (
      topics.resolve(claims.find(claimId)?.primaryTopicId ?? topicId) === topics.resolve(topicId)
    );
  }

  /** Whether the user's words back the claim in any turn, since any may be picked. */
  isQuoted(id: string): boolean {
    return this.ledger.claims.isQuoted(id) || this.ledger.names.wasQuoted(id);
  }

  /** Whether only the user's words may change its status: they back the claim, or they closed it. */
  isUsersToSettle(id: string): boolean {
    return this.isQuoted(id) || this.ledger.statuses.isClosedByUser(id);
  }

  hasFallen(id: string): boolean {
    return hasFallen(this.ledger.statuses.of(id) ?? { status: "active" });
  }

  /** Whether the assistant's words back the claim, and the user's do not. */
  isOnlyProposed(id: string): boolean {
    const { claims, names } = this.ledger;
    return !this.isQuoted(id) && (Boolean(claims.find(id)?.lastProposal) || names.wasProposed(id));
  }

  isQuotedHere(id: string): boolean {
    const { claims } = this.ledger;
    return (
      this.isUser ||
      [...this.quotedIds].some((quoted) => claims.resolve(quoted) === claims.resolve(id))
    );
  }

  /** Whether the user is behind it: by their words in this turn, or by their own hand. */
  hasUsersWord(quote: string | undefined): boolean {
    return this.isUser || this.find(quote) !== undefined;
  }

  /** Whether a mend of one of these kinds is about the claim, and outranks what is being judged. */
  reversesMend(kinds: Operation["op"][], claimId: string, hasUsersWord: boolean): boolean {
    const { claims } = this.ledger;
    const isIt = (id: string): boolean => claims.resolve(id) === claims.resolve(claimId);
    return this.isOutrankedBy(
      (mended) => kinds.includes(mended.op) && heldBy(mended, "claimId").some(isIt),
      hasUsersWord,
    );
  }

  /** An option's outcome rests on its type, so the mend that settled it holds that too. */
  reversesTypeMend(claimId: string, hasUsersWord: boolean): boolean {
    const outcomeMends = this.claim(claimId)?.type === "option" ? STATUS_MENDS : [];
    return this.reversesMend(["set_type", ...outcomeMends], claimId, hasUsersWord);
  }

  /** A mend yields only to words of the user's that came after it. */
  isOutrankedBy(isAbout: (mended: Operation) => boolean, hasUsersWord: boolean): boolean {
    const isLater = (after: string): boolean =>
      this.turn.number > (this.ledger.findTurn(after)?.number ?? 0);
    return (
      !this.isUser &&
      this.ledger.mends.some(
        ({ operation, after }) => isAbout(operation) && !(hasUsersWord && isLater(after)),
      )
    );
  }

  /** The topics that exist. One problem names the others. */
  relatedTopics(ids: string[], problems: Problem[]): string[] {
    const { topics } = this.ledger.names;
    const unknownId = ids.find((id) => !topics.canonical(id));
    if (unknownId !== undefined)
      problems.push({ ...unknownTopic(unknownId), part: "relatedTopic" });
    return [...new Set(ids.flatMap((id) => topics.canonical(id) ?? []))];
  }

  private remember(operation: Operation): void {
    if (operation.op !== "upsert_claim") return;
    if (!operation.borrowed) this.wordings.set(operation.id, operation);
    if (operation.quote) this.quotedIds.add(operation.id);
  }
}

/** A claim and a topic may share an id, which then means the claim. */
export function endsOf(
  sent: { fromId: string; toId: string },
  { ledger: { names } }: TurnIntake,
  { mayBeTopics }: { mayBeTopics: boolean },
): Ends | { unknownId: string } {
  const [from, to] = [sent.fromId, sent.toId].map((sentId) => {
    const claimId = names.claims.canonical(sentId);
    if (claimId) return { id: claimId };
    const topicId = mayBeTopics && names.topics.canonical(sentId);
    return topicId ? { id: topicId, isTopic: true as const } : undefined;
  });
  if (!from || !to) return { unknownId: from ? sent.toId : sent.fromId };
  return { fromId: from.id, toId: to.id, fromTopic: from.isTopic, toTopic: to.isTopic };
}

/** In either direction, and whatever has been merged since. */
export function haveSameEnds(one: Ends, other: Ends, { ledger }: TurnIntake): boolean {
  const end = (id: string, isTopic?: true): string =>
    isTopic ? `#${ledger.topics.resolve(id)}` : ` ${ledger.claims.resolve(id)}`;
  const keyOf = ({ fromId, fromTopic, toId, toTopic }: Ends): string =>
    JSON.stringify([end(fromId, fromTopic), end(toId, toTopic)].sort());
  return keyOf(one) === keyOf(other);
}
