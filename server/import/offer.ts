// The past conversations that have no canvas yet: what the project's page offers, and brings in.
import { compare } from "../../protocol/base/text.ts";
import type { PastChat, PastChatImport } from "../../protocol/wire/past-chats.ts";
import type { Workspace } from "../canvas/workspace.ts";
import type { Listener } from "./found.ts";
import { Importer } from "./importer.ts";
import { pastConversations, reportCompressed, UNHEARD, type PastConversation } from "./past.ts";

export async function offeredChats(workspace: Workspace): Promise<PastChat[]> {
  const chats: PastChat[] = [];
  for await (const { chat } of offered(workspace, new Importer(workspace), UNHEARD))
    chats.push(chat);
  return chats.sort((one, other) => compare(other.at, one.at));
}

export async function importOffered(
  workspace: Workspace,
  progress: Listener["progress"],
): Promise<PastChatImport> {
  const importer = new Importer(workspace);
  const problems: string[] = [];
  const problem = (message: string): void => void problems.push(message);
  const imported = await importer.addEach(
    offered(workspace, importer, { problem, progress }),
    ({ chat }, cause) => problem(`"${chat.title}" was skipped: ${cause}`),
  );
  await reportCompressed(problem);
  return { imported: imported.length, problems };
}

async function* offered(
  workspace: Workspace,
  importer: Importer,
  listener: Listener,
): AsyncGenerator<PastConversation & { chat: PastChat }> {
  for await (const conversation of pastConversations(workspace, listener)) {
    const canvas = await importer.preview(conversation);
    if (!canvas) continue;
    const { format, at } = conversation;
    yield { ...conversation, chat: { format, ...canvas, at: canvas.at ?? at } };
  }
}
