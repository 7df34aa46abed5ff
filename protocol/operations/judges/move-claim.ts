import * as z from "zod";
import {
  idsIn,
  printId,
  printQuote,
  printTopicIds,
  type LineDeclaration,
} from "../notes/notation.ts";
import { sentName, sentText } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import {
  skip,
  skipMended,
  unknownClaim,
  unknownTopic,
  type Problem,
  type Verdict,
} from "./verdict.ts";

const op = z.literal("move_claim");

export const sent = z.object({
  op,
  claimId: sentName,
  primaryTopicId: sentName,
  relatedTopicIds: z.array(sentName).optional(),
  sourceQuote: sentText.optional(),
});

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["to"],
  takesId: true,
  forms: [["id to #topic", "moves it"]],
  read(clause) {
    const alsoAt = clause.words.findIndex(
      (word, index) => index > 0 && word.toLowerCase() === "also",
    );
    const part = (from: number, to?: number): string[] =>
      idsIn({ ...clause, words: clause.words.slice(from, to) });
    const [primaryTopicId, ...more] = part(0, alsoAt < 0 ? undefined : alsoAt);
    if (more.length > 0) return "it takes one topic after `to`";
    return [
      {
        op: op.value,
        claimId: clause.id,
        primaryTopicId,
        relatedTopicIds: alsoAt < 0 ? undefined : part(alsoAt + 1),
        sourceQuote: clause.quote,
      },
    ];
  },
  print: ({ claimId, primaryTopicId, relatedTopicIds, sourceQuote }) => [
    `${printId(claimId)} to #${printId(primaryTopicId)}${relatedTopicIds ? ` also ${printTopicIds(relatedTopicIds)}` : ""}${printQuote(sourceQuote)}`,
  ],
};

export function judge(move: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { names } = intake.ledger;
  const claimId = names.claims.canonical(move.claimId);
  const primaryTopicId = names.topics.canonical(move.primaryTopicId);
  if (!claimId) return skip(unknownClaim(move.claimId));
  if (!primaryTopicId) return skip(unknownTopic(move.primaryTopicId));
  if (intake.reversesMend(["move_claim"], claimId, intake.hasUsersWord(move.sourceQuote)))
    return skipMended();
  const problems: Problem[] = [];
  const relatedTopicIds =
    move.relatedTopicIds && intake.relatedTopics(move.relatedTopicIds, problems);
  return { operations: [{ op: move.op, claimId, primaryTopicId, relatedTopicIds }], problems };
}
