import { CanvasError, parseOrRefuse } from "../base/errors.ts";
import type { Operation } from "../facts/session.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { nameOf, OPERATIONS } from "./declarations.ts";
import { TurnIntake } from "./judges/turn-intake.ts";
import type { Problem } from "./judges/verdict.ts";
import type { Fields } from "./notes/notation.ts";
import { causeAndFix } from "./warnings.ts";

export class MendRefusal extends CanvasError {
  constructor(readonly problem: Problem) {
    super("bad_request", `Not mended: ${causeAndFix(problem, "user")[0]}.`);
  }
}

/** The user's operation meets the same judge as the model's, and needs no quote. Throws if it is refused. */
export function judgeMend(fields: Fields, ledger: Ledger): Operation {
  const mendable = OPERATIONS.filter(({ definesName }) => !definesName);
  const declaration = mendable.find((each) => nameOf(each) === fields.op);
  if (!declaration)
    throw new CanvasError("bad_request", `op must be one of ${mendable.map(nameOf).join(", ")}.`);
  const sent = parseOrRefuse(declaration.sent, {
    ...fields,
    sourceQuote: undefined,
    replyQuote: undefined,
  });
  const last = ledger.turns.at(-1);
  if (!last) throw new CanvasError("bad_request", "This canvas has nothing to mend yet.");

  const {
    operations: [operation],
    problems,
  } = declaration.judge(sent, new TurnIntake(ledger, last.id, { isUser: true }));
  if (operation && problems.length === 0) return operation;
  throw new MendRefusal(problems[0] ?? { code: "no_change" });
}
