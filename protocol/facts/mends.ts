// A mend is one operation by the user. Undoing it is a fact too, so both appear in the past.
import { CanvasError } from "../base/errors.ts";
import { withChoice, type Edit } from "./choices.ts";
import type { Mend, Operation, Session } from "./session.ts";

/** Those not undone, oldest first. */
export function mendsOf({ choices }: Session): Mend[] {
  const mends = new Map<string, Mend>();
  for (const choice of choices) {
    if (choice.kind === "mend") mends.set(choice.id, choice);
    if (choice.kind === "undo") mends.delete(choice.mendId);
  }
  return [...mends.values()];
}

/** `operation` has been judged. */
export function addMend(operation: Operation, id?: string): Edit {
  return (session, stamp) =>
    withChoice(session, {
      ...stamp,
      kind: "mend",
      id: id ?? mendIdAt(stamp.revision),
      after: session.turns.at(-1)?.id ?? "",
      operation,
    });
}

export function mendIdAt(revision: number): string {
  return `m${revision}`;
}

export function undoMend(mendId: string): Edit {
  return (session, stamp) => {
    if (mendsOf(session).some(({ id }) => id === mendId))
      return withChoice(session, { ...stamp, kind: "undo", mendId });
    if (session.choices.some((choice) => choice.kind === "undo" && choice.mendId === mendId))
      return session;
    throw new CanvasError("not_found", `This canvas has no mend "${mendId}".`);
  };
}
