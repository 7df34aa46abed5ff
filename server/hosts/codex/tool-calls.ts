// What Codex and the user say to each other through a tool, with no `message` item.
import { fieldsOf, listOf, parseJson, textOf, type Fields } from "../common/fields.ts";
import { questionsAsProse } from "../common/questions.ts";

const NOTE_LABEL = /^user_note: ?/;

export function isQuestion({ name }: Fields): boolean {
  return name === "request_user_input";
}

export function proseOfCall(call: Fields): string[] {
  const input = (): Fields => fieldsOf(parseJson(textOf(call.arguments) ?? ""));
  if (isQuestion(call) || call.name === "request_user_input_async")
    return questionsAsProse(input().questions);
  return call.name === "send_message_to_user_async" ? [textOf(input().message)?.trim() ?? ""] : [];
}

/** What was picked and typed, a line for each. */
export function answersIn({ output }: Fields): string {
  const { answers } = fieldsOf(parseJson(textOf(output) ?? ""));
  return Object.values(fieldsOf(answers))
    .flatMap((each) => listOf(fieldsOf(each).answers))
    .flatMap((answer) => textOf(answer)?.replace(NOTE_LABEL, "") ?? [])
    .join("\n");
}
