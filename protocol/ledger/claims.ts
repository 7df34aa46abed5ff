import { addTo, flatten, type Nested } from "../base/collections.ts";
import { isBinding, type ClaimStatus, type ClaimType } from "../base/vocabulary.ts";
import type { OperationOf } from "../facts/session.ts";
import { Merges } from "./merges.ts";
import { evidenceIn, type Evidence, type Proposal, type TurnView } from "./turn-view.ts";

type Filing = OperationOf<"move_claim" | "set_type">;
type Assertion = OperationOf<"upsert_claim">;

/** One claim as it is being gathered, under all the ids that were merged into it. */
export interface ClaimEntry {
  id: string;
  /** The turn that first asserted it, and which of its operations. */
  firstTurn: number;
  firstIndex: number;
  /** Undefined while picked turns have only added evidence to it. */
  text?: string;
  type: ClaimType;
  owner?: string;
  due?: string;
  /** The wordings of the claims merged in since `text` last changed. */
  duplicates?: Set<string>;
  /** The wordings that the user replaced as not theirs. They are no history, and do not come back. */
  misheard?: string[];
  earlierWordings: Nested<string>;
  primaryTopicId: string;
  relatedTopicIds: Nested<string>;
  /** Each with the wording that stood when it was given. */
  quotes: Nested<{ evidence: Evidence; wording?: string }>;
  /** The user's words for each status that they gave it. */
  statusQuotes: Nested<Evidence & { status: ClaimStatus }>;
  /** The turn that last changed its type, and the time if the user did that by hand. */
  retyped?: { turnNumber: number; at?: string };
  /** Where the user last said that it stands: a turn's number, a little less for a wording, and a half more for a mend. */
  upheldAt: number;
  /** The same, by a status or a link alone. */
  restoredAt: number;
  proposals: Nested<Proposal>;
  lastProposal?: Proposal;
  /** The assistant's answers by the ids of their claims, and its words for what it has done. */
  reports: Nested<string | Proposal>;
  /** 0 if the user's words never backed it. */
  lastQuotedTurn: number;
  lastTurn: number;
}

export function hasWording({ text, duplicates }: ClaimEntry, wording: string): boolean {
  return wording === text || Boolean(duplicates?.has(wording));
}

/** Gathers claims from the picked turns, in order. Any subset of a history is acceptable. */
export class Claims {
  private readonly merges = new Merges();
  private readonly entries = new Map<string, ClaimEntry>();
  private readonly assertions = new Map<string, Assertion>();
  private readonly lostProposals = new Set<string>();
  /** Moves and types for claims that no picked turn has asserted yet. */
  private readonly waiting = new Map<string, Filing[]>();

  resolve(id: string): string {
    return this.merges.resolve(id);
  }

  mergedWith(id: string): string[] {
    return this.merges.mergedWith(id);
  }

  find(id: string): ClaimEntry | undefined {
    return this.entries.get(this.resolve(id));
  }

  /** How a picked turn last worded this very id, whatever was merged or moved since. */
  lastAssertion(id: string): Assertion | undefined {
    return this.assertions.get(id);
  }

  /** Whether a reply that no longer counts proposed it. */
  hasLostProposal(id: string): boolean {
    return this.lostProposals.has(id);
  }

  isQuoted(id: string): boolean {
    return Boolean(this.find(id)?.lastQuotedTurn);
  }

  isQuotedIn(id: string, turn: TurnView): boolean {
    return this.find(id)?.lastQuotedTurn === turn.number;
  }

  all(): ClaimEntry[] {
    return [...this.entries.values()].sort(
      (a, b) => a.firstTurn - b.firstTurn || a.firstIndex - b.firstIndex,
    );
  }

  forget(ids: ReadonlySet<string>): void {
    const { entries, assertions, lostProposals, waiting } = this;
    for (const id of ids)
      for (const byId of [entries, assertions, lostProposals, waiting]) byId.delete(id);
    this.merges.forget(ids);
  }

  /** `proposal` is the assertion's own, if that still counts. */
  assert(assertion: Assertion, turn: TurnView, index: number, proposal?: Proposal): void {
    const { id, text, type, quote, relatedTopicIds } = assertion;
    const borrowed = assertion.borrowed || this.find(id)?.misheard?.includes(text);
    if (assertion.proposal && !proposal) this.lostProposals.add(id);
    if (assertion.proposal && !proposal && !quote) return;
    const entry =
      this.find(id) ??
      (quote || proposal || !borrowed ? this.create(assertion, turn, index) : undefined);
    if (!entry) return;
    if (quote || entry.lastQuotedTurn === 0) {
      if (!borrowed) this.word(entry, assertion);
      if (!assertion.keepsType && (borrowed || text === entry.text))
        retype(entry, type, { turnNumber: turn.number });
    }
    if (quote) {
      entry.quotes.push({
        evidence: { ...evidenceIn(turn, quote), ...(assertion.decides && { decides: true }) },
        wording: borrowed ? entry.text : text,
      });
      entry.lastQuotedTurn = turn.number;
      if (isBinding(type) && !assertion.keepsType) entry.upheldAt = turn.number - 0.25;
    }
    if (proposal) entry.proposals.push((entry.lastProposal = proposal));
    const mayChange = entry.lastQuotedTurn === 0 || entry.lastQuotedTurn === turn.number;
    if (assertion.owner && (mayChange || !entry.owner)) entry.owner = assertion.owner;
    if (assertion.due && (mayChange || !entry.due)) entry.due = assertion.due;
    if (relatedTopicIds) entry.relatedTopicIds.push(relatedTopicIds);
    entry.lastTurn = turn.number;
    if (!borrowed) this.assertions.set(id, assertion);
  }

  merge(sourceId: string, targetId: string, turn: TurnView): void {
    const [source, target] = [this.find(sourceId), this.find(targetId)];
    this.entries.delete(this.resolve(sourceId));
    this.merges.merge(sourceId, targetId);
    if (!source) return;
    const merged = target ? absorb(target, source) : source;
    merged.lastTurn = turn.number;
    this.entries.set(this.resolve(targetId), merged);
  }

  /** `at` is when the user did it, if they did. */
  file(filing: Filing, turn: TurnView, at?: string): void {
    const entry = this.touch(filing.claimId, turn);
    if (entry) file(entry, filing, { turnNumber: turn.number, at });
    else addTo(this.waiting, filing.claimId, filing);
  }

  /** It waits while that quote does not count. */
  takeWording(
    { claimId, turnId, quote: [start, end] }: OperationOf<"set_wording">,
    turn: TurnView,
  ): void {
    const entry = this.touch(claimId, turn);
    const quotes = flatten(entry?.quotes ?? []);
    const chosen = quotes.find(
      ({ evidence }) =>
        evidence.turnId === turnId && evidence.start === start && evidence.end === end,
    );
    if (!entry || !chosen) return;
    const text = chosen.evidence.quote;
    entry.quotes = quotes.map((each) =>
      each === chosen || hasWording(entry, each.wording ?? "") ? { ...each, wording: text } : each,
    );
    entry.misheard = [...(entry.misheard ?? []), entry.text ?? text].filter(
      (wording) => wording !== text,
    );
    entry.text = text;
  }

  touch(id: string, turn: TurnView): ClaimEntry | undefined {
    const entry = this.find(id);
    if (entry) entry.lastTurn = turn.number;
    return entry;
  }

  private word(entry: ClaimEntry, { id, text, rewords }: Assertion): void {
    if (text === entry.text || (!rewords && hasWording(entry, text))) return;
    const joinsThroughMerge = entry.text !== undefined && !rewords && !this.assertions.has(id);
    if (joinsThroughMerge) {
      (entry.duplicates ??= new Set()).add(text);
      return;
    }
    if (entry.text !== undefined) entry.earlierWordings.push(entry.text);
    entry.text = text;
    entry.duplicates = undefined;
  }

  private create(
    { id, type, primaryTopicId }: Assertion,
    turn: TurnView,
    index: number,
  ): ClaimEntry {
    const entry: ClaimEntry = {
      id,
      firstTurn: turn.number,
      firstIndex: index,
      text: undefined,
      type,
      owner: undefined,
      due: undefined,
      duplicates: undefined,
      misheard: undefined,
      earlierWordings: [],
      primaryTopicId,
      relatedTopicIds: [],
      quotes: [],
      statusQuotes: [],
      retyped: undefined,
      upheldAt: 0,
      restoredAt: 0,
      proposals: [],
      lastProposal: undefined,
      reports: [],
      lastQuotedTurn: 0,
      lastTurn: 0,
    };
    this.entries.set(this.resolve(id), entry);
    for (const filing of this.waiting.get(id) ?? []) file(entry, filing);
    return entry;
  }
}

function retype(entry: ClaimEntry, type: ClaimType, when: ClaimEntry["retyped"]): void {
  if (entry.type !== type) [entry.type, entry.retyped] = [type, when];
}

function file(entry: ClaimEntry, filing: Filing, when?: ClaimEntry["retyped"]): void {
  if (filing.op === "set_type") return retype(entry, filing.type, when);
  entry.primaryTopicId = filing.primaryTopicId;
  if (filing.relatedTopicIds) entry.relatedTopicIds = [filing.relatedTopicIds];
}

/** The target keeps its wording, unless only the source has one, or has the user's words. */
function absorb(target: ClaimEntry, source: ClaimEntry): ClaimEntry {
  const [fewer, more] = [
    target.duplicates ?? new Set<string>(),
    source.duplicates ?? new Set<string>(),
  ].sort((a, b) => a.size - b.size) as [Set<string>, Set<string>];
  for (const wording of [...fewer, target.text, source.text]) if (wording) more.add(wording);
  target.duplicates = more;

  const outranks = source.lastQuotedTurn > 0 && target.lastQuotedTurn === 0;
  if (source.text !== undefined && (outranks || target.text === undefined)) {
    target.text = source.text;
    target.type = source.type;
  }
  if (source.misheard) target.misheard = [...(target.misheard ?? []), ...source.misheard];
  target.owner ??= source.owner;
  target.due ??= source.due;
  target.earlierWordings.push(source.earlierWordings);
  target.relatedTopicIds.push(source.primaryTopicId, source.relatedTopicIds);
  target.quotes.push(source.quotes);
  target.statusQuotes.push(source.statusQuotes);
  target.proposals.push(source.proposals);
  target.upheldAt = Math.max(target.upheldAt, source.upheldAt);
  target.restoredAt = Math.max(target.restoredAt, source.restoredAt);
  target.lastProposal ??= source.lastProposal;
  target.reports.push(source.reports);
  target.lastQuotedTurn = Math.max(target.lastQuotedTurn, source.lastQuotedTurn);
  return target;
}
