// The operations that the ledger takes. The notes, the reference and the warnings follow from this list.
import type * as z from "zod";
import * as detachQuote from "./judges/detach-quote.ts";
import * as link from "./judges/link.ts";
import * as mergeClaims from "./judges/merge-claims.ts";
import * as mergeTopics from "./judges/merge-topics.ts";
import * as moveClaim from "./judges/move-claim.ts";
import * as setStatus from "./judges/set-status.ts";
import * as setType from "./judges/set-type.ts";
import * as setWording from "./judges/set-wording.ts";
import * as splitClaim from "./judges/split-claim.ts";
import * as takeList from "./judges/take-list.ts";
import type { TurnIntake } from "./judges/turn-intake.ts";
import * as unlink from "./judges/unlink.ts";
import * as upsertClaim from "./judges/upsert-claim.ts";
import * as upsertDomain from "./judges/upsert-domain.ts";
import * as upsertTopic from "./judges/upsert-topic.ts";
import type { Verdict } from "./judges/verdict.ts";
import type { Fields, LineDeclaration } from "./notes/notation.ts";

const DECLARATIONS = [
  upsertDomain,
  upsertTopic,
  upsertClaim,
  takeList,
  link,
  unlink,
  mergeTopics,
  mergeClaims,
  moveClaim,
  splitClaim,
  setStatus,
  setType,
  detachQuote,
  setWording,
] as const;

/** What each file of `judges/` that declares an operation exports. */
export interface Declaration {
  line: LineDeclaration;
  /** Whatever their order in a call, these are judged first, in the order of the list. */
  definesName?: boolean;
  sent: z.ZodObject<{ op: z.ZodLiteral<string> }>;
  judge(sent: object, intake: TurnIntake): Verdict;
}

export const OPERATIONS: readonly Declaration[] = DECLARATIONS;

export function nameOf({ sent }: Declaration): string {
  return sent.shape.op.value;
}

export function declarationOf({ op }: Fields): Declaration | undefined {
  return OPERATIONS.find((declaration) => nameOf(declaration) === op);
}

export function printOperation(operation: Fields): string[] {
  return declarationOf(operation)?.line.print?.(operation as never) ?? [];
}

/** Every form of line, with its meaning. */
export function notesHelp(): [form: string, meaning: string][] {
  return [
    ...OPERATIONS.flatMap(({ line }) => line.forms),
    ["@t7 picked", "the lines below are for earlier turn t7 (or candidate, ignored)"],
    [
      "@ ignored",
      "this turn's aiPick; also `@ candidate: summary`, `overview: text`, `title: text`",
    ],
  ];
}
