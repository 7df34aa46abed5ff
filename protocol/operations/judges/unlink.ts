import * as z from "zod";
import { changesStatus } from "../../base/vocabulary.ts";
import type { Operation } from "../../facts/session.ts";
import { idsIn, printId, type LineDeclaration } from "../notes/notation.ts";
import { sentName } from "./fields.ts";
import { endsOf, haveSameEnds, type TurnIntake } from "./turn-intake.ts";
import { accept, skip, skipMended, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("unlink");

export const sent = z.object({ op, fromId: sentName, toId: sentName });

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["unlink"],
  takesId: true,
  forms: [["a unlink b", "a conflict or reason no longer applies"]],
  read: (clause) =>
    clause.words.length === 0
      ? "an id must follow"
      : idsIn(clause).map((toId) => ({ op: op.value, fromId: clause.id, toId })),
  print: ({ fromId, toId }) => [`${printId(fromId)} unlink ${printId(toId)}`],
};

export function judge(unlink: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const ends = endsOf(unlink, intake, { mayBeTopics: true });
  if ("unknownId" in ends) return skip(unknownClaim(ends.unknownId));
  const isUsersLink = (mended: Operation): boolean =>
    mended.op === "link" && !changesStatus(mended.type) && haveSameEnds(mended, ends, intake);
  return intake.isOutrankedBy(isUsersLink, false)
    ? skipMended()
    : accept({ op: unlink.op, ...ends });
}
