import * as z from "zod";
import { sentName, storedId } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { skip, unknownClaim, unknownTopic, type Verdict } from "./verdict.ts";

const op = z.literal("move_claim");

export const help = "files it under another topic";
export const sent = z.object({
  op,
  claimId: sentName,
  primaryTopicId: sentName,
  relatedTopicIds: z.array(sentName).optional(),
});
export const stored = z.object({
  op,
  claimId: storedId,
  primaryTopicId: storedId,
  relatedTopicIds: z.array(storedId).optional(),
});

export function judge(move: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { names } = intake.ledger;
  const claimId = names.claims.canonical(move.claimId);
  const primaryTopicId = names.topics.canonical(move.primaryTopicId);
  if (!claimId) return skip(unknownClaim(move.claimId));
  if (!primaryTopicId) return skip(unknownTopic(move.primaryTopicId));
  const problems: string[] = [];
  const relatedTopicIds =
    move.relatedTopicIds && intake.relatedTopics(move.relatedTopicIds, problems);
  return { operations: [{ op: move.op, claimId, primaryTopicId, relatedTopicIds }], problems };
}
