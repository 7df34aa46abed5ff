// Who is to do an action, and by when. A slip in either costs only itself.
import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { clip, cut, oneLine } from "../text.ts";
import type { ClaimType } from "../vocabulary.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { NEEDS_USERS_WORDS } from "./verdict.ts";

interface Assignment {
  owner?: string;
  due?: string;
}

export function assignmentOf(
  sent: Assignment,
  claim: { id: string; type: ClaimType; mayChange: boolean },
  intake: TurnIntake,
  problems: string[],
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
    if (claim.type !== "action") problems.push(`${field} ignored: only an action has one`);
    else if (field === "due" && !z.iso.date().safeParse(value).success)
      problems.push(`due "${clip(value, 40)}" ignored: it must be a date, as YYYY-MM-DD`);
    else if (isFixed) problems.push(`${field} kept: ${NEEDS_USERS_WORDS}`);
    else assignment[field] = oneLine(cut(value, LIMITS.nameCharacters));
  }
  return assignment;
}
