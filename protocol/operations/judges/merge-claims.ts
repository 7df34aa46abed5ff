import * as z from "zod";
import { flatten } from "../../base/collections.ts";
import type { Operation } from "../../facts/session.ts";
import { idsIn, printId, printQuote, type LineDeclaration } from "../notes/notation.ts";
import { sentMerge } from "./fields.ts";
import type { TurnIntake } from "./turn-intake.ts";
import { accept, skip, skipMended, STATUS_MENDS, unknownClaim, type Verdict } from "./verdict.ts";

const op = z.literal("merge_claims");

export const sent = z.object({ op, ...sentMerge });

export const line: LineDeclaration<z.infer<typeof sent>> = {
  keywords: ["into"],
  takesId: true,
  forms: [["a into b", "merges two claims"]],
  read(clause) {
    const [targetId, ...more] = idsIn(clause);
    return more.length > 0
      ? "it takes one id after `into`"
      : [{ op: op.value, sourceId: clause.id, targetId, sourceQuote: clause.quote }];
  },
  print: ({ sourceId, targetId, sourceQuote }) => [
    `${printId(sourceId)} into ${printId(targetId)}${printQuote(sourceQuote)}`,
  ],
};

export function judge(merge: z.infer<typeof sent>, intake: TurnIntake): Verdict {
  const { ledger } = intake;
  const sourceId = ledger.names.claims.canonical(merge.sourceId);
  const targetId = ledger.names.claims.canonical(merge.targetId);
  if (!sourceId) return skip(unknownClaim(merge.sourceId));
  if (!targetId) return skip(unknownClaim(merge.targetId));
  if (sourceId === targetId) return accept();

  const hiddenId = [sourceId, targetId].find((id) => ledger.marks.isHidden(id));
  if (hiddenId) return skip({ code: "hidden", id: hiddenId });
  if (reversesMend(sourceId, targetId, intake, intake.hasUsersWord(merge.sourceQuote)))
    return skipMended();
  const clash = ledger.statuses.clash(sourceId, targetId);
  if (clash && !intake.isQuotedHere(clash.openId)) {
    return skip({ code: "would_close", id: clash.closedId, value: clash.openId });
  }
  const ids = [sourceId, targetId];
  if (changesOutcome(ids, intake) && !ids.some((id) => intake.isQuotedHere(id)))
    return skip({ code: "changes_outcome" });
  return accept({ op: merge.op, sourceId, targetId });
}

/** A merge would undo a split, and keeps one wording, type, topic and status: mostly the target's. */
function reversesMend(
  sourceId: string,
  targetId: string,
  intake: TurnIntake,
  hasUsersWord: boolean,
): boolean {
  const ofEither: Operation["op"][] = ["split_claim", ...STATUS_MENDS];
  const ofSource: Operation["op"][] = ["set_type", "set_wording", "move_claim"];
  const { claims } = intake.ledger;
  const target = claims.find(targetId);
  const mayTakeType = target?.text === undefined || target.lastQuotedTurn === 0;
  const ends = [sourceId, targetId].map((id) => claims.resolve(id));
  const splitsOffAnEnd = (mended: Operation): boolean =>
    mended.op === "detach_quote" &&
    mended.intoId !== undefined &&
    ends.includes(claims.resolve(mended.intoId));
  return (
    intake.isOutrankedBy(splitsOffAnEnd, hasUsersWord) ||
    intake.reversesMend([...ofEither, ...ofSource], sourceId, hasUsersWord) ||
    intake.reversesMend(ofEither, targetId, hasUsersWord) ||
    (mayTakeType && intake.reversesTypeMend(targetId, hasUsersWord))
  );
}

/** A merge keeps one type and one status, and an outcome rests on the option's and its question's. */
function changesOutcome(ids: string[], intake: TurnIntake): boolean {
  if (!ids.some((id) => intake.isUsersToSettle(id))) return false;
  const isOption = (id: string): boolean => intake.claim(id)?.type === "option";
  if (ids.some(isOption) && !ids.every(isOption)) return true;
  const changes = ids.flatMap((id) => intake.ledger.statuses.of(id) ?? []);
  const byIds = changes.flatMap((change) => flatten(change.byIds ?? []));
  return new Set(changes.map(({ status }) => status)).size > 1 && [...ids, ...byIds].some(isOption);
}
