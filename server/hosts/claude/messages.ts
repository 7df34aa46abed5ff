// The words in the content of one of Claude Code's lines.
import { fieldsOf, textOf, type Fields } from "../common/fields.ts";
import { questionsAsProse } from "../common/questions.ts";
import { isBlank } from "../common/transcript.ts";
import { typedWords, withoutContext } from "../common/typed-words.ts";
import { blocksOf, textsOf } from "./blocks.ts";

const STOPPED = /^\s*(?:\[Request interrupted by user|Operation stopped by hook:)/;
const HOST_TAG =
  /^\s*<(system-reminder|ide_opened_file|ide_selection|local-command-[a-z]+|bash-(?:input|stdout|stderr)|task-notification)[\s>]/;
const LOCAL_OUTPUT = /^\s*<(?:local-command|bash)-std(?:out|err)>/;
const COMMAND = /^\s*<command-(?:name|message|args)>/;
const COMMAND_NAME = /<command-name>\/?([^<]*)<\/command-name>/;
const COMMAND_ARGUMENTS = /<command-args>([^]*)<\/command-args>/;
const NO_CONTENT = "(no content)";

/** Blank if the person typed nothing. `isTyped` is whether the line says that a person sent it. */
export function userWords(content: unknown, isTyped = false): string {
  const texts = textsOf(content)
    .map(withoutContext)
    .filter((text) => !isInjected(text, isTyped));
  // Joined as the prompt hook joins them.
  return typedWords(texts.map(asTyped).filter(Boolean).join("\n")).words;
}

export function assistantProse(content: unknown): string[] {
  return blocksOf(content)
    .flatMap(shownIn)
    .map((text) => text.trim())
    .filter((text) => text !== NO_CONTENT);
}

/** Of the tools, only those that put a question or a plan to the user say anything. */
function shownIn({ type, text, name, input }: Fields): string[] {
  if (type === "text") return [textOf(text) ?? ""];
  if (name === "AskUserQuestion") return questionsAsProse(fieldsOf(input).questions);
  return name === "ExitPlanMode" ? [textOf(fieldsOf(input).plan) ?? ""] : [];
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
