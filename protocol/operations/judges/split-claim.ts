import * as z from "zod";
import { printId, printQuote, type LineDeclaration } from "../notes/notation.ts";
import { sentName, sentText } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, skipMended, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("split_claim");

export const sent = z.object({ op, claimId: sentName, sourceQuote: sentText.optional() });

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["split"],
  forms: [["id split | quote", "undoes the merge that swallowed id"]],
  read: ({ id, quote }) => [{ op: op.value, claimId: id, sourceQuote: quote }],
  print: ({ claimId, sourceQuote }) => [`${printId(claimId)} split${printQuote(sourceQuote)}`],
};

export function judge(split: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { names, claims, marks } = intake.ledger;
  const claimId = names.claims.canonical(split.claimId);
  if (!claimId) return skip(unknownClaim(split.claimId));
  if (claims.resolve(claimId) === claimId) {
    const swallowed = claims.mergedWith(claimId).slice(0, 5);
    return skip({ code: "not_merged", id: split.claimId, value: swallowed.join(", ") });
  }
  if (!intake.isUser && marks.isHidden(claimId)) return skip({ code: "hidden", id: claimId });
  if (intake.reversesMend(["merge_claims"], claimId, intake.hasUsersWord(split.sourceQuote)))
    return skipMended();
  return accept({ op: split.op, claimId });
}
