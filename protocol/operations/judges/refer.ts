// A link to another canvas's claim, or a status for it. It is a fact of the turn that says it.
import { isRefLink, REF_LINKS, type ClaimType } from "../../base/vocabulary.ts";
import type { Anchor } from "../../facts/operations.ts";
import type { Fields } from "../notes/notation.ts";
import { sent as sentLink } from "./link.ts";
import { canTake, sent as sentStatus } from "./set-status.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { sent as sentUnlink } from "./unlink.ts";
import { evidenceFor } from "./upsert-claim.ts";
import { accept, skip, skipUnquoted, unknownClaim, type Verdict } from "./verdict.ts";

/** A claim of another canvas. */
export interface Referent {
  ref: string;
  anchors: Anchor[];
  type: ClaimType;
}

export function judgeReferral(fields: Fields, target: Referent, intake: TurnIntake): Verdict {
  const status = sentStatus.safeParse(fields).data;
  if (status) return judgeStatus(status, target, intake);
  const link = sentLink.safeParse(fields).data ?? sentUnlink.safeParse(fields).data;
  const act = link?.op === "link" ? link.type : link?.op;
  if (
    link?.toId !== target.ref ||
    link.fromId === target.ref ||
    !(act === "unlink" || isRefLink(act))
  )
    return skip({ code: "misplaced_ref", id: target.ref, value: REF_LINKS.join(", ") });
  const fromId = intake.ledger.names.claims.canonical(link.fromId);
  if (!fromId) return skip(unknownClaim(link.fromId));
  if (act === "answers" && intake.claim(fromId)?.type === "question" && target.type !== "question")
    return skip({ code: "backwards", value: "answer" });

  const decides = act === "supersedes" || act === "answers";
  const sentQuote = link.op === "link" ? link.sourceQuote : undefined;
  const quote = intake.find(sentQuote);
  if (decides && !quote && !intake.isQuotedHere(fromId))
    return sentQuote ? skipUnquoted(sentQuote) : skip({ code: "unquoted_link", id: fromId });
  const backs = quote && (decides || intake.isQuoted(fromId));
  return {
    operations: [
      ...(backs ? evidenceFor(fromId, quote, intake, { decides }) : []),
      { op: "refer", act, anchors: target.anchors, fromId, quote },
    ],
    problems: sentQuote && !quote ? [{ code: "quote_not_found", part: "linkEvidence" }] : [],
  };
}

function judgeStatus(
  { status, sourceQuote }: ReturnType<typeof sentStatus.parse>,
  { anchors, type }: Referent,
  intake: TurnIntake,
): Verdict {
  if (!canTake(type, status)) return skip({ code: "not_an_option", value: status });
  const quote = intake.find(sourceQuote);
  return quote ? accept({ op: "refer", act: status, anchors, quote }) : skipUnquoted(sourceQuote);
}
