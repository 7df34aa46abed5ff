// The words in one of Codex's `message` items.
import { fieldsOf, listOf, textOf, type Fields } from "../common/fields.ts";
import { withoutMarkup } from "../common/markup.ts";
import { typedWords } from "../common/typed-words.ts";

const INJECTED =
  /^\s*(?:# AGENTS\.md instructions|<\/?(?:environment_context|user_instructions|recommended_plugins|turn_aborted|subagent_notification|user_action|image|skill|user_shell_command|hook_prompt)[\s>])/;
const IMAGE_LABEL = /^<\/?image(?: [^\n]*)?>$/;
/** Lines like `::git-commit{cwd="…"}`, which Desktop obeys; the tags around a plan; sources in its memory. */
const MARKUP =
  /^[ \t]*(?:::[a-z][\w-]*\{.*\}|<\/?proposed_plan>)[ \t]*(?:\r?\n|$)|^<proposed_plan>|<\/proposed_plan>$|<oai-mem-citation>(?:(?!<oai-mem-citation>)[^])*?<\/oai-mem-citation>/gm;

/** Blank for a message with no words, such as an image; undefined for one that the host wrote. */
export function userWords(message: Fields): string | undefined {
  const kinds = listOf(labelsOf(message).content_item_kinds);
  const parts = partsOf(message).filter((part, index) => isUsers(part, kinds[index]));
  if (parts.length === 0) return undefined;
  // Joined as the prompt hook joins them.
  return typedWords(parts.map(({ text }) => textOf(text) ?? "").join("")).words;
}

export function assistantProse(message: Fields): string[] {
  return partsOf(message).map(({ text }) => proseOf(textOf(text) ?? "").trim());
}

export function labelsOf(message: Fields): Fields {
  return fieldsOf(message.internal_chat_message_metadata_passthrough);
}

export function proseOf(reply: string): string {
  const prose = withoutMarkup(reply, MARKUP);
  return prose === reply ? reply : prose.trim();
}

function partsOf({ content }: Fields): Fields[] {
  return typeof content === "string" ? [{ text: content }] : listOf(content).map(fieldsOf);
}

/** Where Codex says what kind of part it is, that decides: a person may type any tag. */
function isUsers(part: Fields, kind: unknown): boolean {
  const text = textOf(part.text) ?? "";
  if (kind === "user.text") return !IMAGE_LABEL.test(text);
  const isHosts = typeof kind === "string" && kind !== "unknown" && !kind.startsWith("user.");
  return !isHosts && !INJECTED.test(text);
}
