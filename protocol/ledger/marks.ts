import type { Mark } from "../base/vocabulary.ts";
import type { Choice } from "../facts/session.ts";

/** What the user has pinned and hidden. It is kept by id, so it holds whichever turns are picked. */
export class Marks {
  private readonly pinnedIds = new Set<string>();
  /** The revision of the Hide that covers each id. */
  private readonly hides = new Map<string, number>();

  constructor(choices: Choice[]) {
    for (const choice of choices) {
      if (choice.kind !== "mark") continue;
      for (const id of [choice.claimId, ...(choice.mergedIds ?? [])]) {
        if (choice.mark === "hidden") this.hides.set(id, choice.revision);
        else if (choice.mark === "pinned") this.pin(id);
        else if (!this.hides.delete(id)) this.pinnedIds.delete(id);
      }
    }
  }

  get hidesAny(): boolean {
    return this.hides.size > 0;
  }

  isHidden(id: string): boolean {
    return this.hides.has(id);
  }

  /** Of a claim that goes by all these ids. A Hide covers a pin, and leaves it in place. */
  markOf(id: string, mergedIds: string[]): Mark | undefined {
    if (this.isHidden(id)) return "hidden";
    const isPinned = this.pinnedIds.has(id) || mergedIds.some((each) => this.pinnedIds.has(each));
    return isPinned ? "pinned" : undefined;
  }

  /** Claims may be one only if neither is hidden, or the user hid them as one. */
  allowsMerge(sourceId: string, targetId: string): boolean {
    return this.hides.get(sourceId) === this.hides.get(targetId);
  }

  idsDifferingFrom(other: Marks): string[] {
    return [this, other]
      .flatMap(({ hides, pinnedIds }) => [...hides.keys(), ...pinnedIds])
      .filter(
        (id) =>
          this.hides.get(id) !== other.hides.get(id) ||
          this.pinnedIds.has(id) !== other.pinnedIds.has(id),
      );
  }

  private pin(id: string): void {
    this.hides.delete(id);
    this.pinnedIds.add(id);
  }
}
