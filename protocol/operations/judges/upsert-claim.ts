import * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { clip, oneLine } from "../../base/text.ts";
import { duplicateKey } from "../../base/typography.ts";
import {
  CLAIM_TYPES,
  isBinding,
  UNSORTED_TOPIC_ID,
  type ClaimType,
} from "../../base/vocabulary.ts";
import type { Operation, Range, ReplyRange } from "../../facts/session.ts";
import { assignmentOf } from "./assignment.ts";
import { lenientName, sentName, sentText } from "./fields.ts";
import type { KnownClaim, TurnIntake } from "./turn-intake.ts";
import {
  skip,
  skipMended,
  skipUnquoted,
  STATUS_MENDS,
  unknownTopic,
  type Problem,
  type Verdict,
} from "./verdict.ts";

const op = z.literal("upsert_claim");

export const definesName = true;
export const sent = z.object({
  op,
  id: sentName,
  text: sentText.optional(),
  // Any word passes, so that a wrong type costs only itself.
  type: sentName.meta({ enum: [...CLAIM_TYPES] }).optional(),
  primaryTopicId: sentName.optional(),
  underTopicId: sentName
    .optional()
    .describe("Like `primaryTopicId`, but it never moves a known claim."),
  relatedTopicIds: z.array(sentName).optional(),
  sourceQuote: sentText.optional(),
  replyQuote: sentText.optional(),
  quoteIsWording: z.boolean().optional().describe("A new claim takes its quote as its text."),
  owner: lenientName.optional(),
  due: lenientName.optional(),
});

type Sent = z.infer<typeof sent>;

/** The claim that the operation turns out to be about. */
interface Subject {
  id: string;
  known?: KnownClaim;
  isTwin?: boolean;
  mayChange: boolean;
  /** The user's words back it. */
  isUsers: boolean;
}

export { claimLine as line } from "./claim-line.ts";

export function judge(sentClaim: Sent, intake: TurnIntake): Verdict {
  const quote = intake.find(sentClaim.sourceQuote);
  const proposal = intake.findInReplies(sentClaim.replyQuote, {
    mayBeOwn: !quote && !intake.isQuoted(sentClaim.id),
  });
  return judgeFound(sentClaim, { quote, proposal }, intake);
}

/** Keeps the quote that came with another operation as evidence for the claim. */
export function evidenceFor(
  id: string,
  quote: Range | undefined,
  intake: TurnIntake,
  { decides }: { decides: boolean },
): Operation[] {
  if (!quote) return [];
  return judgeFound({ op: op.value, id }, { quote }, intake).operations.map((operation) =>
    decides && operation.op === op.value ? { ...operation, decides } : operation,
  );
}

/** Once its quotes have been looked for. */
export function judgeFound(
  sentClaim: Sent,
  { quote, proposal }: { quote?: Range; proposal?: ReplyRange },
  intake: TurnIntake,
): Verdict {
  const problems: Problem[] = [];
  const claim = withDefaults(sentClaim, intake.wordsAt(quote, proposal), intake);
  const { id, alias, isTwin } = identify(claim, intake);
  const known = intake.claim(id);
  const mayChange = quote !== undefined || !intake.isQuoted(id);

  const isMisheard = intake.ledger.claims.find(id)?.misheard?.includes(claim.text ?? "");
  if (isMisheard) problems.push({ code: "mended", part: "wording" });
  const borrowed = claim.text === undefined || isMisheard;
  const repeated = borrowed ? known?.text : sameWording(claim.text ?? "", known);
  const text = repeated ?? claim.text;
  if (text === undefined) return skip({ code: "unworded_claim", id: claim.id });
  const rewords = known && repeated === undefined;
  if (rewords && intake.reversesMend(["set_wording"], id, quote !== undefined)) return skipMended();
  if (rewords && !mayChange) return skipUnquoted(claim.sourceQuote);
  const { cancellations } = intake.ledger;
  if (quote && cancellations.isDetached(id, intake.turn.id)) return skipMended();
  if (proposal && cancellations.isDetached(id, proposal.turnId, true))
    problems.push({ code: "proposal_detached", part: "proposal" });

  const isEmpty = claim.text === undefined && !quote && !proposal;
  if (claim.sourceQuote && !quote) {
    if (isEmpty) return skip({ code: "quote_not_found" });
    problems.push({ code: "quote_not_found", part: "evidence" });
  }
  if (claim.replyQuote && !proposal) {
    if (isEmpty) return skip({ code: "reply_quote_not_found" });
    problems.push({ code: "reply_quote_not_found", part: "proposal" });
  }

  const subject = {
    id,
    known,
    isTwin,
    mayChange,
    isUsers: quote !== undefined || intake.isQuoted(id),
  };
  const { type, keepsType } = typeFor(claim, subject, intake, problems);
  const assignment = assignmentOf(claim, { id, type, mayChange }, intake, problems);
  const { moves, ...topics } = homeFor(claim, subject, intake, problems);

  const operations: Operation[] = [
    {
      op: claim.op,
      id,
      alias,
      text,
      type,
      ...assignment,
      ...topics,
      quote,
      proposal,
      rewords: rewords || undefined,
      borrowed: borrowed || undefined,
      keepsType: keepsType || undefined,
    },
  ];
  operations.push(...revivalBy({ id, type, quote }, intake));
  if (moves)
    operations.push({ op: "move_claim", claimId: id, primaryTopicId: topics.primaryTopicId });
  return { operations, problems };
}

/** What only a new claim takes from its line: the topic above it, and its quote for a wording. */
function withDefaults(claim: Sent, quoted: string | undefined, { ledger }: TurnIntake): Sent {
  if (ledger.names.claims.canonical(claim.id)) return claim;
  const wording = claim.quoteIsWording
    ? (quoted ?? claim.sourceQuote ?? claim.replyQuote)
    : undefined;
  return {
    ...claim,
    text: claim.text ?? (wording && oneLine(clip(wording, LIMITS.textCharacters))),
    primaryTopicId: claim.primaryTopicId ?? claim.underTopicId,
  };
}

/** The claim that the id names; else its twin, which has the same wording; else a new one. */
function identify(
  { id, text, type }: Sent,
  intake: TurnIntake,
): { id: string; alias?: string; isTwin?: boolean } {
  const { claims } = intake.ledger.names;
  const knownId = claims.canonical(id);
  if (knownId) return { id: knownId };
  // A twin keeps its type and status, so it would swallow a decision that it is not itself.
  const swallows = (other: string): boolean =>
    isBinding(type as ClaimType) && (intake.claim(other)?.type !== type || intake.hasFallen(other));
  const twinId =
    text &&
    claims
      .everCalled(text)
      .find((other) => sameWording(text, intake.claim(other)) && !swallows(other));
  if (twinId) return { id: twinId, alias: id, isTwin: true };
  const newId = addressableId(id, (other) => claims.canonical(other) !== undefined);
  return { id: newId, alias: newId === id ? undefined : id };
}

/** To decide for what was set aside is to take it up again. */
export function revivalBy(
  { id, type, quote }: { id: string; type: ClaimType; quote?: Range },
  intake: TurnIntake,
): Operation[] {
  const isRevived = type === "decision" && intake.claim(id)?.type !== type && intake.hasFallen(id);
  return quote && isRevived && !intake.reversesMend(STATUS_MENDS, id, true)
    ? [{ op: "set_status", claimId: id, status: "active", quote }]
    : [];
}

function sameWording(text: string, known: KnownClaim | undefined): string | undefined {
  if (!known || known.wordings.includes(text)) return known && text;
  const key = duplicateKey(text);
  return known.wordings.find((wording) => duplicateKey(wording) === key);
}

/** A repeat, even with a quote, does not exist to change a type or a topic, so it undoes no mend of either. */
function typeFor(
  claim: Sent,
  { id, known, isTwin, mayChange, isUsers }: Subject,
  intake: TurnIntake,
  problems: Problem[],
): { type: ClaimType; keepsType?: boolean } {
  const sentType = knownType(claim.type, problems);
  const type = sentType === "rule" && !isUsers ? "constraint" : sentType;
  if (type !== sentType) problems.push({ code: "unquoted_rule", value: type });
  if (!known) return { type: type ?? "insight" };
  const isMended = intake.reversesTypeMend(id, false);
  const isFixed = isMended || !mayChange;
  if (type && type !== known.type && isFixed)
    problems.push({ code: isMended ? "mended" : "needs_users_words", part: "type" });
  // A decision that is made again says so, since it may have fallen with its whole.
  return type && (!isTwin || isBinding(type)) && !isFixed
    ? { type }
    : { type: known.type, keepsType: true };
}

/** Under another topic, a duplicate is a second home; a known claim moves. */
function homeFor(
  claim: Sent,
  { id, known, isTwin }: Subject,
  intake: TurnIntake,
  problems: Problem[],
): { primaryTopicId: string; relatedTopicIds?: string[]; moves?: boolean } {
  const topicId = topicFor(claim, known, intake, problems);
  const namesTopic = claim.primaryTopicId !== undefined;
  const isElsewhere = known && namesTopic && !known.isHome(topicId);
  const related = intake.relatedTopics(claim.relatedTopicIds ?? [], problems);
  if (isElsewhere && isTwin) related.push(topicId);
  const isMended = intake.reversesMend(["move_claim"], id, false);
  if (isMended && namesTopic && !isTwin && !intake.isUnder(id, topicId))
    problems.push({ code: "mended", part: "topic" });
  return {
    primaryTopicId: known && !isElsewhere ? known.topicId : topicId,
    relatedTopicIds: related.length > 0 ? related : undefined,
    moves: isElsewhere && !isMended && claim.id.normalize() === id.normalize(),
  };
}

function knownType(type: string | undefined, problems: Problem[]): ClaimType | undefined {
  const known = CLAIM_TYPES.find((each) => each === type);
  if (type !== undefined && !known) problems.push({ code: "unknown_type", value: type });
  return known;
}

function topicFor(
  { primaryTopicId: id }: Sent,
  known: KnownClaim | undefined,
  { ledger }: TurnIntake,
  problems: Problem[],
): string {
  if (id === undefined) {
    if (!known) problems.push({ code: "no_topic" });
    return known?.topicId ?? UNSORTED_TOPIC_ID;
  }
  const topicId = ledger.names.topics.canonical(id) ?? id;
  if (ledger.topics.titleOf(topicId) === undefined)
    problems.push({ ...unknownTopic(id), part: "topicName" });
  return topicId;
}

/** A browser resolves `.` and `..` in a path, and cannot encode half of a character. */
const UNADDRESSABLE = /^\.\.?$|\p{Surrogate}/gu;

/** `id` if a route can carry it, else a free id like it. */
function addressableId(id: string, isTaken: (id: string) => boolean): string {
  let addressable = id.replace(UNADDRESSABLE, "_");
  while (addressable !== id && isTaken(addressable)) addressable += "_";
  return addressable;
}
