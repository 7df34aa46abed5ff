// Tells what a person typed from what a client or host put around it.
import { fieldsOf, listOf, parseJson, textOf } from "./fields.ts";

const PREAMBLE_START =
  /^\s*(?:<in-app-browser-context[\s>]|# (?:Files (?:mentioned|pasted) by the user|Context from my IDE setup):)/;
const PREAMBLE_END = /^## My request(?: for Codex)?:[ \t]*(?:\r?\n)*/gm;
// Claude Code may add a line that says where the task's output is.
const NOTIFICATION =
  /^\s*<(task-notification|subagent_notification|turn_aborted|hook_prompt)[\s>][^]*<\/\1>(?:\s*(?:Read the output file|Full transcript available)[^\n]*)?$/;
const QUESTION_REPLY = /^\s*<(send_user_message_question_reply)>([^]*)<\/\1>$/;
const PASTE_TAG =
  /<pasted_content id="([^"\n]*)">(?:\r?\n)?|(?:\r?\n)?<\/pasted_content id="([^"\n]*)">/g;

/** `words` are blank if the host wrote it all. `wrapper` is the preamble, if one was removed. */
export function typedWords(message: string): { words: string; wrapper?: string } {
  const end = PREAMBLE_START.test(message) && [...message.matchAll(PREAMBLE_END)].at(-1);
  if (!end) return { words: wordsOf(message) };
  const wordsStart = end.index + end[0].length;
  return { words: wordsOf(message.slice(wordsStart)), wrapper: message.slice(0, wordsStart) };
}

function wordsOf(request: string): string {
  if (NOTIFICATION.test(request.trimEnd())) return "";
  return answersIn(request) ?? withoutPasteTags(request);
}

function answersIn(request: string): string | undefined {
  const json = QUESTION_REPLY.exec(request.trimEnd())?.[2];
  const replies = json && parseJson(json);
  if (!Array.isArray(replies)) return undefined;
  return listOf(replies)
    .flatMap((reply) => fieldsOf(reply).answer)
    .filter(textOf)
    .join("\n\n");
}

/** Only a pair of tags with one id is the client's; a tag inside a paste was pasted. */
function withoutPasteTags(request: string): string {
  const tags = [...request.matchAll(PASTE_TAG)];
  const lastClosings = new Map(tags.map((tag) => [tag[2], tag.index]));
  let words = "";
  let position = 0;
  let openId: string | undefined;
  for (const { 0: tag, 1: opened, 2: closed, index } of tags) {
    const isClients =
      openId === undefined
        ? opened !== undefined && (lastClosings.get(opened) ?? -1) > index
        : closed === openId;
    if (!isClients) continue;
    words += request.slice(position, index);
    position = index + tag.length;
    openId = opened;
  }
  return words + request.slice(position);
}
