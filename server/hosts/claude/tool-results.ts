// What a person said through a tool's dialog: an answer, or a reason for refusing.
import { fieldsOf, textOf, type Fields } from "../common/fields.ts";
import { blocksOf, textsOf } from "./blocks.ts";

const REFUSAL = /^[^\n]*?the user said:\s/;
const HINT_FOR_MODEL = /(?:\r?\n){1,2}Note: The user's next message may contain a correction[^]*$/;
/** The host's own text, which lists the questions and any answers so far. */
const CLARIFICATION = /^\s*The user wants to clarify these questions\./;
const LISTED_ANSWER = /^[ \t]*Answer: (.*)$/gm;

export function dialogWords(line: Fields): string[] {
  const results = blocksOf(fieldsOf(line.message).content).filter(
    ({ type }) => type === "tool_result",
  );
  if (results.length === 0) return [];
  const reasons = textOf(line.userFeedback) ?? results.flatMap(reasonForRefusal);
  return [...answersIn(fieldsOf(line.toolUseResult)), ...[reasons].flat().flatMap(typedPartOf)];
}

function answersIn({ questions, answers, annotations, response, afkTimeoutMs }: Fields): string[] {
  // After a timeout the host answers, and not a person.
  if (!Array.isArray(questions) || typeof afkTimeoutMs === "number") return [];
  const [given, remarks] = [fieldsOf(answers), fieldsOf(annotations)];
  const said = Object.keys({ ...given, ...remarks }).flatMap((question) => {
    const { notes, unanswered } = fieldsOf(remarks[question]);
    return [unanswered ? [] : given[question], notes].flat();
  });
  return [...said, response].flatMap((words) => textOf(words) ?? []);
}

function reasonForRefusal({ is_error: isError, content }: Fields): string[] {
  const result = (isError === true && textsOf(content)[0]) || "";
  const notice = REFUSAL.exec(result)?.[0];
  return notice ? [result.slice(notice.length)] : [];
}

function typedPartOf(reason: string): string[] {
  return CLARIFICATION.test(reason)
    ? Array.from(reason.matchAll(LISTED_ANSWER), ([, answer = ""]) => answer)
    : [reason.replace(HINT_FOR_MODEL, "")];
}
