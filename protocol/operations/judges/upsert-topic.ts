import * as z from "zod";
import { duplicateKey } from "../../base/typography.ts";
import type { LineDeclaration } from "../notes/notation.ts";
import { splitHead } from "../notes/split-line.ts";
import { sentName, sentText } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, type Verdict } from "./verdict.ts";

const op = z.literal("upsert_topic");

export const definesName = true;
export const sent = z.object({
  op,
  id: sentName,
  title: sentName,
  question: sentText.optional(),
  domainId: sentName.optional(),
});

export const line: LineDeclaration = {
  keywords: ["#"],
  forms: [
    ["# id Title", "a topic; new claims below go under it"],
    ["# id", "back to a known topic"],
  ],
  read({ id, text = "", quote: question, isKnownId }) {
    const domainAt = text.lastIndexOf(" ##");
    const { words, rest } = splitHead(domainAt < 0 ? "" : text.slice(domainAt + 3), isKnownId);
    const domainId = words.length === 1 && !rest ? words[0]?.text : undefined;
    const title = (domainId === undefined ? text : text.slice(0, domainAt)).replace(
      /( \\*)\\##/g,
      "$1##",
    );
    return title ? [{ op: op.value, id, title, question, domainId }] : [];
  },
};

export function judge(topic: z.infer<typeof sent>, { ledger }: TurnIntake): Verdict {
  const { names, topics } = ledger;
  const hasThisTitle = (id: string): boolean =>
    duplicateKey(topics.titleOf(id) ?? "") === duplicateKey(topic.title);
  const knownId = names.topics.canonical(topic.id);
  const twinId = knownId ? undefined : names.topics.everCalled(topic.title).find(hasThisTitle);
  return accept({
    op: topic.op,
    id: knownId ?? twinId ?? topic.id,
    alias: twinId && topic.id,
    title: (twinId && topics.titleOf(twinId)) ?? topic.title,
    question: topic.question,
    domainId: topic.domainId && (names.domains.canonical(topic.domainId) ?? topic.domainId),
  });
}
