// Only the user can say that their words were misheard, so it has no line of notes.
import * as z from "zod";
import { heldBy } from "../../facts/map-fields.ts";
import type { Ledger } from "../../ledger/ledger.ts";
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
  splitsOff: z.boolean().optional().describe("Make the user's quote a claim of its own."),
});

export const line: LineDeclaration<z.infer<typeof sent> & { intoId?: string }> = {
  keywords: [],
  forms: [],
  read: () => [],
  print: ({ claimId, turnId, intoId }) => [
    `${printId(claimId)} without its quote of ${turnId}${intoId ? `, which is now ${printId(intoId)}` : ""}`,
  ],
};

export function judge(
  { op, turnId, ofReply, splitsOff, ...detach }: z.infer<typeof sent>,
  { ledger, isUser }: TurnIntake,
): Verdict {
  if (!isUser) return skip({ code: "only_the_user" });
  const claimId = ledger.names.claims.canonical(detach.claimId);
  if (!claimId) return skip(unknownClaim(detach.claimId));
  const mergedIds = ledger.claims.mergedWith(claimId);
  const ids = new Set([claimId, ...mergedIds]);
  const quoting = ledger.turns.flatMap((turn) =>
    ledger
      .assertionsOf(turn)
      .filter(
        (each) =>
          ids.has(each.id) && (ofReply ? each.proposal?.turnId : each.quote && turn.id) === turnId,
      ),
  );
  if (quoting.length === 0 || (splitsOff && ofReply))
    return skip({ code: "no_quote", id: claimId, value: turnId });
  // The new claim would show what the user hid.
  if (splitsOff && ledger.marks.isHidden(claimId)) return skip({ code: "hidden", id: claimId });
  return accept({
    op,
    claimId,
    mergedIds: mergedIds.length > 0 ? mergedIds : undefined,
    turnId,
    ofReply: ofReply || undefined,
    intoId: splitsOff ? freeId(`quote-${turnId}-${quoting[0]?.quote?.[0]}`, ledger) : undefined,
  });
}

/** It names a place and holds no word, so an erasure has nothing to take from it. */
function freeId(place: string, { names, mends }: Ledger): string {
  const mendedIds = new Set(mends.flatMap(({ operation }) => heldBy(operation, "claimId")));
  let id = place;
  while (names.claims.canonical(id) || mendedIds.has(id)) id += "_";
  return id;
}
