import * as z from "zod";
import type { Operation } from "../facts/session.ts";
import { LIMITS } from "../limits.ts";
import { duplicateKey } from "../quotes/typography.ts";
import { clip, oneLine } from "../text.ts";
import { CLAIM_TYPES, UNSORTED_TOPIC_ID, type ClaimType } from "../vocabulary.ts";
import { addressableId } from "../wire/addressable-id.ts";
import { assignmentOf } from "./assignment.ts";
import {
  alias,
  flag,
  lenientName,
  range,
  replyRange,
  sentName,
  sentText,
  storedId,
} from "./fields.ts";
import type { KnownClaim, TurnIntake } from "./turn-intake.ts";
import {
  MENDED,
  NEEDS_USERS_WORDS,
  QUOTE_NOT_FOUND,
  REPLY_QUOTE_NOT_FOUND,
  skip,
  skipMended,
  skipUnquoted,
  unknownTopic,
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
export const stored = z.object({
  op,
  id: storedId,
  alias,
  text: z.string(),
  type: z.enum(CLAIM_TYPES),
  primaryTopicId: storedId,
  relatedTopicIds: z.array(storedId).optional(),
  owner: z.string().optional(),
  due: z.string().optional(),
  quote: range.optional(),
  proposal: replyRange.optional(),
  rewords: flag("It gave a known claim a new wording."),
  borrowed: flag("It gave no wording: `text` is another turn's, and asserts nothing."),
  keepsType: flag("It gave no type: `type` counts only if no picked turn gave one."),
});

export type Sent = z.infer<typeof sent>;

export { claimLine as line } from "./claim-line.ts";

export function judge(sentClaim: Sent, intake: TurnIntake): Verdict {
  const problems: string[] = [];
  const quote = intake.find(sentClaim.sourceQuote);
  const proposal = intake.findInReplies(sentClaim.replyQuote, {
    mayBeOwn: !quote && !intake.isQuoted(sentClaim.id),
  });
  const claim = withDefaults(sentClaim, intake.wordsAt(quote, proposal), intake);
  const { id, alias, isTwin } = identify(claim, intake);
  const known = intake.claim(id);
  const mayChange = quote !== undefined || !intake.isQuoted(id);

  const isMisheard = intake.ledger.claims.find(id)?.misheard?.includes(claim.text ?? "");
  if (isMisheard) problems.push(`wording kept: ${MENDED}`);
  const borrowed = claim.text === undefined || isMisheard;
  const repeated = borrowed ? known?.text : sameWording(claim.text ?? "", known);
  const text = repeated ?? claim.text;
  if (text === undefined)
    return skip(`no claim has the id "${claim.id}"; a new one needs text and primaryTopicId`);
  const rewords = known && repeated === undefined;
  if (rewords && intake.reversesMend(["set_wording"], [id], quote !== undefined))
    return skipMended();
  if (rewords && !mayChange) return skipUnquoted(claim.sourceQuote);
  if (quote && intake.ledger.cancellations.isDetached(id, intake.turn.id)) return skipMended();

  const isEmpty = claim.text === undefined && !quote && !proposal;
  if (claim.sourceQuote && !quote) {
    if (isEmpty) return skip(QUOTE_NOT_FOUND);
    problems.push(`kept without evidence: ${QUOTE_NOT_FOUND}`);
  }
  if (claim.replyQuote && !proposal) {
    if (isEmpty) return skip(REPLY_QUOTE_NOT_FOUND);
    problems.push(`kept without the proposal: ${REPLY_QUOTE_NOT_FOUND}`);
  }

  const sentType = knownType(claim.type, problems);
  // A repeat, even with a quote, does not exist to change a type or a topic.
  const typeIsMended = intake.reversesMend(["set_type"], [id], false);
  if (known && sentType && sentType !== known.type && (typeIsMended || !mayChange))
    problems.push(`type kept: ${typeIsMended ? MENDED : NEEDS_USERS_WORDS}`);
  const keepsType = known && (!sentType || isTwin || typeIsMended || !mayChange);
  const type = keepsType ? known.type : (sentType ?? "insight");
  const assignment = assignmentOf(claim, { id, type, mayChange }, intake, problems);

  const topicId = topicFor(claim, known, intake, problems);
  const isElsewhere = known && claim.primaryTopicId !== undefined && !known.isHome(topicId);
  const relatedTopicIds = intake.relatedTopics(claim.relatedTopicIds ?? [], problems);
  // Under another topic, a duplicate is a second home; a known claim moves.
  if (isElsewhere && isTwin) relatedTopicIds.push(topicId);
  const topicIsMended = intake.reversesMend(["move_claim"], [id], false);
  if (
    topicIsMended &&
    claim.primaryTopicId !== undefined &&
    !isTwin &&
    !intake.isUnder(id, topicId)
  )
    problems.push(`topic kept: ${MENDED}`);
  const moves = isElsewhere && !topicIsMended && claim.id.normalize() === id.normalize();

  const operations: Operation[] = [
    {
      op: claim.op,
      id,
      alias,
      text,
      type,
      ...assignment,
      primaryTopicId: known && !isElsewhere ? known.topicId : topicId,
      relatedTopicIds: relatedTopicIds.length > 0 ? relatedTopicIds : undefined,
      quote,
      proposal,
      rewords: rewords || undefined,
      borrowed: borrowed || undefined,
      keepsType: keepsType || undefined,
    },
  ];
  if (moves) operations.push({ op: "move_claim", claimId: id, primaryTopicId: topicId });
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
  { id, text }: Sent,
  intake: TurnIntake,
): { id: string; alias?: string; isTwin?: boolean } {
  const { claims } = intake.ledger.names;
  const knownId = claims.canonical(id);
  if (knownId) return { id: knownId };
  const twinId =
    text && claims.everCalled(text).find((other) => sameWording(text, intake.claim(other)));
  if (twinId) return { id: twinId, alias: id, isTwin: true };
  const newId = addressableId(id, (other) => claims.canonical(other) !== undefined);
  return { id: newId, alias: newId === id ? undefined : id };
}

function sameWording(text: string, known: KnownClaim | undefined): string | undefined {
  if (!known || known.wordings.includes(text)) return known && text;
  const key = duplicateKey(text);
  return known.wordings.find((wording) => duplicateKey(wording) === key);
}

function knownType(type: string | undefined, problems: string[]): ClaimType | undefined {
  const known = CLAIM_TYPES.find((each) => each === type);
  if (type !== undefined && !known)
    problems.push(`type "${type}" ignored: use ${CLAIM_TYPES.join(", ")}`);
  return known;
}

function topicFor(
  { primaryTopicId: id }: Sent,
  known: KnownClaim | undefined,
  { ledger }: TurnIntake,
  problems: string[],
): string {
  if (id === undefined) {
    if (!known) problems.push(`put under "${UNSORTED_TOPIC_ID}": send a primaryTopicId`);
    return known?.topicId ?? UNSORTED_TOPIC_ID;
  }
  const topicId = ledger.names.topics.canonical(id) ?? id;
  if (ledger.topics.titleOf(topicId) === undefined)
    problems.push(`put under a stand-in topic: ${unknownTopic(id)}`);
  return topicId;
}
