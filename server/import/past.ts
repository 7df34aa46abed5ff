// The conversations that Codex and Claude Code have had in a workspace.
import { messageOf } from "../../protocol/base/errors.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { HOSTS } from "../hosts/hosts.ts";
import { deletedFile, taskFile } from "../store/side-files.ts";
import { taskKeyOf } from "../tasks/tie.ts";
import { sourceOf, type Conversation, type Listener } from "./found.ts";
import { SubagentRecord } from "./host-file.ts";
import { pastFiles, type PastFile } from "./past-files.ts";
import { conversationsIn } from "./read-file.ts";

export type PastConversation = Conversation & PastFile;

export const UNHEARD: Listener = { problem() {}, progress() {} };

/**
 * Newest first, with progress counted in files. Of a thread that has several rollouts, the last
 * one written stands for it.
 */
export async function* pastConversations(
  workspace: Workspace,
  listener = UNHEARD,
): AsyncGenerator<PastConversation> {
  const files = await pastFiles(workspace);
  const given = new Set<string>();
  let sources: Set<string | undefined> | undefined;
  const isImported = (conversation: Conversation): boolean =>
    (sources ??= sourcesIn(workspace)).has(sourceOf(conversation));
  for (const [index, file] of files.entries()) {
    listener.progress(index, files.length);
    const conversation = await conversationIn(file.path, listener);
    if (!conversation || given.has(conversation.transcript.id)) continue;
    given.add(conversation.transcript.id);
    // What the user deleted comes back only if they name its file.
    if (!hasLostItsCanvas(workspace, conversation) || isImported(conversation))
      yield { ...conversation, ...file };
  }
}

export async function reportCompressed(problem: Listener["problem"]): Promise<void> {
  for (const { transcripts } of HOSTS) {
    const [first, ...rest] = (await transcripts.listCompressed?.()) ?? [];
    if (first === undefined) continue;
    const others = rest.length > 0 ? `, like ${rest.length} more` : "";
    problem(
      `${first} is compressed and was not read${others}. If it may be this project's, unpack it with \`zstd -d\` and import again.`,
    );
  }
}

function sourcesIn(workspace: Workspace): Set<string | undefined> {
  return new Set(Array.from(workspace.sessions(), ({ source }) => source));
}

function hasLostItsCanvas(workspace: Workspace, conversation: Conversation): boolean {
  const ties = workspace.folders.flatMap(
    (folder) => taskFile(folder, taskKeyOf(conversation.transcript.id)).read() ?? [],
  );
  const hadOne = ties.length > 0 || deletedFile(workspace.folder, sourceOf(conversation)).read();
  return Boolean(hadOne) && !ties.some(({ sessionId }) => workspace.has(sessionId));
}

async function conversationIn(
  path: string,
  { problem }: Listener,
): Promise<Conversation | undefined> {
  try {
    for await (const conversation of conversationsIn(path, { ...UNHEARD, problem }))
      return conversation;
  } catch (error) {
    if (!(error instanceof SubagentRecord)) problem(messageOf(error));
  }
  return undefined;
}
