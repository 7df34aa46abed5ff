// The line of `upsert_claim`: `id type @owner due also #topic: wording | quote`.
import { clip } from "../../base/text.ts";
import { CLAIM_TYPES } from "../../base/vocabulary.ts";
import { idsIn, type Clause, type Fields, type LineDeclaration } from "../notes/notation.ts";

const isType = (word: string): boolean => CLAIM_TYPES.some((type) => type === word.toLowerCase());

export const claimLine: LineDeclaration = {
  keywords: [""],
  forms: [
    [
      "id type: wording | quote",
      `a new claim, one point. Leave out the wording if the quote says it well. Types: ${CLAIM_TYPES.join(" ")}`,
    ],
    ["id | quote", "the user repeats it"],
    ["id: wording | quote", "they correct a detail"],
    [
      "id proposed | your words",
      "quotes a reply of yours; `id type proposed: wording | your words` if new",
    ],
    ["id action @owner 2027-01-31: wording | quote", "a task's owners and date"],
    ["id also #topic", "a second home"],
  ],

  read(clause: Clause): Fields[] | string {
    const { text, quote, isProposed, topicId, isKnownId } = clause;
    const head = readHead(clause);
    if (typeof head === "string") return head;
    const { id, type } = head;
    if (!text && !quote && Object.keys(head).length === 1) return "it says nothing";
    if (!isKnownId(id) && !type && !quote) return `no claim has the id "${clip(id, 60)}"`;
    const mayBeNew = text !== undefined || type !== undefined;
    return [
      {
        op: "upsert_claim",
        ...head,
        text: text || undefined,
        [isProposed ? "replyQuote" : "sourceQuote"]: quote,
        underTopicId: mayBeNew ? topicId : undefined,
        quoteIsWording: (mayBeNew && !text && quote !== undefined) || undefined,
      },
    ];
  },
};

function readHead({
  id,
  words,
  text,
  quote,
  isKnownId,
}: Clause): (Fields & { id: string; type?: string }) | string {
  // Words before the type are the rest of an id that was written with spaces.
  const typeAt = words.findIndex(isType);
  const isIdPart = (word: string, index: number): boolean =>
    index < typeAt && !/^[@#]|^\d{4}-/.test(word);
  const head: Fields & { id: string; type?: string } = {
    id: [id, ...words.filter(isIdPart)].join(" "),
  };
  const rest = words.filter((word, index) => !isIdPart(word, index));
  const alsoAt = rest.findIndex((word) => word.toLowerCase() === "also");
  if (alsoAt >= 0) head.relatedTopicIds = idsIn({ words: rest.splice(alsoAt).slice(1), isKnownId });

  for (const word of rest) {
    if (word.startsWith("@")) head.owner = [head.owner ?? [], word.slice(1)].flat().join(", ");
    else if (/^\d+[-/.]\d/.test(word)) head.due = word;
    else if (isType(word) && !head.type) head.type = word.toLowerCase();
    else if (head.owner && !head.due) head.owner += ` ${word}`;
    // The judge names a wrong type, and keeps the claim.
    else if (rest.length === 1 && text !== undefined && quote) head.type = word;
    else return `"${clip(word, 40)}" is no type, link or status`;
  }
  return head;
}
