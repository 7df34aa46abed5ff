import type { Operation, OperationOf } from "../../protocol/facts/session.ts";
import { duplicateKey } from "../../protocol/quotes/typography.ts";
import { CLAIM_TYPES, UNSORTED_TOPIC_ID, type ClaimType } from "../../protocol/vocabulary.ts";
import { knownRelatedTopics, unknownTopic } from "./judge-topics.ts";
import type { Registry } from "./registry.ts";
import type { Sent } from "./sent-operation.ts";
import {
  NEEDS_USERS_WORDS,
  QUOTE_NOT_FOUND,
  skip,
  skipUnquoted,
  type TurnIntake,
  type Verdict,
} from "./turn-intake.ts";

/** Makes the sent claim self-contained, so that it stands even if its turn is the only one picked. */
export function judgeClaim(sent: Sent<"upsert_claim">, intake: TurnIntake): Verdict {
  const { registry } = intake;
  const knownId = registry.claims.canonical(sent.id);
  const twinId = knownId ? undefined : duplicateOf(sent.text, intake);
  const id = knownId ?? twinId ?? sent.id;
  const before = whatStands(id, intake);
  const text =
    sent.text === undefined
      ? before?.text
      : (sameWording(sent.text, before?.wordings) ?? sent.text);
  if (text === undefined)
    return skip(`no claim has the id "${id}"; a new one needs text and primaryTopicId`);

  const problems: string[] = [];
  const quote = intake.find(sent.sourceQuote);
  const mayChange = quote !== undefined || !registry.isQuoted(id);
  const rewords = before && !before.wordings.includes(text);
  if (rewords && !mayChange) return skipUnquoted(sent.sourceQuote);
  if (sent.sourceQuote && !quote) {
    if (sent.text === undefined) return skip(QUOTE_NOT_FOUND);
    problems.push(`kept without evidence: ${QUOTE_NOT_FOUND}`);
  }

  const sentType = knownType(sent.type, problems);
  if (before && sentType && sentType !== before.type && !mayChange)
    problems.push(`type kept: ${NEEDS_USERS_WORDS}`);
  const keepsType = before && (twinId !== undefined || !mayChange);

  const topicId =
    sent.primaryTopicId === undefined
      ? before?.topicId
      : topicFor(sent.primaryTopicId, registry, problems);
  if (topicId === undefined)
    problems.push(`put under "${UNSORTED_TOPIC_ID}": send a primaryTopicId`);
  const isElsewhere = before && topicId !== undefined && !before.isHome(topicId);
  const primaryTopicId = (before && !isElsewhere ? before.topicId : topicId) ?? UNSORTED_TOPIC_ID;
  const relatedTopicIds = knownRelatedTopics(sent.relatedTopicIds ?? [], registry, problems);
  // Under another topic, a duplicate is a second home; a known id is a move.
  if (isElsewhere && twinId) relatedTopicIds.push(primaryTopicId);

  const operations: Operation[] = [
    {
      op: sent.op,
      id,
      alias: twinId && sent.id,
      text,
      type: keepsType ? before.type : (sentType ?? before?.type ?? "insight"),
      primaryTopicId,
      relatedTopicIds: relatedTopicIds.length > 0 ? relatedTopicIds : undefined,
      quote,
      rewords: rewords || undefined,
    },
  ];
  if (isElsewhere && sent.id === id)
    operations.push({ op: "move_claim", claimId: id, primaryTopicId });
  return { operations, problems };
}

interface WhatStands extends Pick<OperationOf<"upsert_claim">, "text" | "type"> {
  wordings: string[];
  topicId: string;
  isHome: (topicId: string) => boolean;
}

/** Prefers the id's own wording and topic to those a merge or a move gave it, which un-picking can take back. */
function whatStands(id: string, intake: TurnIntake): WhatStands | undefined {
  const standing = intake.registry.standing(id);
  if (!standing) return undefined;
  const { claim, own } = standing;
  const inThisTurn = intake.assertionOf(id);
  const { text, type } =
    inThisTurn ?? (own.text !== claim.text && claim.sameWordings.includes(own.text) ? own : claim);
  const topicId = (inThisTurn ?? own).primaryTopicId;
  const { topics } = intake.registry.picked;
  return {
    text,
    type,
    wordings: claim.sameWordings.includes(text) ? [text, ...claim.sameWordings] : [text],
    topicId,
    isHome: (sentId) =>
      [topicId, claim.primaryTopicId].some(
        (home) => topics.resolve(home) === topics.resolve(sentId),
      ),
  };
}

function sameWording(text: string, wordings: string[] = []): string | undefined {
  return wordings.find(
    (wording) => wording === text || duplicateKey(wording) === duplicateKey(text),
  );
}

function duplicateOf(text: string | undefined, intake: TurnIntake): string | undefined {
  if (text === undefined) return undefined;
  return intake.registry.claims
    .everCalled(text)
    .find((id) => sameWording(text, whatStands(id, intake)?.wordings));
}

function knownType(type: string | undefined, problems: string[]): ClaimType | undefined {
  const known = CLAIM_TYPES.find((each) => each === type);
  if (type !== undefined && !known)
    problems.push(`type "${type}" ignored: use ${CLAIM_TYPES.join(", ")}`);
  return known;
}

function topicFor(id: string, registry: Registry, problems: string[]): string {
  const knownId = registry.topics.canonical(id);
  if (!knownId) problems.push(`put under a stand-in topic: ${unknownTopic(id)}`);
  return knownId ?? id;
}
