// The words in the content of one of Claude Code's lines.
import { fieldsOf, listOf, textOf, type Fields } from "../common/fields.ts";
import { isBlank } from "../common/transcript.ts";
import { typedWords } from "../common/typed-words.ts";

const STOPPED = /^\s*(?:\[Request interrupted by user|Operation stopped by hook:)/;
const HOST_TAG =
  /^\s*<(system-reminder|ide_opened_file|ide_selection|local-command-[a-z]+|bash-(?:input|stdout|stderr)|task-notification)[\s>]/;
const LOCAL_OUTPUT = /^\s*<(?:local-command|bash)-std(?:out|err)>/;
const COMMAND = /^\s*<command-(?:name|message|args)>/;
const COMMAND_NAME = /<command-name>\/?([^<]*)<\/command-name>/;
const COMMAND_ARGUMENTS = /<command-args>([^]*)<\/command-args>/;
const REFUSAL = /^[^\n]*?the user said:\s/;
const NO_CONTENT = "(no content)";

export function blocksOf(content: unknown): Fields[] {
  return typeof content === "string"
    ? [{ type: "text", text: content }]
    : listOf(content).map(fieldsOf);
}

function textsOf(content: unknown): string[] {
  return blocksOf(content).flatMap(({ type, text }) => (type === "text" && textOf(text)) || []);
}

/** Blank if the person typed nothing. `isTyped` is whether the line says that a person sent it. */
export function userWords(content: unknown, isTyped = false): string {
  const reasons = blocksOf(content).flatMap((block) => reasonForRefusal(block) ?? []);
  const texts = textsOf(content).filter((text) => !isInjected(text, isTyped));
  // Joined as the prompt hook joins them.
  const message = [...reasons, ...texts.map(asTyped)].filter((text) => text !== "").join("\n");
  return typedWords(message).words;
}

export function assistantProse(content: unknown): string[] {
  return textsOf(content)
    .map((text) => text.trim())
    .filter((text) => text !== NO_CONTENT);
}

/** Whether no reply will follow: the turn was stopped, or was a command that the host ran. */
export function endsTurn(content: unknown): boolean {
  return textsOf(content).some((text) => STOPPED.test(text) || LOCAL_OUTPUT.test(text));
}

function isInjected(text: string, isTyped: boolean): boolean {
  const tag = HOST_TAG.exec(text)?.[1];
  // A person may begin a sentence with a tag's name; the host would also close it.
  return tag ? !isTyped || text.includes(`</${tag}>`) : STOPPED.test(text);
}

/** A command is stored as tags. Without arguments it has no words. */
function asTyped(text: string): string {
  const name = COMMAND.test(text) && COMMAND_NAME.exec(text)?.[1];
  if (!name) return text;
  const words = COMMAND_ARGUMENTS.exec(text)?.[1] ?? "";
  return isBlank(words) ? "" : `/${name} ${words}`;
}

function reasonForRefusal(block: Fields): string | undefined {
  if (block.type !== "tool_result" || block.is_error !== true) return undefined;
  const result = textsOf(block.content)[0] ?? "";
  const notice = REFUSAL.exec(result)?.[0];
  return notice && result.slice(notice.length);
}
