import { firstIssue } from "../../../protocol/base/errors.ts";
import { shareAnAnchor } from "../../../protocol/facts/anchors.ts";
import { idFieldsOf } from "../../../protocol/facts/map-fields.ts";
import type { Operation } from "../../../protocol/facts/session.ts";
import {
  declarationOf,
  nameOf,
  OPERATIONS,
  type Declaration,
} from "../../../protocol/operations/declarations.ts";
import { judgeReferral, type Referent } from "../../../protocol/operations/judges/refer.ts";
import type { TurnIntake } from "../../../protocol/operations/judges/turn-intake.ts";
import { accept, skip, type Verdict } from "../../../protocol/operations/judges/verdict.ts";
import type { Fields } from "../../../protocol/operations/notes/notation.ts";
import type { RefFinder } from "./refs.ts";
import type { Sent } from "./sent.ts";

/**
 * Passes the good operations to `add`, and returns one warning for each bad one. Each is checked
 * alone, so a bad one costs nothing but itself.
 */
export function judgeOperations(
  sent: Sent[],
  intake: TurnIntake,
  add: (operation: Operation, from: Sent) => void,
  findRef: RefFinder = () => undefined,
): string[] {
  const results = sent.map((from) => ({
    from,
    problems: [...from.problems],
    applied: 0,
    isRefused: false,
    failed: undefined as Declaration | undefined,
  }));
  const listIds = sent
    .flatMap(({ operations }) => operations)
    .flatMap(({ op, questionId }) => (op === "take_list" ? `${String(questionId)}.` : []));
  const isItem = (id: unknown): boolean => listIds.some((start) => String(id).startsWith(start));
  const steps = results.flatMap((result) => {
    const [own, ...others] = result.from.operations;
    const rewords = Boolean(
      own?.text && others[0] && intake.ledger.names.claims.canonical(String(own.id)),
    );
    return result.from.operations.map((fields) => {
      const isGuarded = rewords && fields === own;
      const phase = phaseOf(fields, intake, isGuarded || isItem(fields.id));
      return { result, fields, phase, guards: isGuarded ? others : [] };
    });
  });
  for (const { result, fields, guards } of steps.sort((a, b) => a.phase - b.phase)) {
    // A line whose link or status is refused must not reword the claim that it starts with.
    const refusal = guards
      .map((each) => judge({ ...each, sourceQuote: fields.sourceQuote }, intake, findRef))
      .find(({ operations, problems }) => operations.length === 0 && problems.length > 0);
    result.problems.push(...(refusal?.problems ?? []));
    if ((result.isRefused ||= refusal !== undefined)) continue;
    const { operations, problems, listed = [] } = judge(fields, intake, findRef);
    intake.listed.push(...listed);
    for (const operation of operations) add(operation, result.from);
    result.applied += operations.length;
    result.problems.push(...problems);
    if (problems.some(({ code }) => code === "malformed")) result.failed ??= declarationOf(fields);
  }
  return results
    .filter(({ problems }) => problems.length > 0)
    .map(({ from, problems, failed, applied }) => from.warning(problems, failed, applied === 0));
}

/** Whatever their order in the call, names are defined before they are used. */
function phaseOf(fields: Fields, { ledger }: TurnIntake, waits: boolean): number {
  const declaration = declarationOf(fields);
  if (!declaration?.definesName) return OPERATIONS.length;
  const hasName = fields.text ?? fields.title ?? fields.quoteIsWording;
  const isNew = fields.op === "upsert_claim" && !ledger.names.claims.canonical(String(fields.id));
  return waits || (isNew && !hasName) ? OPERATIONS.length - 0.5 : OPERATIONS.indexOf(declaration);
}

function judge(sent: Fields, intake: TurnIntake, findRef: RefFinder): Verdict {
  const declaration = declarationOf(sent);
  if (!declaration)
    return skip({
      code: "malformed",
      value: `op must be one of ${OPERATIONS.map(nameOf).join(", ")}`,
    });
  const fields = { ...sent };
  for (const name of idFieldsOf(fields.op)) {
    const id = fields[name];
    const isLocal = typeof id !== "string" || intake.ledger.names.claims.canonical(id);
    const found = isLocal ? undefined : findRef(id);
    if (!found) continue;
    if ("code" in found) return skip(found);
    if ("ownId" in found) fields[name] = found.ownId;
    else if (name === "fromId" && fields.type === "supersedes")
      return judgeReturn(fields, found, intake, findRef);
    else return judgeReferral(fields, found, intake);
  }
  const parsed = declaration.sent.safeParse(fields);
  return parsed.success
    ? declaration.judge(parsed.data, intake)
    : skip({ code: "malformed", value: firstIssue(parsed.error) });
}

/**
 * A return to another canvas's claim sets two statuses, which hold even if that canvas goes. One of
 * them names the other's claim, so that the one which falls has its successor.
 */
function judgeReturn(
  { fromId, toId, sourceQuote }: Fields,
  { anchors: heir }: Referent,
  intake: TurnIntake,
  findRef: RefFinder,
): Verdict {
  const verdicts = [
    { claimId: fromId, status: "active" },
    { claimId: toId, status: "retracted" },
  ].map((change) => judge({ op: "set_status", ...change, sourceQuote }, intake, findRef));
  const refusal = verdicts.find(({ problems }) => problems.length > 0);
  const [active, fall] = verdicts.flatMap(({ operations }) => operations);
  if (refusal || active?.op !== "refer") return refusal ?? accept();
  const back = { ...active, isChosen: true } as const;
  if (fall?.op === "set_status") return accept({ ...back, replacedId: fall.claimId }, fall);
  return fall?.op === "refer" && !shareAnAnchor(fall.anchors, heir)
    ? accept(back, { ...fall, heir })
    : skip({ code: "same_ends" });
}
