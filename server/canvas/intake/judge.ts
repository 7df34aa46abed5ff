import { firstIssue } from "../../../protocol/base/errors.ts";
import type { Operation } from "../../../protocol/facts/session.ts";
import { nameOf, OPERATIONS, type Declaration } from "../../../protocol/operations/declarations.ts";
import type { TurnIntake } from "../../../protocol/operations/judges/turn-intake.ts";
import { skip, type Verdict } from "../../../protocol/operations/judges/verdict.ts";
import type { Fields } from "../../../protocol/operations/notes/notation.ts";
import { declarationOf, type Sent } from "./sent.ts";

/**
 * Passes the good operations to `add`, and returns one warning for each bad one. Each is checked
 * alone, so a bad one costs nothing but itself.
 */
export function judgeOperations(
  sent: Sent[],
  intake: TurnIntake,
  add: (operation: Operation, from: Sent) => void,
): string[] {
  const results = sent.map((from) => ({
    from,
    problems: [...from.problems],
    applied: 0,
    failed: undefined as Declaration | undefined,
  }));
  const listed = results.flatMap((result) =>
    result.from.operations.map((fields) => {
      const declaration = declarationOf(fields);
      return { result, fields, declaration, phase: phaseOf(fields, declaration, intake) };
    }),
  );
  for (const { result, fields, declaration } of listed.sort((a, b) => a.phase - b.phase)) {
    const { operations, problems } = judge(fields, declaration, intake);
    for (const operation of operations) add(operation, result.from);
    result.applied += operations.length;
    result.problems.push(...problems);
    if (problems.length > 0) result.failed ??= declaration;
  }
  return results
    .filter(({ problems }) => problems.length > 0)
    .map(({ from, problems, failed, applied }) => from.warning(problems, failed, applied === 0));
}

/** Whatever their order in the call, names are defined before they are used. */
function phaseOf(
  fields: Fields,
  declaration: Declaration | undefined,
  { ledger }: TurnIntake,
): number {
  if (!declaration?.definesName) return OPERATIONS.length;
  const hasName = fields.text ?? fields.title ?? fields.quoteIsWording;
  const awaitsName = !hasName && !ledger.names.claims.canonical(String(fields.id));
  return OPERATIONS.indexOf(declaration) + (awaitsName ? 0.5 : 0);
}

function judge(fields: Fields, declaration: Declaration | undefined, intake: TurnIntake): Verdict {
  if (!declaration)
    return skip({
      code: "malformed",
      value: `op must be one of ${OPERATIONS.map(nameOf).join(", ")}`,
    });
  const parsed = declaration.sent.safeParse(fields);
  return parsed.success
    ? declaration.judge(parsed.data, intake)
    : skip({ code: "malformed", value: firstIssue(parsed.error) });
}
