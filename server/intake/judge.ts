import { LIMITS } from "../../protocol/limits.ts";
import { clip } from "../../protocol/text.ts";
import { firstIssue } from "../../protocol/wire/errors.ts";
import {
  judgeClaimMerge,
  judgeLink,
  judgeMove,
  judgeStatus,
  judgeUnlink,
} from "./judge-changes.ts";
import { judgeClaim } from "./judge-claim.ts";
import { judgeDomain, judgeTopic, judgeTopicMerge } from "./judge-topics.ts";
import { sentOperationSchema, type SentOperation } from "./sent-operation.ts";
import { tidyFields } from "./tidy-fields.ts";
import { skip, type TurnIntake, type Verdict } from "./turn-intake.ts";

const UPSERTS: unknown[] = ["upsert_domain", "upsert_topic", "upsert_claim"];

/** Adds the good operations to the turn, and returns one warning for each bad one. */
export function judgeOperations(
  sent: unknown[],
  intake: TurnIntake,
  limit: number = LIMITS.operationsPerCall,
): string[] {
  const listed = sent
    .slice(0, limit)
    .map((fields, index) => ({ fields: tidyFields(fields), index }));
  // Whatever their order in the call, names are defined before they are used.
  const phase = (op: unknown): number =>
    UPSERTS.includes(op) ? UPSERTS.indexOf(op) : UPSERTS.length;
  const warnings: (string | undefined)[] = [];

  for (const { fields, index } of listed.sort((a, b) => phase(a.fields.op) - phase(b.fields.op))) {
    const parsed = sentOperationSchema.safeParse(fields);
    const { operations, problems } = parsed.success
      ? judge(parsed.data, intake)
      : skip(firstIssue(parsed.error));
    for (const operation of operations) intake.add(operation);
    if (problems.length > 0) {
      warnings[index] =
        `Operation ${index + 1} (${describe(fields)})${operations.length > 0 ? "" : " skipped"}: ${problems.join("; ")}.`;
    }
  }
  if (sent.length > limit) {
    warnings.push(
      `conceptOperations: the last ${sent.length - limit} skipped, past the limit of ${limit} a call; send them in another with this turnId.`,
    );
  }
  return warnings.filter((warning) => warning !== undefined);
}

function judge(sent: SentOperation, intake: TurnIntake): Verdict {
  switch (sent.op) {
    case "upsert_domain":
      return judgeDomain(sent, intake);
    case "upsert_topic":
      return judgeTopic(sent, intake);
    case "upsert_claim":
      return judgeClaim(sent, intake);
    case "link":
      return judgeLink(sent, intake);
    case "unlink":
      return judgeUnlink(sent, intake);
    case "merge_topics":
      return judgeTopicMerge(sent, intake);
    case "merge_claims":
      return judgeClaimMerge(sent, intake);
    case "move_claim":
      return judgeMove(sent, intake);
    case "set_status":
      return judgeStatus(sent, intake);
  }
}

function describe({
  op,
  id,
  claimId,
  fromId,
  toId,
  sourceId,
  targetId,
}: Record<string, unknown>): string {
  const names = [op, id, claimId, fromId, toId, sourceId, targetId].filter(
    (name) => typeof name === "string",
  );
  return names.map((name) => clip(name, 60)).join(" ") || "no op";
}
