import { revisionAt, sessionAt } from "../../../protocol/facts/past.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { deriveGraph } from "../../../protocol/graph/derive.ts";
import { NEWS_KINDS, newsBetween, type NewsKind } from "../../../protocol/graph/news.ts";
import type { Absence } from "./visits.svelte.ts";

/** Ids alone, so that a claim mended or erased afterwards is never shown in its old words. */
export function missedIn(
  session: Session,
  { left, until }: Absence,
): { kind: NewsKind; ids: string[] }[] {
  // A file restored from a backup may not reach the revision that was seen. The time still tells.
  const from = left.revision <= session.revision ? left.revision : revisionAt(session, left.at);
  if (from >= until) return [];
  const news = newsBetween(
    deriveGraph(sessionAt(session, from)),
    deriveGraph(sessionAt(session, until)),
  );
  return NEWS_KINDS.map((kind) => ({ kind, ids: news[kind].map(({ id }) => id) }));
}
