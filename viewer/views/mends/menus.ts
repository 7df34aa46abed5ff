// What the menu offers for a claim or a topic. A list is worked out only when it is opened.
import { addTo } from "../../../protocol/base/collections.ts";
import { changesStatus, CLAIM_TYPES } from "../../../protocol/base/vocabulary.ts";
import {
  groupedTopics,
  isHidden,
  type Claim,
  type Graph,
  type Topic,
} from "../../../protocol/graph/graph.ts";
import { stateLabel, topicTitle, type Connection } from "../../../protocol/graph/words.ts";
import type { Fields } from "../../../protocol/operations/notes/notation.ts";
import type { LiveCanvas } from "../../connection/live-canvas.svelte.ts";
import { t } from "../../messages/index.ts";
import { ownConnectionsOf } from "../../reader/connections.ts";
import { describeMend } from "../../reader/describe-mend.ts";
import { withoutStyling } from "../../reader/quotes.ts";
import { reopening, statusMendsOf } from "../../reader/status-mends.ts";
import { iconOf } from "../parts/symbols.ts";
import { byLikeness } from "./likeness.ts";

export type MenuItem = { label: string; icon?: string; note?: string; heading?: string } & (
  { fields: Fields } | { undoes: string } | { items: () => MenuItem[] }
);

const LIKELY_CLAIMS = 5;

export function claimMenu(live: LiveCanvas, claim: Claim): MenuItem[] {
  const { graph } = live;
  const claimId = claim.id;
  const { common, rest } = statusMendsOf(graph, claim);
  const others = graph.claims.filter((other) => other.id !== claimId && !isHidden(other));
  return [
    ...common,
    ...rest,
    ...submenu(
      t.mend.setType,
      CLAIM_TYPES.filter(
        (type) => type !== claim.type && (type !== "rule" || claim.evidence.length > 0),
      ).map((type) => ({
        label: t.type[type],
        icon: type,
        fields: { op: "set_type", claimId, type },
      })),
    ),
    ...submenu(
      t.mend.move,
      topicsBut(graph, claim.primaryTopicId, (primaryTopicId) => ({
        op: "move_claim",
        claimId,
        primaryTopicId,
      })),
    ),
    ...(others.length > 0 && !isHidden(claim)
      ? [{ label: t.mend.merge, items: () => mergeTargets(graph, claim, others) }]
      : []),
    ...submenu(t.mend.split, [
      ...claim.mergedIds.flatMap((id) => {
        const label = live.wordingOf(id);
        return label ? { label, fields: { op: "split_claim", claimId: id } } : [];
      }),
      // The first quote is what the claim was made for.
      ...(isHidden(claim) ? [] : detachable(claim, { splitsOff: true }).slice(1)),
    ]),
    ...submenu(
      t.mend.word,
      claim.evidence
        .filter(({ quote }) => quote !== claim.text)
        .map(({ quote, turnId, turnNumber, start }) => ({
          label: `“${quote}”`,
          note: t.turn(turnNumber),
          fields: { op: "set_wording", claimId, turnId, start },
        })),
    ),
    ...submenu(t.mend.detach, [...detachable(claim), ...detachable(claim, { ofReply: true })]),
    ...submenu(
      t.mend.unlink,
      ownConnectionsOf(graph, claim).map((connection) => ({
        label: connection.phrase + t.colon + connection.text,
        fields: removalOf(connection, claim),
      })),
    ),
  ];
}

export function topicMenu(live: LiveCanvas, { id }: Topic): MenuItem[] {
  const targets = topicsBut(live.graph, id, (targetId) => ({
    op: "merge_topics",
    sourceId: id,
    targetId,
  }));
  return [
    ...live.mergesInto(id).map((mend) => ({
      label: t.mend.undoing(describeMend(mend.operation, id, live)),
      icon: "undo",
      undoes: mend.id,
    })),
    ...headed(t.mend.merge, targets),
  ];
}

function submenu(label: string, items: MenuItem[]): MenuItem[] {
  return items.length > 0 ? [{ label, items: () => items }] : [];
}

function headed(heading: string, items: MenuItem[]): MenuItem[] {
  return items.map((item, index) => (index === 0 ? { ...item, heading } : item));
}

function topicsBut(graph: Graph, id: string, mendTo: (topicId: string) => Fields): MenuItem[] {
  return groupedTopics(graph)
    .filter((topic) => topic.id !== id)
    .map((topic) => ({ label: topicTitle(topic, t), fields: mendTo(topic.id) }));
}

function mergeTargets(graph: Graph, claim: Claim, others: Claim[]): MenuItem[] {
  const itemOf = (target: Claim): MenuItem => ({
    label: target.text,
    icon: iconOf(target),
    note: stateLabel(graph, target, t),
    fields: { op: "merge_claims", sourceId: claim.id, targetId: target.id },
  });
  const ranked = byLikeness(claim, others);
  if (ranked.length <= LIKELY_CLAIMS) return ranked.map(itemOf);
  const byTopic = new Map<string, Claim[]>();
  for (const other of ranked) addTo(byTopic, other.primaryTopicId, other);
  const topics = groupedTopics(graph).flatMap((topic) => {
    const claims = byTopic.get(topic.id);
    return claims
      ? { label: topicTitle(topic, t), note: `${claims.length}`, items: () => claims.map(itemOf) }
      : [];
  });
  return [
    ...headed(t.mend.likely, ranked.slice(0, LIKELY_CLAIMS).map(itemOf)),
    ...headed(t.mend.byTopic, topics),
  ];
}

/** The quotes of one turn go together. */
function detachable(claim: Claim, { ofReply = false, splitsOff = false } = {}): MenuItem[] {
  const quotes = ofReply ? claim.proposals : claim.evidence;
  return [...new Map(quotes.map((each) => [each.turnId, each.turnNumber]))].map(
    ([turnId, turnNumber]) => ({
      label: quotes
        .filter((each) => each.turnId === turnId)
        .map(({ quote }) => `“${ofReply ? withoutStyling(quote) : quote}”`)
        .join(" "),
      icon: ofReply ? "assistant" : undefined,
      note: t.turn(turnNumber),
      fields: { op: "detach_quote", claimId: claim.id, turnId, ofReply, splitsOff },
    }),
  );
}

function removalOf({ id, type, phrase }: Connection, claim: Claim): Fields {
  if (type && changesStatus(type)) return reopening(phrase === t.relation[type][0] ? id : claim.id);
  if (phrase !== t.relatedTopic) return { op: "unlink", fromId: claim.id, toId: id };
  return {
    op: "move_claim",
    claimId: claim.id,
    primaryTopicId: claim.primaryTopicId,
    relatedTopicIds: claim.relatedTopicIds.filter((topicId) => topicId !== id),
  };
}
