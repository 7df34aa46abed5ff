// A judge's problem in English: the cause, and then the fix in the terms that its reader wrote in.
import { CLAIM_TYPES, UNSORTED_TOPIC_ID } from "../base/vocabulary.ts";
import type { Part, Problem } from "./judges/verdict.ts";

const NEEDS_WORDS = "only the user's words can change a quoted claim";

const LEADS: Record<Part, string> = {
  wording: "wording kept",
  type: "type kept",
  topic: "topic kept",
  owner: "owner kept",
  due: "due kept",
  evidence: "kept without evidence",
  statusEvidence: "set without evidence",
  proposal: "kept without the proposal",
  relatedTopic: "related topic left out",
  topicName: "put under a stand-in topic",
};

/** A model that wrote notes, one that sent fields, or the user who mended. */
export type Reader = "notes" | "fields" | "user";

export function warningOf(problem: Problem, reader: Reader): string {
  const said = causeAndFix(problem, reader).join("; ");
  if (problem.code === "only_for_action") return `${problem.part} ignored: ${said}`;
  return problem.part ? `${LEADS[problem.part]}: ${said}` : said;
}

export function causeAndFix(problem: Problem, reader: Reader): [cause: string, fix?: string] {
  const either = (notes: string, fields: string): string => (reader === "notes" ? notes : fields);
  const fixQuote = (hadQuote: boolean): string =>
    hadQuote
      ? warningOf({ code: "quote_not_found" }, reader)
      : `add a ${either("quote", "sourceQuote")} from this turn`;
  switch (problem.code) {
    case "unknown_claim":
      return [
        `no claim has the id "${problem.id}"`,
        `use an id from the projection${either("", ", or upsert_claim it")}`,
      ];
    case "unworded_claim":
      return [
        `no claim has the id "${problem.id}"`,
        `a new one needs ${either("a type", "text and primaryTopicId")}`,
      ];
    case "unknown_topic":
      return [
        `no topic has the id "${problem.id}"`,
        `name it with ${either("`# id title`", "upsert_topic")}`,
      ];
    case "no_topic":
      return [
        `put under "${UNSORTED_TOPIC_ID}": ${either("write a `# topic` line above it", "send a primaryTopicId")}`,
      ];
    case "quote_not_found":
      return [
        `${either("the quote", "sourceQuote")} is not in this turn's text`,
        "copy the user's exact characters, in whole words",
      ];
    case "reply_quote_not_found":
      return [
        `${either("the proposed quote", "replyQuote")} is in no earlier turn's reply`,
        "copy your exact characters, in whole words",
      ];
    case "needs_users_words":
      return [NEEDS_WORDS];
    case "unquoted":
      return [NEEDS_WORDS, fixQuote(problem.hadQuote)];
    case "unquoted_link":
      return [
        NEEDS_WORDS,
        `${either(`give "${problem.id}" a quote`, `upsert_claim "${problem.id}" with a sourceQuote`)} from this turn`,
      ];
    case "unquoted_outcome":
      return [`only the user's words make an option ${problem.status}`, fixQuote(problem.hadQuote)];
    case "not_an_option":
      return [
        `only an option can be ${problem.status}`,
        "a claim that the user takes back is retracted",
      ];
    case "would_close":
      return [
        `"${problem.closedId}" is closed and would close "${problem.openId}", but ${NEEDS_WORDS}`,
      ];
    case "would_change_outcome":
      return [`it would change an option's outcome, but ${NEEDS_WORDS}`];
    case "same_ends":
      return ["both ends are the same claim"];
    case "backwards":
      return [
        `it runs backwards: ${either("the first id", "fromId")} is the ${problem.from} and ${either("the second", "toId")} the question`,
      ];
    case "hidden":
      return [`${reader === "user" ? "you" : "the user"} hid "${problem.id}"`, "leave it as it is"];
    case "mended":
      return [
        "the user mended this on the page",
        "change it only when a later message asks, and quote that",
      ];
    case "proposal_detached":
      return ["the user detached it on the page"];
    case "only_the_user":
      return ["only the user does this, on the page"];
    case "not_merged": {
      const cause = `no merge has swallowed "${problem.id}"`;
      return problem.swallowed.length > 0
        ? [cause, `it has swallowed ${problem.swallowed.join(", ")}`]
        : [cause];
    }
    case "no_quote":
      return [`"${problem.id}" has no quote of "${problem.turnId}"`];
    case "no_such_quote":
      return [`"${problem.id}" has no such quote of "${problem.turnId}"`];
    case "only_for_action":
      return ["only an action has one"];
    case "unknown_type":
      return [`type "${problem.value}" ignored: use ${CLAIM_TYPES.join(", ")}`];
    case "not_a_date":
      return [`due "${problem.value}" ignored: it must be a date, as YYYY-MM-DD`];
    case "no_change":
      return ["it would change nothing"];
    case "malformed":
      return [problem.detail];
  }
}
