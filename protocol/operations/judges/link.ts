import * as z from "zod";
import { changesStatus, isBinding, RELATION_TYPES } from "../../base/vocabulary.ts";
import type { OperationOf } from "../../facts/session.ts";
import { idsIn, printId, printQuote, type LineDeclaration } from "../notes/notation.ts";
import { sentName, sentText } from "./fields.ts";
import { endsOf, haveSameEnds, type TurnIntake } from "./turn-intake.ts";
import { evidenceFor } from "./upsert-claim.ts";
import { accept, skip, skipMended, STATUS_MENDS, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("link");
const type = z.enum(RELATION_TYPES);

export const sent = z.object({
  op,
  fromId: sentName,
  type,
  toId: sentName,
  sourceQuote: sentText.optional(),
});

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: RELATION_TYPES,
  takesId: true,
  forms: [
    [
      "a supports b",
      `a link; \`| quote\` may follow. Also ${RELATION_TYPES.filter((each) => each !== "supports").join(" ")}`,
    ],
  ],
  read(clause) {
    const { id: fromId, keyword: type, words, quote, isProposed } = clause;
    if (words.length === 0) return "an id must follow";
    const links = idsIn(clause).map((toId) => ({
      op: op.value,
      fromId,
      type,
      toId,
      sourceQuote: isProposed ? undefined : quote,
    }));
    return isProposed && quote
      ? [{ op: "upsert_claim", id: fromId, replyQuote: quote }, ...links]
      : links;
  },
  print: ({ fromId, type, toId, sourceQuote }) => [
    `${printId(fromId)} ${type} ${printId(toId)}${printQuote(sourceQuote)}`,
  ],
};

export function judge(sentLink: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { op, type, sourceQuote } = sentLink;
  const ends = endsOf(sentLink, intake, {
    mayBeTopics: !changesStatus(type) && type !== "option_for" && type !== "part_of",
  });
  if ("unknownId" in ends) return skip(unknownClaim(ends.unknownId));
  const { fromId, toId } = ends;
  if (fromId === toId) return skip({ code: "same_ends" });
  const link = { op, ...ends, type };
  const quote = intake.find(sourceQuote);
  const isQuestion = (id: string): boolean => intake.claim(id)?.type === "question";
  if ((type === "answers" || type === "option_for") && isQuestion(fromId) && !isQuestion(toId))
    return skip({ code: "backwards", value: type === "answers" ? "answer" : "option" });
  const hasUsersWord = quote !== undefined || (changesStatus(type) && intake.isQuotedHere(fromId));
  if (reversesMend(link, intake, hasUsersWord)) return skipMended();
  if (quote) {
    const decides = changesStatus(type) || type === "option_for";
    // Words about the assistant's decision are no acceptance of it, unless they choose it.
    const [id] = [ends.fromTopic ? [] : fromId, ends.toTopic ? [] : toId]
      .flat()
      .filter(
        (each) =>
          changesStatus(type) || intake.isQuoted(each) || !isBinding(intake.claim(each)?.type),
      );
    const evidence = id === undefined ? [] : evidenceFor(id, quote, intake, { decides });
    return accept(...evidence, { ...link, quoteStart: quote[0] });
  }
  const linked: Verdict = {
    operations: [link],
    problems: sourceQuote ? [{ code: "quote_not_found", part: "linkEvidence" }] : [],
  };
  const closesId = changesStatus(type) ? toId : changesPart(link, intake) ? fromId : undefined;
  if (closesId === undefined || intake.isQuotedHere(fromId)) return linked;
  if (type === "answers" && intake.isOnlyProposed(fromId))
    return accept({ ...link, reported: true });
  // The link would choose an option, or bring back what the user set aside.
  const decidesForUser =
    (type === "answers" && intake.claim(fromId)?.type === "option") ||
    (!intake.isQuoted(fromId) && intake.ledger.statuses.isClosedByUser(fromId));
  if (!decidesForUser && !intake.isUsersToSettle(closesId)) return linked;
  return skip({ code: "unquoted_link", id: fromId });
}

/** A part is decided when its whole is, and falls with it. */
function changesPart({ type, fromId, toId }: OperationOf<"link">, intake: TurnIntake): boolean {
  const [part, whole] = [intake.claim(fromId)?.type, intake.claim(toId)?.type];
  return (
    type === "part_of" &&
    (intake.hasFallen(toId) || part === "option" || (part === "decision" && whole === "option"))
  );
}

function reversesMend(
  link: OperationOf<"link">,
  intake: TurnIntake,
  hasUsersWord: boolean,
): boolean {
  const { fromId, toId, type } = link;
  if (!changesStatus(type))
    return intake.isOutrankedBy(
      (mended) => mended.op === "unlink" && haveSameEnds(mended, link, intake),
      hasUsersWord,
    );
  const changedIds = intake.ledger.statuses.isClosedByUser(fromId) ? [toId, fromId] : [toId];
  return changedIds.some((id) => intake.reversesMend(STATUS_MENDS, id, hasUsersWord));
}
