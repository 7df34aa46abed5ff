import { duplicateKey } from "../../protocol/quotes/typography.ts";
import type { Registry } from "./registry.ts";
import type { Sent } from "./sent-operation.ts";
import { accept, skip, type TurnIntake, type Verdict } from "./turn-intake.ts";

export function judgeDomain(
  { op, id, title }: Sent<"upsert_domain">,
  { registry }: TurnIntake,
): Verdict {
  const knownId = registry.domains.canonical(id);
  const [twinId] = knownId ? [] : registry.domains.everCalled(title);
  return accept({ op, id: knownId ?? twinId ?? id, alias: twinId && id, title });
}

export function judgeTopic(sent: Sent<"upsert_topic">, { registry }: TurnIntake): Verdict {
  const titleOf = (id: string): string | undefined => registry.picked.topics.titleOf(id);
  const hasThisTitle = (id: string): boolean =>
    duplicateKey(titleOf(id) ?? "") === duplicateKey(sent.title);
  const knownId = knownTopicId(sent.id, registry);
  const twinId = knownId ? undefined : registry.topics.everCalled(sent.title).find(hasThisTitle);
  return accept({
    op: sent.op,
    id: knownId ?? twinId ?? sent.id,
    alias: twinId && sent.id,
    title: (twinId && titleOf(twinId)) ?? sent.title,
    question: sent.question,
    domainId: sent.domainId && (registry.domains.canonical(sent.domainId) ?? sent.domainId),
  });
}

export function judgeTopicMerge(sent: Sent<"merge_topics">, { registry }: TurnIntake): Verdict {
  const [sourceId, targetId] = [
    knownTopicId(sent.sourceId, registry),
    knownTopicId(sent.targetId, registry),
  ];
  if (!sourceId) return skip(unknownTopic(sent.sourceId));
  if (!targetId) return skip(unknownTopic(sent.targetId));
  return sourceId === targetId ? accept() : accept({ op: sent.op, sourceId, targetId });
}

export function knownTopicId(
  id: string,
  { topics, standInTopicIds }: Registry,
): string | undefined {
  return topics.canonical(id) ?? (standInTopicIds.has(id) ? id : undefined);
}

export function unknownTopic(id: string): string {
  return `no topic has the id "${id}"; name it with upsert_topic`;
}

/** The related topics that exist. One problem names the others. */
export function knownRelatedTopics(
  ids: string[],
  registry: Registry,
  problems: string[],
): string[] {
  const unknownId = ids.find((id) => !knownTopicId(id, registry));
  if (unknownId !== undefined) problems.push(`related topic left out: ${unknownTopic(unknownId)}`);
  return [...new Set(ids.flatMap((id) => knownTopicId(id, registry) ?? []))];
}
