import { nameOf, OPERATIONS } from "../ledger/operations.ts";
import { printId, type Fields } from "./notation.ts";

/** Operations as they are sent, written as notes. A claim's topic becomes a `#` line where it changes. */
export function printNotes(operations: Fields[]): string {
  const lines: string[] = [];
  let topicId: unknown;
  for (const operation of operations) {
    const { op, id, underTopicId = operation.primaryTopicId } = operation;
    if (op === "upsert_claim" && typeof underTopicId === "string" && underTopicId !== topicId)
      lines.push(`# ${printId((topicId = underTopicId))}`);
    if (op === "upsert_topic") topicId = id;
    const declaration = OPERATIONS.find((each) => nameOf(each) === op);
    lines.push(...(declaration?.line.print(operation as never) ?? []));
  }
  return lines.join("\n");
}

/** Every form of line, with its meaning. */
export function notesHelp(): [form: string, meaning: string][] {
  return [
    ...OPERATIONS.flatMap(({ line }) => line.forms),
    ["@t7 picked", "the lines below are for earlier turn t7 (or candidate, ignored)"],
  ];
}
