import type { Operation } from "../../facts/session.ts";

/** Why an operation, or a part of it, was not taken. Each reader words it in its own way. */
export type Cause =
  | {
      code:
        | "same_ends"
        | "quote_not_found"
        | "reply_quote_not_found"
        | "needs_users_words"
        | "would_change_outcome"
        | "mended"
        | "proposal_detached"
        | "only_the_user"
        | "only_for_action"
        | "no_topic"
        | "no_change";
    }
  | {
      code: "unknown_claim" | "unknown_topic" | "hidden" | "unworded_claim" | "unquoted_link";
      id: string;
    }
  | { code: "unquoted"; hadQuote: boolean }
  | { code: "unquoted_outcome"; status: string; hadQuote: boolean }
  | { code: "not_an_option"; status: string }
  | { code: "backwards"; from: "answer" | "option" }
  | { code: "would_close"; openId: string; closedId: string }
  | { code: "not_merged"; id: string; swallowed: string[] }
  | { code: "no_quote" | "no_such_quote"; id: string; turnId: string }
  | { code: "unknown_type" | "not_a_date"; value: string }
  | { code: "malformed"; detail: string };

/** The part that was left as it was, while the rest of the operation applied. */
export type Part =
  | "wording"
  | "type"
  | "topic"
  | "owner"
  | "due"
  | "evidence"
  | "statusEvidence"
  | "proposal"
  | "relatedTopic"
  | "topicName";

export type Problem = Cause & { part?: Part };

/** What became of one sent operation. With no operations, a problem means it was skipped. */
export interface Verdict {
  operations: Operation[];
  problems: Problem[];
}

export const accept = (...operations: Operation[]): Verdict => ({ operations, problems: [] });
export const skip = (problem: Problem): Verdict => ({ operations: [], problems: [problem] });
export const skipMended = (): Verdict => skip({ code: "mended" });
export const unknownClaim = (id: string): Cause => ({ code: "unknown_claim", id });
export const unknownTopic = (id: string): Cause => ({ code: "unknown_topic", id });

/** For a change to a quoted claim that came without the user's words. */
export function skipUnquoted(sentQuote: string | undefined): Verdict {
  return skip({ code: "unquoted", hadQuote: Boolean(sentQuote) });
}

/** The mends that set a status. */
export const STATUS_MENDS: Operation["op"][] = ["set_status", "link"];
