import * as z from "zod";
import { sentName } from "./fields.ts";
import { endsOf, storedEnds } from "./link-ends.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("unlink");

export const help = "a conflict or reason no longer applies";
export const sent = z.object({ op, fromId: sentName, toId: sentName });
export const stored = z.object({ op, ...storedEnds });

export function judge(unlink: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const ends = endsOf(unlink, intake, { mayBeTopics: true });
  return "unknownId" in ends
    ? skip(unknownClaim(ends.unknownId))
    : accept({ op: unlink.op, ...ends });
}
