// The operations of one turn as they were sent, each with the words that name it in a warning.
import type { ZodObject } from "zod";
import { clip } from "../../../protocol/base/text.ts";
import { idFieldsOf } from "../../../protocol/facts/map-fields.ts";
import { declarationOf, type Declaration } from "../../../protocol/operations/declarations.ts";
import type { TurnIntake } from "../../../protocol/operations/judges/turn-intake.ts";
import type { Problem } from "../../../protocol/operations/judges/verdict.ts";
import type { Fields } from "../../../protocol/operations/notes/notation.ts";
import { formsOf, readLine, type Setting } from "../../../protocol/operations/read-line.ts";
import { warningOf, type Reader } from "../../../protocol/operations/warnings.ts";
import { tidyFields } from "./tidy-fields.ts";

/** What earns at most one warning: one object of `conceptOperations`, or one line of `notes`. */
export interface Sent {
  operations: Fields[];
  problems: Problem[];
  /** Whether a new wording may be an accident: an old id, taken for a free one. */
  mayCollide: boolean;
  warning: (problems: Problem[], failed: Declaration | undefined, isSkipped: boolean) => string;
}

export function sentObjects(objects: unknown[]): Sent[] {
  return objects.map(tidyFields).map((fields, index) => ({
    operations: [fields],
    problems: [],
    mayCollide: true,
    warning: (problems, _, isSkipped) =>
      `Operation ${index + 1} (${describe(fields)})${isSkipped ? " skipped" : ""}: ${worded(problems, "fields")}.`,
  }));
}

/** `heading` carries the last `#` line from one turn's lines to the next's. */
export function sentLines(
  lines: string[],
  intake: TurnIntake,
  heading: Pick<Setting, "topicId">,
  definedIds: Set<unknown>,
): Sent[] {
  const { claims, topics } = intake.ledger.names;
  const setting: Setting = Object.assign(heading, {
    isKnownId: (id: string) =>
      definedIds.has(id) || Boolean(claims.canonical(id) ?? topics.canonical(id)),
    wasSaid: (quote: string, isProposed: boolean) =>
      Boolean(isProposed ? intake.findInReplies(quote) : intake.find(quote)),
  });
  return lines.map((line) => {
    const { operations, problem } = readLine(line, setting);
    for (const { id } of operations) definedIds.add(id);
    return {
      operations,
      problems: problem ? [{ code: "malformed", value: problem }] : [],
      mayCollide: operations.some(({ op, type }) => op === "upsert_claim" && type !== undefined),
      warning: (problems, failed, isSkipped) => {
        const said = worded(problems, "notes");
        return `\`${clip(line, 120)}\`${isSkipped ? " skipped" : ""}: ${said}.${failed ? ` ${formsOf(failed.line)}.` : ""}`;
      },
    };
  });
}

/** Its name, and the ids that it cannot do without. */
function describe(fields: Fields): string {
  const declaration = declarationOf(fields);
  const isNeeded = (name: string): boolean =>
    (declaration?.sent as ZodObject | undefined)?.shape[name]?.safeParse(undefined).success ===
    false;
  const names = ["op", ...idFieldsOf(fields.op).filter(isNeeded)].map((name) => fields[name]);
  return (
    names.flatMap((name) => (typeof name === "string" ? clip(name, 60) : [])).join(" ") || "no op"
  );
}

function worded(problems: Problem[], reader: Reader): string {
  return [...new Set(problems.map((problem) => warningOf(problem, reader)))].join("; ");
}
