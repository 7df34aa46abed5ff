import { addTo } from "../base/collections.ts";
import { changesStatus, type Theme } from "../base/vocabulary.ts";
import { themeOf, titleOf } from "../facts/choices.ts";
import { heldBy } from "../facts/map-fields.ts";
import { mendsOf } from "../facts/mends.ts";
import { isTakenOut, pickState } from "../facts/picks.ts";
import type { Mend, Operation, OperationOf, ReplyRange, Session } from "../facts/session.ts";
import { Cancellations } from "./cancellations.ts";
import { Claims } from "./claims.ts";
import { Marks } from "./marks.ts";
import { Names } from "./names.ts";
import { Statuses } from "./statuses.ts";
import { Topics } from "./topics.ts";
import {
  evidenceIn,
  isExtendedBy,
  operationsIn,
  viewOf,
  type Proposal,
  type TurnEntry,
  type TurnView,
} from "./turn-view.ts";

const FAR_REACHING: Operation["op"][] = ["merge_claims", "merge_topics", "move_claim"];

function isSplitOff(stored: Operation, rest: Operation): boolean {
  return stored.op === "upsert_claim" && rest.op === "upsert_claim" && rest.id !== stored.id;
}

/** The one state that facts are applied to. Intake judges against it, and the graph is read from it. */
export class Ledger {
  title = "";
  theme: Theme = "blue";
  marks = new Marks([]);
  /** Those not undone. Each applies after the turn that was the last when it was made. */
  mends: Mend[] = [];
  cancellations = new Cancellations();
  claims!: Claims;
  topics!: Topics;
  statuses!: Statuses;
  /** A link means something only once both its ends are known, so the graph resolves these. */
  links!: { operation: OperationOf<"link" | "unlink">; turnNumber: number; mendedAt?: string }[];
  refs!: { operation: OperationOf<"refer">; turn: TurnView }[];

  private entries: TurnEntry[] = [];
  private named!: Names;
  /** Only a judge asks for names, so a reader never pays for them. */
  private unnamed: Operation[] = [];
  /** The first turn that can take an operation in order; Infinity once the past has changed. */
  private frontier = 0;
  private touched?: Set<string>;
  private readonly indexes = new Map<string, number>();
  private readonly duplicateKeys = new Map<string, string>();

  constructor() {
    this.clear();
  }

  get turns(): TurnView[] {
    return this.entries.map(({ view }) => view);
  }

  get names(): Names {
    for (const operation of this.unnamed.splice(0)) this.named.record(operation);
    return this.named;
  }

  /** Comes to hold exactly the facts of `session`: by extending if they were only appended to, else anew. */
  follow(session: Session): this {
    const [marks, mends] = [new Marks(session.choices), mendsOf(session)];
    const earlier = this.entries;
    if (!marks.pinsTheSameAs(this.marks)) this.touched = undefined;
    const added = mends.slice(this.mends.length);
    const keepsChoices =
      marks.hidesTheSameAs(this.marks) &&
      this.mends.every((mend, index) => mend === mends[index]) &&
      added.every(({ after }) => this.indexes.get(after) === session.turns.length - 1);
    [this.title, this.theme, this.marks, this.mends] = [
      titleOf(session),
      themeOf(session),
      marks,
      mends,
    ];
    const isExtended = keepsChoices && this.isPastOf(session);
    if (!isExtended) this.clear();

    this.extend(session, earlier);
    // `extend` applies only the mends of turns that are new to it.
    if (isExtended) for (const mend of added) this.applyMend(mend);
    if (this.frontier < Infinity) return this;
    // It met a split or a detached quote, which must be known before the operations that they cancel.
    this.clear(new Cancellations(this.countingOperations(session)));
    this.extend(session, earlier);
    return this;
  }

  /** The ids of the claims that were added to since the last call. Undefined if any may have changed. */
  takeTouched(): ReadonlySet<string> | undefined {
    const { touched } = this;
    this.touched = new Set();
    return touched;
  }

  findTurn(turnId: string): TurnView | undefined {
    return this.entries[this.indexes.get(turnId) ?? -1]?.view;
  }

  turn(turnId: string): TurnView {
    const turn = this.findTurn(turnId);
    if (!turn) throw new Error(`The ledger does not hold turn ${turnId}.`);
    return turn;
  }

  operationsOf({ number }: TurnView): readonly Operation[] {
    return this.entries[number - 1]?.operations ?? [];
  }

  /** What a turn says of claims, once the user's mends have detached and split off its quotes. */
  assertionsOf(turn: TurnView): OperationOf<"upsert_claim">[] {
    return this.operationsOf(turn)
      .map((each) => this.remainderOf(each, turn))
      .filter((each) => each?.op === "upsert_claim");
  }

  /** Applies one more operation of a turn that the ledger holds. */
  record(operation: Operation, turn: TurnView): void {
    const entry = this.entries[turn.number - 1];
    if (!entry) throw new Error(`The ledger does not hold turn ${turn.id}.`);
    entry.operations.push(operation);
    entry.stored = undefined;
    this.frontier = turn.number < this.frontier ? Infinity : turn.number;
    this.unnamed.push(operation);
    const rest = this.remainderOf(operation, turn);
    if (rest && isSplitOff(operation, rest)) this.unnamed.push(rest);
    if (turn.picked) this.apply(operation, turn);
    else if (operation.op === "upsert_topic") this.topics.lendName(operation);
  }

  private extend({ turns }: Session, earlier: TurnEntry[]): void {
    const mendsAfter = this.mendsByTurn();
    // All turns are entered first, since a quote may have moved to a later turn's reply.
    const changed = turns.flatMap((stored, index) => {
      const known = this.entries[index];
      if (known?.stored === stored) return [];
      // An unchanged turn keeps its view, so that the page skips it.
      const view = earlier[index]?.stored === stored ? earlier[index].view : viewOf(stored, index);
      const entry: TurnEntry = { view, operations: known?.operations ?? [] };
      this.entries[index] = entry;
      this.indexes.set(stored.id, index);
      return { stored, known, entry, view };
    });
    for (const { stored, known, entry, view } of changed) {
      for (const operation of operationsIn(stored).slice(entry.operations.length))
        this.record(operation, view);
      entry.stored = stored;
      for (const mend of (!known && mendsAfter.get(stored.id)) || []) this.applyMend(mend);
    }
  }

  private applyMend({ operation, after, at }: Mend): void {
    const turn = this.turn(after);
    this.frontier = Math.max(this.frontier, turn.number + 1);
    this.apply(operation, turn, at);
  }

  /** The first quote that is split off is its new claim's wording. */
  private remainderOf(stored: Operation, turn: TurnView): Operation | undefined {
    const rest = this.cancellations.remainderOf(stored, turn.id);
    if (rest?.op !== "upsert_claim" || !isSplitOff(stored, rest)) return rest;
    const text = rest.quote ? evidenceIn(turn, rest.quote).quote : "";
    return rest.quote && !this.claims.find(rest.id)
      ? { ...rest, text, borrowed: undefined }
      : { ...rest, text };
  }

  private apply(stored: Operation, turn: TurnView, mendedAt?: string): void {
    const isMend = mendedAt !== undefined;
    this.statuses.now = turn.number + (isMend ? 0.5 : 0);
    const operation = this.remainderOf(stored, turn);
    // A merge changes what ids stand for, and a move may empty a topic that links end at.
    if (FAR_REACHING.includes(stored.op)) this.touched = undefined;
    // A topic that appears may be the missing end of a link.
    if (this.touched) for (const id of heldBy(stored, "claimId", "topicId")) this.touched.add(id);
    switch (operation?.op) {
      case "upsert_claim":
        return this.claims.assert(operation, turn, this.proposalAt(operation.proposal));
      case "move_claim":
        return this.move(operation, turn);
      case "set_type":
        return this.claims.file(operation, turn, mendedAt);
      case "set_wording":
        return this.claims.takeWording(operation, turn);
      case "merge_claims":
        return this.mergeClaims(operation, turn, isMend);
      case "set_status":
        return this.setStatus(operation, turn, isMend);
      case "link":
      case "unlink":
        return this.link(operation, turn, mendedAt);
      case "refer":
        return this.refer(operation, turn);
      case "upsert_topic":
        return this.topics.upsert(operation, turn.number);
      case "merge_topics":
        return this.topics.merge(operation);
      case "split_claim":
      case "detach_quote":
        if (!this.cancellations.knows(operation)) this.frontier = Infinity;
        return this.part(operation, turn);
      // A domain only groups topics, and they carry its id.
      case "upsert_domain":
      case undefined:
        return;
      default:
        return operation satisfies never;
    }
  }

  /** A quote that is split off stands beside the claim that it left, wherever that has moved. */
  private part(parting: OperationOf<"split_claim" | "detach_quote">, turn: TurnView): void {
    const left = this.claims.touch(parting.claimId, turn);
    const intoId = parting.op === "detach_quote" && parting.intoId;
    const made = intoId && this.claims.touch(intoId, turn);
    if (left && made) made.primaryTopicId = left.primaryTopicId;
  }

  /** What hangs under a claim goes with it, unless it had another home. */
  private move(move: OperationOf<"move_claim">, turn: TurnView): void {
    const { claims, topics } = this;
    const homeOf = (id: string): string => topics.resolve(claims.find(id)?.primaryTopicId ?? "");
    const [home, moved] = [homeOf(move.claimId), new Set([claims.find(move.claimId)])];
    claims.file(move, turn);
    for (const parent of moved)
      for (const { operation: link } of parent ? this.links : []) {
        const child =
          link.op === "link" && claims.find(link.toId) === parent && claims.find(link.fromId);
        if (!child || moved.has(child) || homeOf(child.id) !== home) continue;
        const isAnswer = link.type === "answers" && (link.reported || child.type === "option");
        if (!isAnswer && link.type !== "option_for" && link.type !== "part_of") continue;
        child.primaryTopicId = move.primaryTopicId;
        moved.add(child);
      }
  }

  /** Picks and hides change after a merge is judged, so what the judge checked is checked again. */
  private mergeClaims(
    { sourceId, targetId }: OperationOf<"merge_claims">,
    turn: TurnView,
    isMend: boolean,
  ): void {
    const [source, target] = [this.claims.resolve(sourceId), this.claims.resolve(targetId)];
    if (source === target || !this.marks.allowsMerge(source, target)) return;
    const clash = this.statuses.clash(source, target);
    if (clash && !isMend && !this.claims.isQuotedIn(clash.openId, turn)) return;
    this.statuses.merge(source, target);
    this.claims.merge(source, target, turn);
  }

  private setStatus(
    { claimId, status, quote, report }: OperationOf<"set_status">,
    turn: TurnView,
    isMend: boolean,
  ): void {
    const entry = this.claims.touch(claimId, turn);
    if (report) return void entry?.reports.push(this.proposalAt(report) ?? []);
    // Reopening it is the answer to the assistant's word that it was settled.
    if (entry && status === "active") entry.reports = [];
    const evidence = quote && evidenceIn(turn, quote);
    if (status === "active" && (evidence || isMend)) this.uphold(claimId, turn, isMend);
    if (evidence) entry?.statusQuotes.push({ ...evidence, status });
    this.statuses.set(claimId, { status, evidence }, isMend || quote !== undefined);
  }

  private link(operation: OperationOf<"link" | "unlink">, turn: TurnView, mendedAt?: string): void {
    const isMend = mendedAt !== undefined;
    this.links.push({ operation, turnNumber: turn.number, mendedAt });
    if (operation.op === "unlink" || !changesStatus(operation.type)) return;
    const { fromId, toId, type, reported } = operation;
    if (reported) return void this.claims.find(toId)?.reports.push(fromId);
    // To choose on the page is to choose instead.
    if (isMend && type === "answers") this.statuses.set(toId, { status: "active" }, true);
    const isUsers = isMend || this.claims.isQuotedIn(fromId, turn);
    if (isUsers) this.uphold(fromId, turn, isMend);
    this.statuses.close(toId, type === "supersedes" ? "superseded" : "answered", fromId, isUsers);
  }

  private refer(operation: OperationOf<"refer">, turn: TurnView): void {
    const { act, fromId } = operation;
    this.refs.push({ operation, turn });
    if (fromId === undefined || (act !== "supersedes" && act !== "answers")) return;
    this.uphold(fromId, turn, false);
    this.statuses.revive(fromId);
  }

  private uphold(claimId: string, turn: TurnView, isMend: boolean): void {
    const entry = this.claims.find(claimId);
    if (entry) entry.upheldAt = entry.restoredAt = turn.number + (isMend ? 0.5 : 0);
  }

  /** A reply's words count even if the model ignored its turn, but not if the user took that out. */
  private proposalAt(place: ReplyRange | undefined): Proposal | undefined {
    const turn = place && this.findTurn(place.turnId);
    return place && turn && place.range[1] > 0 && !isTakenOut(turn)
      ? evidenceIn(turn, place.range, turn.reply)
      : undefined;
  }

  private mendsByTurn(): Map<string, Mend[]> {
    const byTurn = new Map<string, Mend[]>();
    for (const mend of this.mends) addTo(byTurn, mend.after, mend);
    return byTurn;
  }

  private countingOperations({ turns }: Session): Operation[] {
    const mendsAfter = this.mendsByTurn();
    return turns.flatMap((turn) => [
      ...(pickState(turn).picked ? operationsIn(turn) : []),
      ...(mendsAfter.get(turn.id) ?? []).map(({ operation }) => operation),
    ]);
  }

  private isPastOf({ turns }: Session): boolean {
    return (
      this.frontier < Infinity &&
      this.entries.every((entry, index) => {
        const turn = turns[index];
        return turn && (turn === entry.stored || isExtendedBy(entry, turn, this.frontier));
      })
    );
  }

  private clear(cancellations = new Cancellations()): void {
    this.cancellations = cancellations;
    this.touched = undefined;
    this.named = new Names(this.duplicateKeys);
    this.unnamed = [];
    this.claims = new Claims();
    this.topics = new Topics();
    this.statuses = new Statuses(this.claims);
    this.links = [];
    this.refs = [];
    this.entries = [];
    this.indexes.clear();
    this.frontier = 0;
  }
}
