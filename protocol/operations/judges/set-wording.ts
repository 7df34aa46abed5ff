// Only the user can say that their words were misheard, so it has no line of notes.
import * as z from "zod";
import { printId, type LineDeclaration } from "../notes/notation.ts";
import { sentName } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("set_wording");

export const sent = z.object({
  op,
  claimId: sentName,
  turnId: sentName,
  start: z.number().optional().describe("Which of its quotes of that turn; by default the first."),
});

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: [],
  forms: [],
  read: () => [],
  print: ({ claimId, turnId }) => [`${printId(claimId)} worded as its quote of ${turnId}`],
};

export function judge(
  { op, turnId, start, ...change }: z.infer<typeof sent>,
  { ledger, isUser }: TurnIntake,
): Verdict {
  if (!isUser) return skip({ code: "only_the_user" });
  const { claims, names } = ledger;
  const claimId = names.claims.canonical(change.claimId);
  if (!claimId) return skip(unknownClaim(change.claimId));
  const turn = ledger.findTurn(turnId);
  const quote = (turn ? ledger.assertionsOf(turn) : [])
    .flatMap((each) =>
      each.quote && claims.resolve(each.id) === claims.resolve(claimId) ? [each.quote] : [],
    )
    .find(([from]) => (start ?? from) === from);
  return quote
    ? accept({ op, claimId, turnId, quote })
    : skip({ code: "no_such_quote", id: claimId, value: turnId });
}
