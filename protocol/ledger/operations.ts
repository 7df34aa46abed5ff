// The operations that the ledger takes. The notes, the reference and the warnings follow from this list.
import type * as z from "zod";
import type { LineDeclaration } from "../notes/notation.ts";
import * as detachQuote from "../operations/detach-quote.ts";
import * as link from "../operations/link.ts";
import * as mergeClaims from "../operations/merge-claims.ts";
import * as mergeTopics from "../operations/merge-topics.ts";
import * as moveClaim from "../operations/move-claim.ts";
import * as setStatus from "../operations/set-status.ts";
import * as setType from "../operations/set-type.ts";
import * as setWording from "../operations/set-wording.ts";
import * as splitClaim from "../operations/split-claim.ts";
import type { TurnIntake } from "../operations/turn-intake.ts";
import * as unlink from "../operations/unlink.ts";
import * as upsertClaim from "../operations/upsert-claim.ts";
import * as upsertDomain from "../operations/upsert-domain.ts";
import * as upsertTopic from "../operations/upsert-topic.ts";
import type { Verdict } from "../operations/verdict.ts";

const DECLARATIONS = [
  upsertDomain,
  upsertTopic,
  upsertClaim,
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

/** What each file of `protocol/operations` that declares an operation exports. */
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
