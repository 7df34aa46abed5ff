import { themeOf, titleOf } from "../facts/choices.ts";
import { isTakenOut } from "../facts/picks.ts";
import type { Operation, OperationOf, ReplyRange, Session, Turn } from "../facts/session.ts";
import { evidenceIn, viewOf } from "../graph/turn-view.ts";
import type { Proposal, TurnView } from "../graph/types.ts";
import { changesStatus, type Theme } from "../vocabulary.ts";
import { Claims } from "./claims.ts";
import { Marks } from "./marks.ts";
import { Names } from "./names.ts";
import { Statuses, type StatusChange } from "./statuses.ts";
import { Topics } from "./topics.ts";

interface TurnEntry {
  /** Undefined while intake has recorded operations that no stored turn holds yet. */
  stored?: Turn;
  view: TurnView;
  operations: Operation[];
}

/** The one state that facts are applied to. Intake judges against it, and the graph is read from it. */
export class Ledger {
  title = "";
  theme: Theme = "blue";
  marks = new Marks([]);
  names!: Names;
  claims!: Claims;
  topics!: Topics;
  /** A link means something only once both its ends are known, so the graph resolves these. */
  links!: { operation: OperationOf<"link" | "unlink">; turnNumber: number }[];

  /** A change made without the user's words binds a claim only while it has none of them. */
  private statuses!: { quoted: Statuses; all: Statuses };
  private entries: TurnEntry[] = [];
  /** The number of the last turn with operations; Infinity once they were recorded out of order. */
  private frontier = 0;
  private readonly indexes = new Map<string, number>();
  private readonly duplicateKeys = new Map<string, string>();

  constructor() {
    this.clear();
  }

  get turns(): TurnView[] {
    return this.entries.map(({ view }) => view);
  }

  /** Comes to hold exactly the facts of `session`: by extending if they were only appended to, else anew. */
  follow(session: Session): this {
    const marks = new Marks(session.choices);
    const earlier = this.entries;
    if (!marks.hidesTheSameAs(this.marks) || !this.isPastOf(session)) this.clear();
    [this.title, this.theme, this.marks] = [titleOf(session), themeOf(session), marks];

    session.turns.forEach((stored, index) => {
      if (this.entries[index]?.stored === stored) return;
      // An unchanged turn keeps its view, so that the page skips it.
      const view = earlier[index]?.stored === stored ? earlier[index].view : viewOf(stored, index);
      const entry = (this.entries[index] = {
        view,
        operations: this.entries[index]?.operations ?? [],
      } as TurnEntry);
      this.indexes.set(stored.id, index);
      for (const operation of operationsIn(stored).slice(entry.operations.length))
        this.record(operation, view);
      entry.stored = stored;
    });
    return this;
  }

  turn(turnId: string): TurnView {
    const entry = this.entries[this.indexes.get(turnId) ?? -1];
    if (!entry) throw new Error(`The ledger does not hold turn ${turnId}.`);
    return entry.view;
  }

  operationsOf({ number }: TurnView): readonly Operation[] {
    return this.entries[number - 1]?.operations ?? [];
  }

  /** Applies one more operation of a turn that the ledger holds. */
  record(operation: Operation, turn: TurnView): void {
    const entry = this.entries[turn.number - 1];
    if (!entry) throw new Error(`The ledger does not hold turn ${turn.id}.`);
    entry.operations.push(operation);
    entry.stored = undefined;
    this.frontier = turn.number < this.frontier ? Infinity : turn.number;
    this.names.record(operation);
    if (turn.picked) this.apply(operation, turn);
    else if (operation.op === "upsert_topic") this.topics.lendName(operation);
  }

  statusOf(id: string): StatusChange | undefined {
    return this.statuses[this.claims.isQuoted(id) ? "quoted" : "all"].of(this.claims.resolve(id));
  }

  /** The user's words closed it, though the claim itself may be the assistant's. */
  isClosedByUser(id: string): boolean {
    return this.statuses.quoted.isClosed(this.claims.resolve(id));
  }

  /** One claim has one status, so of these two the closed one would close the quoted, open one. */
  statusClash(oneId: string, otherId: string): { openId: string; closedId: string } | undefined {
    const isClosed = (id: string): boolean => this.isClosedByUser(id);
    const [openId, closedId] = isClosed(oneId) ? [otherId, oneId] : [oneId, otherId];
    const clashes = isClosed(closedId) && !isClosed(openId) && this.claims.isQuoted(openId);
    return clashes ? { openId, closedId } : undefined;
  }

  private apply(operation: Operation, turn: TurnView): void {
    switch (operation.op) {
      case "upsert_claim":
        return this.claims.assert(operation, turn, this.proposalAt(operation.proposal));
      case "move_claim":
        return this.claims.move(operation, turn);
      case "merge_claims":
        return this.mergeClaims(operation, turn);
      case "set_status":
        return this.setStatus(operation, turn);
      case "link":
      case "unlink":
        return this.link(operation, turn);
      case "upsert_topic":
        return this.topics.upsert(operation, turn.number);
      case "merge_topics":
        return this.topics.merge(operation);
      case "upsert_domain":
        // A domain only groups topics, and they carry its id.
        return;
      default:
        return operation satisfies never;
    }
  }

  /** Picks and hides change after a merge is judged, so what the judge checked is checked again. */
  private mergeClaims({ sourceId, targetId }: OperationOf<"merge_claims">, turn: TurnView): void {
    const [source, target] = [this.claims.resolve(sourceId), this.claims.resolve(targetId)];
    if (source === target || !this.marks.allowsMerge(source, target)) return;
    const clash = this.statusClash(source, target);
    if (clash && !this.isQuotedIn(clash.openId, turn)) return;
    const quotedIds = [source, target].filter((id) => this.claims.isQuoted(id));
    const keptId = clash?.openId ?? (quotedIds.length === 1 ? quotedIds[0] : undefined);
    for (const statuses of Object.values(this.statuses)) statuses.merge(source, target, keptId);
    this.claims.merge(source, target, turn);
  }

  private setStatus(
    { claimId, status, quote, report }: OperationOf<"set_status">,
    turn: TurnView,
  ): void {
    const entry = this.claims.touch(claimId, turn);
    if (report) return void entry?.reports.push(this.proposalAt(report) ?? []);
    // Reopening it is the answer to the assistant's word that it was settled.
    if (entry && status === "active") entry.reports = [];
    const change = { status, evidence: quote && evidenceIn(turn, quote) };
    for (const statuses of this.statusesFor(quote !== undefined))
      statuses.set(this.claims.resolve(claimId), change);
  }

  /** A reply's words count even if the model ignored its turn, but not if the user took that out. */
  private proposalAt(place: ReplyRange | undefined): Proposal | undefined {
    const turn = place && this.entries[this.indexes.get(place.turnId) ?? -1]?.view;
    return place && turn && !isTakenOut(turn)
      ? evidenceIn(turn, place.range, turn.reply)
      : undefined;
  }

  private link(operation: OperationOf<"link" | "unlink">, turn: TurnView): void {
    this.links.push({ operation, turnNumber: turn.number });
    if (operation.op === "unlink" || !changesStatus(operation.type)) return;
    if (operation.reported)
      return void this.claims.find(operation.toId)?.reports.push(operation.fromId);
    const [from, to] = [this.claims.resolve(operation.fromId), this.claims.resolve(operation.toId)];
    const isQuoted = this.isQuotedIn(from, turn);
    if (from === to || (!isQuoted && this.claims.isQuoted(to))) return;
    for (const statuses of this.statusesFor(isQuoted))
      statuses.close(to, operation.type === "supersedes" ? "superseded" : "answered", from);
  }

  private statusesFor(hasUsersWords: boolean): Statuses[] {
    return hasUsersWords ? Object.values(this.statuses) : [this.statuses.all];
  }

  private isQuotedIn(id: string, turn: TurnView): boolean {
    return this.claims.find(id)?.lastQuotedTurn === turn.number;
  }

  private isPastOf({ turns }: Session): boolean {
    const isExtendedBy = ({ view, operations }: TurnEntry, turn: Turn): boolean => {
      const [now, later] = [viewOf(turn, view.number - 1), operationsIn(turn)];
      return (
        now.id === view.id &&
        now.manualPick === view.manualPick &&
        now.withdrawn === view.withdrawn &&
        (now.picked === view.picked || operations.length === 0) &&
        now.userText.startsWith(view.userText) &&
        now.reply.startsWith(view.reply) &&
        operations.every((operation, index) => operation === later[index]) &&
        (later.length === operations.length || view.number >= this.frontier)
      );
    };
    return (
      this.frontier < Infinity &&
      this.entries.every((entry, index) => {
        const turn = turns[index];
        return turn && (turn === entry.stored || isExtendedBy(entry, turn));
      })
    );
  }

  private clear(): void {
    this.names = new Names(this.duplicateKeys);
    this.claims = new Claims();
    this.topics = new Topics();
    this.links = [];
    this.statuses = { quoted: new Statuses(), all: new Statuses() };
    this.entries = [];
    this.indexes.clear();
    this.frontier = 0;
  }
}

function operationsIn({ syncs }: Turn): Operation[] {
  return syncs.length === 1 && syncs[0]
    ? syncs[0].operations
    : syncs.flatMap(({ operations }) => operations);
}
