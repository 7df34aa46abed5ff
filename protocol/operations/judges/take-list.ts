// A list in a reply becomes one claim for each item. Only those ordinary operations are stored.
import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import type { Operation, ReplyRange } from "../../facts/session.ts";
import type { LineDeclaration } from "../notes/notation.ts";
import { listItemsIn } from "../quotes/list-items.ts";
import { sentName, sentText } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { judgeFound } from "./upsert-claim.ts";
import { skip, unknownClaim, type Problem, type Verdict } from "./verdict.ts";

const op = z.literal("take_list");
const as = z.enum(["options", "points", "parts"]);

/** A part is offered as an option is, and is chosen with its whole. */
const ITEMS = {
  options: { type: "option", link: { type: "option_for" } },
  points: { type: "fact", link: { type: "answers", reported: true } },
  parts: { type: "option", link: { type: "part_of" } },
} as const;

export const definesName = true;
export const sent = z.object({ op, questionId: sentName, as, replyQuote: sentText });

export const line: LineDeclaration = {
  keywords: as.options,
  ownsQuote: true,
  forms: [
    [
      "q options | first words … last words",
      "a list in a reply of yours becomes q's options q.1, q.2…; `q points` if it answers q; `d parts` if they are pieces of design d",
    ],
  ],
  read: ({ id, keyword, words, quote }) =>
    words.length > 0 || !quote
      ? `a quote of your list, and nothing else, follows ${keyword}`
      : [{ op: op.value, questionId: id, as: keyword, replyQuote: quote }],
};

export function judge(list: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const toId = intake.ledger.names.claims.canonical(list.questionId);
  const question = toId && intake.claim(toId);
  if (!toId || !question) return skip(unknownClaim(list.questionId));
  const span = intake.findInReplies(list.replyQuote);
  if (!span) return skip({ code: "reply_quote_not_found" });
  const items = listItemsIn(intake.ledger.turn(span.turnId).reply, span.range).filter(
    ({ wording }) => wording,
  );
  if (items.length === 0) return skip({ code: "no_list" });

  const problems: Problem[] = items.length > LIMITS.listItems ? [{ code: "long_list" }] : [];
  const topicId = intake.ledger.claims.find(toId)?.primaryTopicId ?? question.topicId;
  const taken = new Set<string>();
  const listed: NonNullable<Verdict["listed"]> = [];
  const operations = items.slice(0, LIMITS.listItems).flatMap((item): Operation[] => {
    const proposal = { turnId: span.turnId, range: item.range };
    const id = freeId(
      list.questionId,
      item.number,
      (each) => taken.has(each) || isAnothers(each, proposal, intake),
    );
    taken.add(id);
    const isNew = !intake.ledger.names.claims.canonical(id);
    const { type, link } = ITEMS[list.as];
    const fields = isNew ? { text: item.wording, type, underTopicId: topicId } : {};
    const verdict = judgeFound({ op: "upsert_claim", id, ...fields }, { proposal }, intake);
    problems.push(...verdict.problems);
    const [claim] = verdict.operations;
    if (claim?.op !== "upsert_claim" || claim.id === toId) return [];
    listed.push({ id, text: claim.text });
    return [...verdict.operations, { op: "link", fromId: claim.id, toId, ...link }];
  });
  return { operations, problems, listed };
}

/** A second list for one question goes on where the first has taken its numbers. */
function freeId(questionId: string, number: number, isTaken: (id: string) => boolean): string {
  let free = number;
  while (isTaken(`${questionId}.${free}`)) free++;
  return `${questionId}.${free}`;
}

function isAnothers(id: string, place: ReplyRange, { ledger }: TurnIntake): boolean {
  const knownId = ledger.names.claims.canonical(id);
  return knownId !== undefined && !ledger.names.wasProposed(knownId, place);
}
