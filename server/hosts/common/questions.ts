// The questions that an assistant puts through a tool, as they stand in its reply.
import { fieldsOf, listOf, textOf } from "./fields.ts";

/** Each question, with its options as a list. Both hosts give them this shape. */
export function questionsAsProse(questions: unknown): string[] {
  return listOf(questions).map((each) => {
    const { question, title, options } = fieldsOf(each);
    const list = listOf(options).map(optionLine).join("\n");
    return `${textOf(question) ?? textOf(title) ?? ""}\n\n${list}`.trim();
  });
}

function optionLine(option: unknown): string {
  const { label = option, description } = fieldsOf(option);
  return `- ${[label, description].filter(textOf).join(": ")}`;
}
