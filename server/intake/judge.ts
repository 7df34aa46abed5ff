import type { Operation } from "../../protocol/facts/session.ts";
import { nameOf, OPERATIONS, type Declaration } from "../../protocol/ledger/operations.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { TurnIntake } from "../../protocol/operations/turn-intake.ts";
import { skip, type Verdict } from "../../protocol/operations/verdict.ts";
import { clip } from "../../protocol/text.ts";
import { firstIssue } from "../../protocol/wire/errors.ts";
import { tidyFields } from "./tidy-fields.ts";

type Fields = Record<string, unknown>;

/**
 * Passes the good operations to `add`, and returns one warning for each bad one. Each is checked
 * alone, so a bad one costs nothing but itself.
 */
export function judgeOperations(
  sent: unknown[],
  intake: TurnIntake,
  add: (operation: Operation) => void,
): string[] {
  const limit = LIMITS.operationsPerCall;
  const listed = sent.slice(0, limit).map((each, index) => {
    const fields = tidyFields(each);
    const declaration = OPERATIONS.find((declared) => nameOf(declared) === fields.op);
    const phase = declaration?.definesName ? OPERATIONS.indexOf(declaration) : OPERATIONS.length;
    return { fields, declaration, index, phase };
  });
  const warnings: (string | undefined)[] = [];

  for (const { fields, declaration, index } of listed.sort((a, b) => a.phase - b.phase)) {
    const { operations, problems } = judge(fields, declaration, intake);
    operations.forEach(add);
    if (problems.length === 0) continue;
    const outcome = operations.length > 0 ? "" : " skipped";
    warnings[index] =
      `Operation ${index + 1} (${describe(fields, declaration)})${outcome}: ${problems.join("; ")}.`;
  }
  if (sent.length > limit) {
    warnings.push(
      `conceptOperations: the last ${sent.length - limit} skipped, past the limit of ${limit} a call; send them in another with this turnId.`,
    );
  }
  return warnings.filter((warning) => warning !== undefined);
}

function judge(fields: Fields, declaration: Declaration | undefined, intake: TurnIntake): Verdict {
  if (!declaration) return skip(`op must be one of ${OPERATIONS.map(nameOf).join(", ")}`);
  const parsed = declaration.sent.safeParse(fields);
  return parsed.success ? declaration.judge(parsed.data, intake) : skip(firstIssue(parsed.error));
}

/** Its name, and the ids that it cannot do without. */
function describe(fields: Fields, declaration: Declaration | undefined): string {
  const idFields = Object.entries(declaration?.sent.shape ?? {})
    .filter(([name, field]) => /^id$|Id$/.test(name) && !field.safeParse(undefined).success)
    .map(([name]) => name);
  const names = ["op", ...idFields].map((name) => fields[name]);
  return names.flatMap((name) => (typeof name === "string" ? clip(name, 60) : [])).join(" ") || "no op";
}
