import * as z from "zod";
import type { Operation } from "../../facts/session.ts";
import { idsIn, printId, printQuote, type LineDeclaration } from "../notes/notation.ts";
import { sentMerge } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, skipMended, unknownTopic, type Verdict } from "./verdict.ts";

const op = z.literal("merge_topics");

export const sent = z.object({ op, ...sentMerge });

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["#into"],
  forms: [["#a into #b", "merges two topics"]],
  read: (clause) =>
    idsIn(clause).map((targetId) => ({
      op: op.value,
      sourceId: clause.id,
      targetId,
      sourceQuote: clause.quote,
    })),
  print: ({ sourceId, targetId, sourceQuote }) => [
    `#${printId(sourceId)} into #${printId(targetId)}${printQuote(sourceQuote)}`,
  ],
};

export function judge(merge: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { ledger } = intake;
  const sourceId = ledger.names.topics.canonical(merge.sourceId);
  const targetId = ledger.names.topics.canonical(merge.targetId);
  if (!sourceId) return skip(unknownTopic(merge.sourceId));
  if (!targetId) return skip(unknownTopic(merge.targetId));
  if (sourceId === targetId) return accept();
  // It would carry off what the user put under that topic.
  const isSource = (id: string): boolean =>
    ledger.topics.resolve(id) === ledger.topics.resolve(sourceId);
  const fillsSource = (mended: Operation): boolean =>
    (mended.op === "move_claim" && isSource(mended.primaryTopicId)) ||
    (mended.op === "merge_topics" && isSource(mended.targetId));
  return intake.isOutrankedBy(fillsSource, intake.hasUsersWord(merge.sourceQuote))
    ? skipMended()
    : accept({ op: merge.op, sourceId, targetId });
}
