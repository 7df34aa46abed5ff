// Reads the `conversations.json` of a ChatGPT or Claude.ai export, one conversation at a time.
import { messageOf } from "../../protocol/base/errors.ts";
import { clip, oneLine } from "../../protocol/base/text.ts";
import { isChatGptConversation, readChatGptConversation } from "../hosts/chatgpt/conversation.ts";
import {
  isClaudeAiConversation,
  readClaudeAiConversation,
} from "../hosts/claude-ai/conversation.ts";
import { fieldsOf, listOf, textOf, type Fields } from "../hosts/common/fields.ts";
import { listOfZips } from "./export-parts.ts";
import { otherKind, type Conversation, type Listener } from "./found.ts";
import { jsonObjects } from "./json-objects.ts";

const READERS = [
  { format: "claude-ai", accepts: isClaudeAiConversation, read: readClaudeAiConversation },
  { format: "chatgpt", accepts: isChatGptConversation, read: readChatGptConversation },
] as const;
/** A file that starts with this many other things is not read to its end. */
const MOST_STRANGERS = 100;

export async function* exportedConversations(
  name: string,
  chunks: AsyncIterable<Buffer>,
  listener: Listener,
): AsyncGenerator<Conversation> {
  let [place, isExport, isInRemains] = [0, false, false];
  // Nothing is called a damaged conversation until the file is known to be an export.
  const problems: string[] = [];
  for await (const { fields, damage, isCutOff } of jsonObjects(chunks)) {
    const reader = READERS.find(({ accepts }) => accepts(fields));
    if (place === 0 && !reader) refuseIndex(name, fields);
    const title = textOf(fields.title) ?? textOf(fields.name);
    if (isInRemains && !reader && !isCutOff && !(damage && title)) continue;
    isInRemains = damage !== undefined;
    isExport ||= reader !== undefined;
    place += 1;
    const label = title ? `"${clip(oneLine(title), 80)}"` : (idOf(fields) ?? `Entry ${place}`);
    const skip = (cause: string): number =>
      problems.push(`${label} in ${name} was skipped: ${cause}.`);
    let conversation: Conversation | undefined;
    if (isCutOff && Object.keys(fields).length === 0)
      problems.push(`${name} is cut off. The conversations before the cut were read.`);
    else if (isCutOff) skip("the file is cut off there");
    else if (damage || !reader) skip(damage ?? "it is not a conversation");
    else
      try {
        conversation = { format: reader.format, transcript: reader.read(fields) };
      } catch (error) {
        skip(messageOf(error));
      }
    if (conversation?.transcript.missingUntil)
      problems.push(`${label} in ${name} lacks a message, so only those after it were read.`);
    if (isExport) for (const problem of problems.splice(0)) listener.problem(problem);
    else if (isCutOff) throw otherKind(name, "is cut off before any conversation");
    else if (place > MOST_STRANGERS) break;
    if (conversation) yield conversation;
  }
  if (place > 0 && !isExport) throw otherKind(name);
}

/** Claude.ai may send a list of links in place of the export. The links are private, so are not shown. */
function refuseIndex(name: string, { data_files: files }: Fields): void {
  const links = listOf(files)
    .map(fieldsOf)
    .filter((file) => textOf(file.export_url));
  if (links.length === 0) return;
  const zips = listOfZips(links.flatMap(({ filename }) => textOf(filename) ?? []));
  throw new Error(
    `${name} is only the index of a Claude.ai export. Download the zips that it lists, each from its export_url, and import ${zips || "them"}.`,
  );
}

function idOf(fields: Fields): string | undefined {
  const id = textOf(fields.conversation_id) ?? textOf(fields.uuid) ?? textOf(fields.id);
  return id && clip(id, 80);
}
