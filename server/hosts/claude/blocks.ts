// A line's content is a string or a list of blocks.
import { fieldsOf, listOf, textOf, type Fields } from "../common/fields.ts";

export function blocksOf(content: unknown): Fields[] {
  return typeof content === "string"
    ? [{ type: "text", text: content }]
    : listOf(content).map(fieldsOf);
}

export function textsOf(content: unknown): string[] {
  return blocksOf(content).flatMap(({ type, text }) => (type === "text" && textOf(text)) || []);
}
