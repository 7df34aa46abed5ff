// What the user's choices keep back: the words of un-picked turns and of hidden claims.
import { claimIdsIn } from "../../protocol/facts/mends.ts";
import { isTakenOut, pickState } from "../../protocol/facts/picks.ts";
import type { Operation, Range, Session, Sync, Turn } from "../../protocol/facts/session.ts";
import { addTo } from "../../protocol/graph/lookup.ts";
import { isHidden } from "../../protocol/graph/status.ts";
import type { Graph, TurnView } from "../../protocol/graph/types.ts";
import type { Marks } from "../../protocol/ledger/marks.ts";
import { Lexicon } from "./lexicon.ts";
import { Mask } from "./mask.ts";

/** Stands before every revision, so that no earlier mention excuses a hidden claim's word. */
const HIDDEN = -1;

export class Withheld {
  /** By turn id, what hidden claims quote. */
  readonly hiddenRanges = new Map<string, Range[]>();
  /** Each term of the material that is out, and the revision of the turn that first has it. */
  private readonly out = new Map<string, number>();
  /** Those that the user took out, rather than the model. */
  private readonly outByUser = new Set<string>();
  /** The terms of what stays, gathered only as far as a question needs. */
  private readonly kept = new Set<string>();
  private readonly gathering: Iterator<void>;

  constructor(
    private readonly session: Session,
    private readonly graph: Graph,
    marks: Marks,
    private readonly lexicon: Lexicon,
  ) {
    if (marks.hidesAny) this.takeOutHidden(marks);
    this.takeOutUnpicked();
    this.gathering = this.gatherKept();
  }

  get isEmpty(): boolean {
    return this.out.size === 0;
  }

  get hasTakenOut(): boolean {
    return this.outByUser.size > 0;
  }

  /** Whether prose has a distinctive word that only un-picked turns or hidden claims gave. */
  isRetoldIn(text: string, exceptTurn?: TurnView): boolean {
    if (this.isEmpty) return false;
    const own = exceptTurn && this.session.turns[exceptTurn.number - 1];
    const isOwn = (term: string): boolean =>
      own !== undefined &&
      this.out.get(term) !== HIDDEN &&
      (this.out.get(term) === own.revision || this.lexicon.termsOf(own.userText).includes(term));
    return this.lexicon
      .termsOf(text)
      .some((term) => this.out.has(term) && !isOwn(term) && !this.isKept(term));
  }

  /**
   * Like `isRetoldIn`, for what the user took out themselves. A title or a proposal is often asked
   * for in a turn that the model rightly ignores.
   */
  isTakenOutIn(text: string): boolean {
    return (
      this.hasTakenOut &&
      this.lexicon.termsOf(text).some((term) => this.outByUser.has(term) && !this.isKept(term))
    );
  }

  /** An id may run words together or cut them short, so it passes only if all of it is known to be safe. */
  mayBeNamedIn(id: string): boolean {
    const words = id.replace(/\d+/g, (number) => (this.out.has(number) ? ` ${number} ` : " "));
    return (
      !this.isEmpty &&
      (this.isRetoldIn(id) || this.lexicon.termsOf(words).some((term) => !this.isKept(term)))
    );
  }

  private isKept(term: string): boolean {
    while (!this.kept.has(term)) if (this.gathering.next().done) return false;
    return true;
  }

  private takeOut(text: string, revision: number, byUser: boolean): void {
    for (const term of this.lexicon.termsOf(text)) {
      this.out.set(term, Math.min(revision, this.out.get(term) ?? revision));
      if (byUser) this.outByUser.add(term);
    }
  }

  private takeOutHidden(marks: Marks): void {
    const replies = new Map(this.session.turns.map(({ id, reply }) => [id, reply]));
    for (const { id, userText, syncs } of this.session.turns) {
      for (const operation of syncs.flatMap(({ operations }) => operations)) {
        const [claimId] = claimIdsIn(operation);
        if (claimId === undefined || !marks.isHidden(claimId)) continue;
        const quote = "quote" in operation ? operation.quote : undefined;
        if (quote) addTo(this.hiddenRanges, id, quote);
        const said = [quote ? userText.slice(...quote) : "", replyQuoteOf(operation, replies)];
        for (const text of [...namesIn(operation), ...said]) this.takeOut(text, HIDDEN, true);
      }
    }
  }

  private takeOutUnpicked(): void {
    const unpicked = this.turns({ picked: false });
    if (unpicked.length === 0) return;
    // A model may name a topic again in every turn, and one picked mention makes the name stay.
    const onlyUnpicked = new Set(unpicked.flatMap(({ syncs }) => syncs.flatMap(namesGivenIn)));
    for (const { syncs } of this.turns({ picked: true }))
      for (const sync of syncs) for (const name of namesGivenIn(sync)) onlyUnpicked.delete(name);

    for (const turn of unpicked) {
      const byUser = isTakenOut(pickState(turn));
      const names = turn.syncs.flatMap(namesGivenIn).filter((name) => onlyUnpicked.has(name));
      // The model's remarks on a turn that it set aside itself are about the conversation at large.
      const remarks = byUser ? turn.syncs.flatMap(remarksIn) : [];
      for (const text of [turn.userText, ...names, ...remarks])
        this.takeOut(text, turn.revision, byUser);
      // A reply is long, and another may well use one of its words afresh.
      if (byUser) this.takeOut(turn.reply ?? "", turn.revision, false);
    }
  }

  private *gatherKept(): Generator<void> {
    const keep = (text: string, writtenAt?: number): void => {
      for (const term of this.lexicon.termsOf(text))
        if (writtenAt === undefined || writtenAt < (this.out.get(term) ?? HIDDEN))
          this.kept.add(term);
    };
    for (const { id, userText, syncs } of this.turns({ picked: true })) {
      const hidden = this.hiddenRanges.get(id);
      keep(hidden ? new Mask(userText, hidden).text : userText);
      // What the model wrote before a word was said in an un-picked turn cannot have come from there.
      for (const sync of syncs)
        for (const text of [...namesGivenIn(sync), ...remarksIn(sync)]) keep(text, sync.revision);
      yield;
    }
    for (const claim of this.graph.claims) {
      const isWording = claim.evidence.every(({ quote }) => quote !== claim.text);
      if (claim.evidence.length > 0 && isWording && !isHidden(claim)) yield keep(claim.text);
    }
    // A proposal that holds a word which the user took out does not leave, so it excuses no other.
    const isOut = (term: string): boolean => this.outByUser.has(term) && !this.kept.has(term);
    for (const { reply = "", replyParts } of this.turns({ picked: true }))
      yield keep(reply, replyParts?.at(-1)?.revision ?? Infinity);
    for (const { quote } of this.graph.claims.flatMap((claim) =>
      isHidden(claim) ? [] : claim.proposals,
    ))
      if (!this.lexicon.termsOf(quote).some(isOut)) keep(quote);
    yield;
  }

  private turns({ picked }: { picked: boolean }): Turn[] {
    return this.session.turns.filter((_, index) => this.graph.turns[index]?.picked === picked);
  }
}

export function remarksIn({ summary = "", overview = "", assistantTakeaway = "" }: Sync): string[] {
  return [summary, overview, assistantTakeaway];
}

export function namesGivenIn({ operations }: Sync): string[] {
  const names: string[] = [];
  for (const operation of operations) for (const name of namesIn(operation)) names.push(name);
  return names;
}

function replyQuoteOf(operation: Operation, replies: Map<string, string | undefined>): string {
  const place =
    ("proposal" in operation && operation.proposal) || ("report" in operation && operation.report);
  return place ? (replies.get(place.turnId) ?? "").slice(...place.range) : "";
}

/** The wordings and titles that an operation itself gave. */
function namesIn(operation: Operation): string[] {
  if (operation.op === "upsert_claim")
    return [
      ...(operation.borrowed ? [] : [operation.text]),
      ...(operation.owner ? [operation.owner] : []),
    ];
  if (operation.op !== "upsert_topic") return [];
  return operation.question ? [operation.title, operation.question] : [operation.title];
}
