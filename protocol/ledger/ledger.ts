import { addTo } from "../base/collections.ts";
import type { Theme } from "../base/vocabulary.ts";
import { themeOf, titleOf } from "../facts/choices.ts";
import { mendsOf } from "../facts/mends.ts";
import { pickState } from "../facts/picks.ts";
import type { Mend, Operation, OperationOf, Session } from "../facts/session.ts";
import { Cancellations, changesThePast } from "./cancellations.ts";
import { Effects, isSplitOff } from "./effects.ts";
import { Marks } from "./marks.ts";
import { Names } from "./names.ts";
import { claimIdsIn, idsTouchedBy, reachesFar, reachOf } from "./reach.ts";
import { isExtendedBy, operationsIn, viewOf, type TurnEntry, type TurnView } from "./turn-view.ts";

/** The one state that facts are applied to. Intake judges against it, and the graph is read from it. */
export class Ledger extends Effects {
  title = "";
  theme: Theme = "blue";
  /** Those not undone. Each applies after the turn that was the last when it was made. */
  mends: Mend[] = [];

  private entries: TurnEntry[] = [];
  private readonly indexes = new Map<string, number>();
  /** Of every turn, picked or not. */
  private recorded: Operation[] = [];
  private named?: Names;
  /** The first turn that can take an operation in order; Infinity once the past has changed. */
  private frontier = 0;
  private touched?: Set<string>;
  /** While the past is applied again: the only claims that it is applied to. */
  private reach?: ReadonlySet<string>;

  get turns(): TurnView[] {
    return this.entries.map(({ view }) => view);
  }

  /** Only a judge asks for names, so a reader never pays for them. */
  get names(): Names {
    return (this.named = (this.named ?? new Names()).following(this.recorded));
  }

  /** Comes to hold exactly the facts of `session`: by extending if they were only appended to, else anew as far as the change reaches. */
  follow(session: Session): this {
    const [marks, mends] = [new Marks(session.choices), mendsOf(session)];
    const earlier = this.entries;
    const markedIds = marks.idsDifferingFrom(this.marks);
    const added = mends.slice(this.mends.length);
    const isExtended =
      markedIds.length === 0 &&
      this.mends.every((mend, index) => mend === mends[index]) &&
      added.every(({ after }) => this.indexes.get(after) === session.turns.length - 1) &&
      this.isPastOf(session);
    if (!isExtended) this.clear(this.reachOfChanges(session, mends, markedIds));
    [this.title, this.theme, this.marks, this.mends] = [
      titleOf(session),
      themeOf(session),
      marks,
      mends,
    ];

    this.extend(session, earlier);
    this.reach = undefined;
    // `extend` applies only the mends of turns that are new to it.
    if (isExtended) for (const mend of added) this.applyMend(mend);
    if (this.frontier < Infinity) return this;
    // It met a split or a detached quote, which must be known before the operations that they cancel.
    this.clear();
    this.cancellations = new Cancellations(countingOperations(session, mends));
    this.extend(session, earlier);
    return this;
  }

  /** The ids of the claims and topics that may have changed since the last call. Undefined if any may have. */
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
    this.recorded.push(operation);
    const rest = this.remainderOf(operation, turn);
    if (rest && isSplitOff(operation, rest)) this.recorded.push(rest);
    if (turn.picked) this.apply(operation, turn, entry.operations.length);
    else if (operation.op === "upsert_topic") this.topics.lendName(operation);
  }

  private extend({ turns }: Session, earlier: TurnEntry[]): void {
    const [mendsAfter, knownCount] = [byTurn(this.mends), this.entries.length];
    // All turns are entered first, since a quote may have moved to a later turn's reply.
    turns.forEach((stored, index) => {
      if (this.entries[index]?.stored === stored) return;
      // An unchanged turn keeps its view, so that the page skips it.
      const view = earlier[index]?.stored === stored ? earlier[index].view : viewOf(stored, index);
      const operations = this.entries[index]?.operations ?? [];
      this.entries[index] = { stored: undefined, view, operations };
      this.indexes.set(stored.id, index);
    });
    this.entries.forEach((entry, index) => {
      const stored = turns[index];
      if (!stored || entry.stored) return;
      for (const operation of operationsIn(stored).slice(entry.operations.length))
        this.record(operation, entry.view);
      entry.stored = stored;
      if (index >= knownCount) mendsAfter.get(stored.id)?.forEach((mend) => this.applyMend(mend));
    });
  }

  private applyMend({ operation, after, revision, at }: Mend): void {
    const turn = this.turn(after);
    this.frontier = Math.max(this.frontier, turn.number + 1);
    this.apply(operation, turn, revision, at);
  }

  private apply(operation: Operation, turn: TurnView, index: number, mendedAt?: string): void {
    const { reach, touched } = this;
    this.applyAroundClaims(operation, turn, mendedAt);
    if (reach && !claimIdsIn(operation).some((id) => reach.has(id))) return;
    if (reachesFar(operation)) this.touched = undefined;
    else if (touched) for (const id of idsTouchedBy(operation)) touched.add(id);
    if (changesThePast(operation) && !this.cancellations.knows(operation)) this.frontier = Infinity;
    this.applyToClaims(operation, turn, index, mendedAt);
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

  private reachOfChanges(
    session: Session,
    mends: Mend[],
    markedIds: string[],
  ): Set<string> | undefined {
    const { entries } = this;
    const { turns } = session;
    // A claim knows its turns by their numbers.
    if (entries.length === 0 || entries.some(({ view }, index) => view.id !== turns[index]?.id))
      return undefined;
    const changed = turns.filter((turn, index) => turn !== entries[index]?.stored);
    const firstDiffering = this.mends.findIndex((mend, index) => mend !== mends[index]);
    const from = firstDiffering < 0 ? this.mends.length : firstDiffering;
    const operations = [
      ...changed.flatMap(({ id }) => entries[this.indexes.get(id) ?? -1]?.operations ?? []),
      ...changed.flatMap(operationsIn),
      ...[...this.mends.slice(from), ...mends.slice(from)].map(({ operation }) => operation),
    ];
    const turnIds = new Set(changed.map(({ id }) => id));
    return reachOf({ operations, turnIds, markedIds }, [
      ...this.recorded,
      ...mends.map(({ operation }) => operation),
    ]);
  }

  private clear(reach?: ReadonlySet<string>): void {
    this.forget(reach);
    this.reach = reach;
    this.touched = reach && this.touched && new Set([...this.touched, ...reach]);
    [this.entries, this.recorded, this.frontier] = [[], [], 0];
    this.indexes.clear();
  }
}

function byTurn(mends: Mend[]): Map<string, Mend[]> {
  const lists = new Map<string, Mend[]>();
  for (const mend of mends) addTo(lists, mend.after, mend);
  return lists;
}

function countingOperations({ turns }: Session, mends: Mend[]): Operation[] {
  const mendsAfter = byTurn(mends);
  return turns.flatMap((turn) => [
    ...(pickState(turn).picked ? operationsIn(turn) : []),
    ...(mendsAfter.get(turn.id) ?? []).map(({ operation }) => operation),
  ]);
}
