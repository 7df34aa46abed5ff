// Operations as they are sent, written as the notes that a model would send.
import { printOperation } from "../../protocol/operations/declarations.ts";
import {
  printHeading,
  printId,
  printQuote,
  printText,
  printTopicIds,
} from "../../protocol/operations/notes/notation.ts";

/** For a sign that would end the title's part of the line. */
const unicodeEscape = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

const UPSERTS = {
  upsert_domain: ({ id, title }) => [`## ${printHeading(id, title)}`],
  upsert_topic: ({ id, title, question, domainId }) => [
    `# ${printHeading(id, title.replace(/(?<= \\*)##/g, "\\##"))}${domainId ? ` ##${printId(domainId).replace(/[|｜#]/g, unicodeEscape)}` : ""}${printQuote(question)}`,
  ],
  upsert_claim({
    id,
    type,
    text,
    owner,
    due,
    relatedTopicIds = [],
    sourceQuote,
    replyQuote,
    quoteIsWording,
  }) {
    const onlyProposed = sourceQuote === undefined && replyQuote !== undefined;
    const head = [
      printId(id),
      type,
      owner && `@${printId(owner)}`,
      due,
      relatedTopicIds.length > 0 && `also ${printTopicIds(relatedTopicIds)}`,
      onlyProposed && "proposed",
    ];
    const wording = text === undefined ? (quoteIsWording ? ":" : "") : `: ${printText(text)}`;
    const first = head.filter(Boolean).join(" ") + wording + printQuote(sourceQuote ?? replyQuote);
    return onlyProposed || replyQuote === undefined
      ? [first]
      : [first, `${printId(id)} proposed${printQuote(replyQuote)}`];
  },
};

/** A claim's topic becomes a `#` line where it changes. */
export function printNotes(operations) {
  const lines = [];
  let topicId;
  for (const operation of operations) {
    const { op, id, underTopicId = operation.primaryTopicId } = operation;
    if (op === "upsert_claim" && typeof underTopicId === "string" && underTopicId !== topicId)
      lines.push(`# ${printId((topicId = underTopicId))}`);
    if (op === "upsert_topic") topicId = id;
    lines.push(...(UPSERTS[op] ?? printOperation)(operation));
  }
  return lines.join("\n");
}
