import * as z from "zod";
import { duplicateKey } from "../quotes/typography.ts";
import { alias, sentName, sentText, storedId } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, type Verdict } from "./verdict.ts";

const op = z.literal("upsert_topic");

export const help = "names or renames a topic";
export const definesName = true;
export const sent = z.object({
  op,
  id: sentName,
  title: sentName,
  question: sentText.optional(),
  domainId: sentName.optional(),
});
export const stored = z.object({
  op,
  id: storedId,
  alias,
  title: z.string(),
  question: z.string().optional(),
  domainId: storedId.optional(),
});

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
