// A claim and a topic may share an id, so a link records which of the two each end is.
import type { Ends } from "../../graph/types.ts";
import type { TurnIntake } from "./turn-intake.ts";

/** An id that both use means the claim. */
export function endsOf(
  sent: { fromId: string; toId: string },
  { ledger: { names } }: TurnIntake,
  { mayBeTopics }: { mayBeTopics: boolean },
): Ends | { unknownId: string } {
  const [from, to] = [sent.fromId, sent.toId].map((sentId) => {
    const claimId = names.claims.canonical(sentId);
    if (claimId) return { id: claimId };
    const topicId = mayBeTopics && names.topics.canonical(sentId);
    return topicId ? { id: topicId, isTopic: true as const } : undefined;
  });
  if (!from || !to) return { unknownId: from ? sent.toId : sent.fromId };
  return { fromId: from.id, toId: to.id, fromTopic: from.isTopic, toTopic: to.isTopic };
}

/** In either direction, and whatever has been merged since. */
export function haveSameEnds(one: Ends, other: Ends, { ledger }: TurnIntake): boolean {
  const end = (id: string, isTopic?: true): string =>
    isTopic ? `#${ledger.topics.resolve(id)}` : ` ${ledger.claims.resolve(id)}`;
  const keyOf = ({ fromId, fromTopic, toId, toTopic }: Ends): string =>
    JSON.stringify([end(fromId, fromTopic), end(toId, toTopic)].sort());
  return keyOf(one) === keyOf(other);
}
