import * as z from "zod";
import { CLAIM_TYPES } from "../../base/vocabulary.ts";
import { printId, printQuote, type LineDeclaration } from "../notes/notation.ts";
import { sentName, sentText } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { evidenceFor, revivalBy } from "./upsert-claim.ts";
import { accept, skip, skipMended, skipUnquoted, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("set_type");
const type = z.enum(CLAIM_TYPES);

export const sent = z.object({ op, claimId: sentName, type, sourceQuote: sentText.optional() });

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["becomes"],
  takesId: true,
  forms: [["id becomes type | quote", "changes its type"]],
  read: ({ id, words, quote }) => [
    { op: op.value, claimId: id, type: words.join(" ").toLowerCase(), sourceQuote: quote },
  ],
  print: ({ claimId, type, sourceQuote }) => [
    `${printId(claimId)} becomes ${type}${printQuote(sourceQuote)}`,
  ],
};

export function judge(
  { op, type, sourceQuote, ...change }: z.infer<typeof sent>,
  intake: TurnIntake,
): Verdict {
  const claimId = intake.ledger.names.claims.canonical(change.claimId);
  if (!claimId) return skip(unknownClaim(change.claimId));
  const quote = intake.find(sourceQuote);
  const hasUsersWord = intake.isUser || quote !== undefined;
  if (intake.reversesTypeMend(claimId, hasUsersWord)) return skipMended();
  if (!hasUsersWord && intake.isQuoted(claimId)) return skipUnquoted(sourceQuote);
  if (type === "rule" && !(hasUsersWord && (sourceQuote || intake.isQuoted(claimId))))
    return skip({ code: "unquoted_rule" });
  const evidence = evidenceFor(claimId, quote, intake, { decides: true });
  return accept(
    ...evidence,
    { op, claimId, type },
    ...revivalBy({ id: claimId, type, quote }, intake),
  );
}
