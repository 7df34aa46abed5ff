import type { Operation } from "../facts/session.ts";

/** What became of one sent operation. With no operations, a problem means it was skipped. */
export interface Verdict {
  operations: Operation[];
  problems: string[];
}

export const accept = (...operations: Operation[]): Verdict => ({ operations, problems: [] });
export const skip = (problem: string): Verdict => ({ operations: [], problems: [problem] });

export function skipHidden(id: string): Verdict {
  return skip(`the user hid "${id}"; leave it as it is`);
}

export const QUOTE_NOT_FOUND =
  "sourceQuote is not in this turn's text; copy the user's exact characters, in whole words";
export const REPLY_QUOTE_NOT_FOUND =
  "replyQuote is in no earlier turn's reply; copy your exact characters, in whole words";
export const NEEDS_USERS_WORDS = "only the user's words can change a quoted claim";

/** For a change to a quoted claim that came without the user's words. */
export function skipUnquoted(sentQuote: string | undefined): Verdict {
  return skip(
    `${NEEDS_USERS_WORDS}; ${sentQuote ? QUOTE_NOT_FOUND : "add a sourceQuote from this turn"}`,
  );
}

export const ONLY_THE_USER = "only the user does this, on the page";
export const MENDED =
  "the user mended this on the page; change it only when a later message asks, and quote that";

/** The mends that set a status. */
export const STATUS_MENDS: Operation["op"][] = ["set_status", "link"];

export const skipMended = (): Verdict => skip(MENDED);

export function unknownClaim(id: string): string {
  return `no claim has the id "${id}"; use an id from the projection, or upsert_claim it`;
}

export function unknownTopic(id: string): string {
  return `no topic has the id "${id}"; name it with upsert_topic`;
}
