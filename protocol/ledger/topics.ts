import type { OperationOf } from "../facts/session.ts";
import { Merges } from "./merges.ts";

export interface Topic {
  id: string;
  /** Empty only if its name is gone and it shows no claim. */
  title: string;
  question?: string;
  /** Shared by the topics of one domain, and counted in order of first appearance. */
  group: number;
  lastTurn: number;
}

interface TopicEntry {
  title: string;
  question?: string;
  domainId?: string;
  /** The last picked turn that named it; 0 if only its name is known. */
  lastTurn: number;
}

/** Gathers topics. An un-picked turn lends its name for a topic, and nothing else. */
export class Topics {
  private readonly merges = new Merges();
  private readonly entries = new Map<string, TopicEntry>();

  resolve(id: string): string {
    return this.merges.resolve(id);
  }

  titleOf(id: string): string | undefined {
    return this.entries.get(id)?.title;
  }

  lendName({ id, title }: OperationOf<"upsert_topic">): void {
    if (!this.entries.get(id)?.title) this.entries.set(id, { title, lastTurn: 0 });
  }

  upsert({ id, title, question, domainId }: OperationOf<"upsert_topic">, turnNumber: number): void {
    const known = this.entries.get(id);
    this.entries.set(id, {
      title,
      question: question ?? known?.question,
      domainId: domainId ?? known?.domainId,
      lastTurn: turnNumber,
    });
  }

  merge({ sourceId, targetId }: OperationOf<"merge_topics">): void {
    this.merges.merge(sourceId, targetId);
  }

  /** The topics that picked turns named, and those in `used`, which maps an id to its last use. */
  shown(used: ReadonlyMap<string, number>): Topic[] {
    const lastTurns = new Map(used);
    for (const [id, { lastTurn }] of this.entries) {
      const resolved = this.resolve(id);
      if (lastTurn > 0) lastTurns.set(resolved, Math.max(lastTurn, lastTurns.get(resolved) ?? 0));
    }
    const groups = new Map<string, number>();
    return [...new Set([...this.entries.keys(), ...lastTurns.keys()])].flatMap((id) => {
      const lastTurn = lastTurns.get(id);
      if (lastTurn === undefined) return [];
      // A topic that nobody named stands in under its id.
      const { title = id, question, domainId } = this.entries.get(id) ?? {};
      const groupKey = domainId === undefined ? `topic ${id}` : `domain ${domainId}`;
      const group = groups.get(groupKey) ?? groups.size;
      groups.set(groupKey, group);
      return [{ id, title, question, group, lastTurn }];
    });
  }
}
