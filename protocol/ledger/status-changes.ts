import type { ClaimStatus } from "../base/vocabulary.ts";
import { hasFallen } from "../base/vocabulary.ts";
import type { Nested } from "./nested.ts";
import type { Evidence } from "./turn-view.ts";

export interface StatusChange {
  status: ClaimStatus;
  /** The claims that superseded or answered it. */
  byIds?: Nested<string>;
  evidence?: Evidence;
}

/** The latest change to each claim's status, by its id after merges. */
export class StatusChanges {
  private readonly changes = new Map<string, StatusChange & { order: number }>();
  private count = 0;

  of(id: string): StatusChange | undefined {
    return this.changes.get(id);
  }

  isClosed(id: string): boolean {
    return (this.of(id)?.status ?? "active") !== "active";
  }

  set(id: string, change: StatusChange): void {
    this.changes.set(id, { ...change, order: this.count++ });
  }

  /** Whatever supersedes or answers another claim stands again, if it had fallen or was parked. */
  close(id: string, status: "superseded" | "answered", byId: string): void {
    const by = this.of(byId);
    if (by && (hasFallen(by) || by.status === "parked")) this.set(byId, { status: "active" });
    const earlier = this.of(id);
    const answers = status === "answered" && earlier?.status === status ? earlier.byIds : undefined;
    this.set(id, { status, byIds: [answers ?? [], byId] });
  }

  /** The later change wins, except that the side named by `keptId` keeps its own. */
  merge(sourceId: string, targetId: string, keptId?: string): void {
    const [source, target] = [this.changes.get(sourceId), this.changes.get(targetId)];
    const later = (source?.order ?? -1) > (target?.order ?? -1) ? source : target;
    const merged = keptId === undefined ? later : this.changes.get(keptId);
    if (source?.status === "answered" && target?.status === "answered" && merged)
      merged.byIds = [target.byIds ?? [], source.byIds ?? []];
    if (merged) this.changes.set(targetId, merged);
    else this.changes.delete(targetId);
  }
}
