import * as z from "zod";
import {
  canBeParked,
  SETTABLE_STATUSES,
  type ClaimStatus,
  type ClaimType,
} from "../../base/vocabulary.ts";
import { printId, printQuote, type LineDeclaration } from "../notes/notation.ts";
import { sentName, sentText } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import {
  accept,
  skip,
  skipMended,
  skipUnquoted,
  STATUS_MENDS,
  unknownClaim,
  type Problem,
  type Verdict,
} from "./verdict.ts";

const op = z.literal("set_status");
const status = z.enum(SETTABLE_STATUSES);

export const sent = z.object({
  op,
  claimId: sentName,
  status,
  sourceQuote: sentText.optional(),
  replyQuote: sentText.optional(),
});

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: [...SETTABLE_STATUSES, "reported"],
  forms: [
    [
      "id retracted | quote",
      "also done, active (reopens); rejected for an option; parked for that or a question",
    ],
    ["id reported | your words", "a reply of yours did this task"],
  ],
  read({ id: claimId, keyword, words, quote, isProposed }) {
    if (words.length > 0) return `nothing but a quote follows ${keyword}`;
    const isReport = keyword === "reported" || isProposed;
    const status = keyword === "reported" ? "done" : keyword;
    return [{ op: op.value, claimId, status, [isReport ? "replyQuote" : "sourceQuote"]: quote }];
  },
  print: ({ claimId, status, sourceQuote, replyQuote }) => [
    status === "done" && sourceQuote === undefined && replyQuote !== undefined
      ? `${printId(claimId)} reported${printQuote(replyQuote)}`
      : `${printId(claimId)} ${status}${printQuote(sourceQuote)}`,
  ],
};

export function judge(change: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { op, status, sourceQuote } = change;
  const claimId = intake.ledger.names.claims.canonical(change.claimId);
  if (!claimId) return skip(unknownClaim(change.claimId));
  const quote = intake.find(sourceQuote);
  const hasUsersWord = intake.isUser || quote !== undefined;
  const changes = (intake.ledger.statuses.of(claimId)?.status ?? "active") !== status;
  if (changes && intake.reversesMend(STATUS_MENDS, claimId, hasUsersWord)) return skipMended();
  if (!canTake(intake.claim(claimId)?.type, status))
    return skip({ code: "not_an_option", value: status });
  if (!hasUsersWord && (status === "rejected" || status === "parked"))
    return skip({ code: sourceQuote ? "misquoted_outcome" : "unquoted_outcome", value: status });
  if (!quote && status === "done" && change.replyQuote) {
    const report = intake.findInReplies(change.replyQuote);
    return report
      ? accept({ op, claimId, status, report })
      : skip({ code: "reply_quote_not_found" });
  }
  if (!hasUsersWord && intake.isUsersToSettle(claimId)) return skipUnquoted(sourceQuote);
  const problems: Problem[] =
    sourceQuote && !quote ? [{ code: "quote_not_found", part: "statusEvidence" }] : [];
  return { operations: [{ op, claimId, status, quote }], problems };
}

export function canTake(type: ClaimType | undefined, status: ClaimStatus): boolean {
  return status === "parked" ? canBeParked(type) : status !== "rejected" || type === "option";
}
