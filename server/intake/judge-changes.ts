// Operations on claims that already exist: links, merges, moves and status.
import { standingsOf } from "../../protocol/graph/status.ts";
import { changesStatus } from "../../protocol/vocabulary.ts";
import { judgeClaim } from "./judge-claim.ts";
import { knownRelatedTopics, knownTopicId, unknownTopic } from "./judge-topics.ts";
import type { Registry } from "./registry.ts";
import type { Sent } from "./sent-operation.ts";
import {
  accept,
  NEEDS_USERS_WORDS,
  QUOTE_NOT_FOUND,
  skip,
  skipUnquoted,
  type TurnIntake,
  type Verdict,
} from "./turn-intake.ts";

function unknownClaim(id: string): Verdict {
  return skip(`no claim has the id "${id}"; use an id from the projection, or upsert_claim it`);
}

function claimOrTopicId(id: string, registry: Registry): string | undefined {
  return registry.claims.canonical(id) ?? knownTopicId(id, registry);
}

export function judgeLink(sent: Sent<"link">, intake: TurnIntake): Verdict {
  const { registry, turn } = intake;
  const { op, type, sourceQuote } = sent;
  const endId = (id: string): string | undefined =>
    changesStatus(type) ? registry.claims.canonical(id) : claimOrTopicId(id, registry);
  const [fromId, toId] = [endId(sent.fromId), endId(sent.toId)];
  if (!fromId) return unknownClaim(sent.fromId);
  if (!toId) return unknownClaim(sent.toId);
  if (fromId === toId) return skip("both ends are the same claim");
  const link = { op, fromId, toId, type };
  if (!changesStatus(type)) return accept(link);

  const isQuestion = (id: string): boolean => registry.standing(id)?.claim.type === "question";
  if (type === "answers" && isQuestion(fromId) && !isQuestion(toId)) {
    return skip("it runs backwards: fromId is the answer and toId the question");
  }
  if (registry.isQuoted(fromId, turn.id)) return accept(link);
  if (intake.find(sourceQuote)) {
    return accept(
      ...judgeClaim({ op: "upsert_claim", id: fromId, sourceQuote }, intake).operations,
      link,
    );
  }
  if (!registry.isQuoted(toId)) return accept(link);
  return skip(`${NEEDS_USERS_WORDS}; upsert_claim "${fromId}" with a sourceQuote from this turn`);
}

export function judgeUnlink(sent: Sent<"unlink">, { registry }: TurnIntake): Verdict {
  const [fromId, toId] = [sent.fromId, sent.toId].map((id) => claimOrTopicId(id, registry));
  if (!fromId) return unknownClaim(sent.fromId);
  if (!toId) return unknownClaim(sent.toId);
  return accept({ op: sent.op, fromId, toId });
}

export function judgeClaimMerge(
  sent: Sent<"merge_claims">,
  { registry, turn }: TurnIntake,
): Verdict {
  const [sourceId, targetId] = [
    registry.claims.canonical(sent.sourceId),
    registry.claims.canonical(sent.targetId),
  ];
  if (!sourceId) return unknownClaim(sent.sourceId);
  if (!targetId) return unknownClaim(sent.targetId);
  if (sourceId === targetId) return accept();

  // A merged claim shares one status, so a merge could close a claim that the user never closed.
  const standings = standingsOf(registry.picked);
  const isClosed = (id: string): boolean =>
    (standings.get(registry.standing(id)?.claim.id ?? id)?.status ?? "active") !== "active";
  const [openId, closedId] = isClosed(sourceId) ? [targetId, sourceId] : [sourceId, targetId];
  const wouldClose =
    isClosed(closedId) &&
    !isClosed(openId) &&
    [openId, closedId].every((id) => registry.isQuoted(id));
  if (wouldClose && !registry.isQuoted(openId, turn.id)) {
    return skip(`"${closedId}" is closed and would close "${openId}", but ${NEEDS_USERS_WORDS}`);
  }
  return accept({ op: sent.op, sourceId, targetId });
}

export function judgeMove(sent: Sent<"move_claim">, { registry }: TurnIntake): Verdict {
  const claimId = registry.claims.canonical(sent.claimId);
  const primaryTopicId = knownTopicId(sent.primaryTopicId, registry);
  if (!claimId) return unknownClaim(sent.claimId);
  if (!primaryTopicId) return skip(unknownTopic(sent.primaryTopicId));
  const problems: string[] = [];
  const relatedTopicIds =
    sent.relatedTopicIds && knownRelatedTopics(sent.relatedTopicIds, registry, problems);
  return { operations: [{ op: sent.op, claimId, primaryTopicId, relatedTopicIds }], problems };
}

export function judgeStatus(sent: Sent<"set_status">, intake: TurnIntake): Verdict {
  const claimId = intake.registry.claims.canonical(sent.claimId);
  if (!claimId) return unknownClaim(sent.claimId);
  const quote = intake.find(sent.sourceQuote);
  if (!quote && intake.registry.isQuoted(claimId)) return skipUnquoted(sent.sourceQuote);
  const problems = sent.sourceQuote && !quote ? [`set without evidence: ${QUOTE_NOT_FOUND}`] : [];
  return { operations: [{ op: sent.op, claimId, status: sent.status, quote }], problems };
}
