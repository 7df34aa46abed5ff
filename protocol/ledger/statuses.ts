import type { Nested } from "../base/collections.ts";
import { hasFallen, type ClaimStatus } from "../base/vocabulary.ts";
import type { Claims } from "./claims.ts";
import type { Evidence } from "./turn-view.ts";

/** Each claim's status. A change made without the user binds a claim only while it has none of their words. */
export class Statuses {
  private readonly byUser = new StatusChanges();
  private readonly byAnyone = new StatusChanges();

  constructor(private readonly claims: Claims) {}

  /** When the changes that follow are made. */
  set now(moment: Moment) {
    for (const changes of this.changesFor(true)) changes.now = moment;
  }

  of(id: string): StatusChange | undefined {
    return (this.claims.isQuoted(id) ? this.byUser : this.byAnyone).of(this.claims.resolve(id));
  }

  /** The user closed it, though the claim itself may be the assistant's. */
  isClosedByUser(id: string): boolean {
    return this.byUser.isClosed(this.claims.resolve(id));
  }

  /** One claim has one status, so of these two the closed one would close the quoted, open one. */
  clash(oneId: string, otherId: string): { openId: string; closedId: string } | undefined {
    const [openId, closedId] = this.isClosedByUser(oneId) ? [otherId, oneId] : [oneId, otherId];
    const clashes =
      this.isClosedByUser(closedId) && !this.isClosedByUser(openId) && this.claims.isQuoted(openId);
    return clashes ? { openId, closedId } : undefined;
  }

  set(id: string, change: StatusChange, isUsers: boolean): void {
    for (const changes of this.changesFor(isUsers)) changes.set(this.claims.resolve(id), change);
  }

  close(id: string, status: "superseded" | "answered", byId: string, isUsers: boolean): void {
    const [closed, by] = [this.claims.resolve(id), this.claims.resolve(byId)];
    if (closed === by || (!isUsers && this.claims.isQuoted(closed))) return;
    for (const changes of this.changesFor(isUsers)) changes.close(closed, status, by);
  }

  /** What the user puts in the place of another canvas's claim stands again. */
  revive(id: string): void {
    for (const changes of this.changesFor(true)) changes.revive(this.claims.resolve(id));
  }

  /** Before the claims themselves are merged. No merge closes a quoted claim that is open. */
  merge(source: string, target: string): void {
    const quotedIds = [source, target].filter((id) => this.claims.isQuoted(id));
    const keptId =
      this.clash(source, target)?.openId ?? (quotedIds.length === 1 ? quotedIds[0] : undefined);
    for (const changes of this.changesFor(true)) changes.merge(source, target, keptId);
  }

  forget(ids: ReadonlySet<string>): void {
    for (const changes of this.changesFor(true)) changes.forget(ids);
  }

  private changesFor(isUsers: boolean): StatusChanges[] {
    return isUsers ? [this.byUser, this.byAnyone] : [this.byAnyone];
  }
}

interface Moment {
  /** A turn's number, and a half more for a mend after it. */
  at: number;
  /** Which of that turn's operations, or the mend's revision. */
  index: number;
}

interface StatusChange {
  status: ClaimStatus;
  /** The claims that superseded or answered it. */
  byIds?: Nested<string>;
  evidence?: Evidence;
  at?: number;
}

/** The latest change to each claim's status, by its id after merges. */
class StatusChanges {
  private readonly changes = new Map<string, StatusChange & Moment & { order: number }>();
  private count = 0;
  now: Moment = { at: 0, index: 0 };

  of(id: string): StatusChange | undefined {
    return this.changes.get(id);
  }

  isClosed(id: string): boolean {
    return (this.of(id)?.status ?? "active") !== "active";
  }

  set(id: string, change: StatusChange): void {
    this.changes.set(id, { order: this.count++, ...change, ...this.now });
  }

  forget(ids: ReadonlySet<string>): void {
    for (const id of ids) this.changes.delete(id);
  }

  /** Whatever supersedes or answers another claim stands again, if it had fallen or was parked. */
  revive(id: string): void {
    const change = this.of(id);
    if (change && (hasFallen(change) || change.status === "parked"))
      this.set(id, { status: "active" });
  }

  close(id: string, status: "superseded" | "answered", byId: string): void {
    this.revive(byId);
    const earlier = this.of(id);
    const answers = status === "answered" && earlier?.status === status ? earlier.byIds : undefined;
    this.set(id, { status, byIds: [answers ?? [], byId] });
  }

  /** The later change wins, except that the side named by `keptId` keeps its own. */
  merge(sourceId: string, targetId: string, keptId?: string): void {
    const [source, target] = [this.changes.get(sourceId), this.changes.get(targetId)];
    // A change that was made again is no later for that, so the count only decides within one operation.
    const [later] = [source, target]
      .filter((each) => each !== undefined)
      .sort((a, b) => b.at - a.at || b.index - a.index || b.order - a.order);
    const merged = keptId === undefined ? later : this.changes.get(keptId);
    if (source?.status === "answered" && target?.status === "answered" && merged)
      merged.byIds = [target.byIds ?? [], source.byIds ?? []];
    if (merged) this.changes.set(targetId, merged);
    else this.changes.delete(targetId);
  }
}
