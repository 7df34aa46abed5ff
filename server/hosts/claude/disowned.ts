// Prompts that reach the prompt hook like any other, and that only the transcript shows for what they are.
import { fieldsOf, isoTimeOf, textOf, type Fields } from "../common/fields.ts";
import type { Disowned } from "../common/transcript.ts";
import { textsOf } from "./blocks.ts";

const BLOCKED = /^UserPromptSubmit operation blocked by hook:[^]*?\nOriginal prompt: /;

export function disownedIn(line: Fields): Disowned[] {
  if (line.type === "system") return blockedIn(line);
  const hostTurnId = textOf(line.promptId);
  // Such as a scheduled prompt, which the model wrote.
  const isHosts = line.type === "user" && line.promptSource === "system";
  return isHosts && hostTurnId
    ? [{ hostTurnId, text: textsOf(fieldsOf(line.message).content).join("\n") }]
    : [];
}

function blockedIn({ content, timestamp }: Fields): Disowned[] {
  const [notice, at] = [textOf(content) ?? "", isoTimeOf(timestamp)];
  const heading = BLOCKED.exec(notice)?.[0];
  return heading && at ? [{ text: notice.slice(heading.length), at }] : [];
}
