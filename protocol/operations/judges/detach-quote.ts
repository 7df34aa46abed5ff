// Only the user can say that their words were misheard, so it has no line of notes.
import * as z from "zod";
import { printId, type LineDeclaration } from "../notes/notation.ts";
import { sentName } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("detach_quote");

export const sent = z.object({
  op,
  claimId: sentName,
  turnId: sentName,
  ofReply: z.boolean().optional().describe("Detach the proposal from that turn's reply instead."),
});

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: [],
  forms: [],
  read: () => [],
  print: ({ claimId, turnId }) => [`${printId(claimId)} without its quote of ${turnId}`],
};

export function judge(
  { op, turnId, ofReply, ...detach }: z.infer<typeof sent>,
  { ledger, isUser }: TurnIntake,
): Verdict {
  if (!isUser) return skip({ code: "only_the_user" });
  const claimId = ledger.names.claims.canonical(detach.claimId);
  if (!claimId) return skip(unknownClaim(detach.claimId));
  const mergedIds = ledger.claims.mergedWith(claimId);
  const ids = new Set([claimId, ...mergedIds]);
  const quotesIt = ledger.turns.some((turn) =>
    ledger
      .operationsOf(turn)
      .some(
        (each) =>
          each.op === "upsert_claim" &&
          ids.has(each.id) &&
          (ofReply ? each.proposal?.turnId : each.quote && turn.id) === turnId,
      ),
  );
  if (!quotesIt) return skip({ code: "no_quote", id: claimId, value: turnId });
  return accept({
    op,
    claimId,
    mergedIds: mergedIds.length > 0 ? mergedIds : undefined,
    turnId,
    ofReply: ofReply || undefined,
  });
}
