import * as z from "zod";
import type { LineDeclaration } from "../notes/notation.ts";
import { sentName } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, type Verdict } from "./verdict.ts";

const op = z.literal("upsert_domain");

export const definesName = true;
export const sent = z.object({ op, id: sentName, title: sentName });

export const line: LineDeclaration = {
  keywords: ["##"],
  forms: [["## id Title", "a domain; `# id Title ##domain` groups topics in it"]],
  read: ({ id, text }) =>
    text ? [{ op: op.value, id, title: text }] : "a domain needs a title, and a topic has one #",
};

export function judge({ op, id, title }: z.infer<typeof sent>, { ledger }: TurnIntake): Verdict {
  const { domains } = ledger.names;
  const knownId = domains.canonical(id);
  const [twinId] = knownId ? [] : domains.everCalled(title);
  return accept({ op, id: knownId ?? twinId ?? id, alias: twinId && id, title });
}
