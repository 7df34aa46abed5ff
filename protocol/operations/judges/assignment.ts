// Who is to do an action, and by when. A slip in either costs only itself.
import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { clip, cut, oneLine } from "../../base/text.ts";
import type { ClaimType } from "../../base/vocabulary.ts";
import type { TurnIntake } from "./turn-intake.ts";
import type { Problem } from "./verdict.ts";

interface Assignment {
  owner?: string;
  due?: string;
}

export function assignmentOf(
  sent: Assignment,
  claim: { id: string; type: ClaimType; mayChange: boolean },
  intake: TurnIntake,
  problems: Problem[],
): Assignment {
  const assignment: Assignment = {};
  for (const field of ["owner", "due"] as const) {
    const value = sent[field];
    if (!value) continue;
    const before = intake.ledger.claims.find(claim.id)?.[field];
    const isFixed =
      before !== undefined &&
      before !== value &&
      !claim.mayChange &&
      !intake.isQuotedHere(claim.id);
    if (claim.type !== "action") problems.push({ code: "only_for_action", part: field });
    else if (field === "due" && !z.iso.date().safeParse(value).success)
      problems.push({ code: "not_a_date", value: clip(value, 40) });
    else if (isFixed) problems.push({ code: "needs_users_words", part: field });
    else assignment[field] = oneLine(cut(value, LIMITS.nameCharacters));
  }
  return assignment;
}
