import * as z from "zod";
import { idsIn, printId, type LineDeclaration } from "../notes/notation.ts";
import { sentName, storedId } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, unknownTopic, type Verdict } from "./verdict.ts";

const op = z.literal("merge_topics");

export const sent = z.object({ op, sourceId: sentName, targetId: sentName });
export const stored = z.object({ op, sourceId: storedId, targetId: storedId });

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["#into"],
  forms: [["#a into #b", "merges two topics"]],
  read: (clause) =>
    idsIn(clause).map((targetId) => ({ op: op.value, sourceId: clause.id, targetId })),
  print: ({ sourceId, targetId }) => [`#${printId(sourceId)} into #${printId(targetId)}`],
};

export function judge(merge: z.infer<typeof sent>, { ledger }: TurnIntake): Verdict {
  const sourceId = ledger.names.topics.canonical(merge.sourceId);
  const targetId = ledger.names.topics.canonical(merge.targetId);
  if (!sourceId) return skip(unknownTopic(merge.sourceId));
  if (!targetId) return skip(unknownTopic(merge.targetId));
  return sourceId === targetId ? accept() : accept({ op: merge.op, sourceId, targetId });
}
