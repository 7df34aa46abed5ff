// Gives the conversations of all the files and folders that the user names, in that order.
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../../protocol/base/errors.ts";
import { isFolder } from "../base/files.ts";
import { inPartOrder, isConversationsFile } from "./export-parts.ts";
import { otherKind, type Conversation, type Listener } from "./found.ts";
import { conversationsIn } from "./read-file.ts";

interface ConversationAt extends Conversation {
  /** The file or folder, as the user named it. */
  path: string;
}

export function conversationsAt(
  paths: string[],
  listener: Listener,
): AsyncGenerator<ConversationAt> {
  return readEach(paths, listener, async function* (path) {
    const files = isFolder(path) ? await partsIn(path) : [path];
    for await (const each of readEach(files, listener, (file) => conversationsIn(file, listener)))
      yield { ...each, path };
  });
}

/** One of several that cannot be read is reported, so that it does not cost the user the rest. */
async function* readEach<Found>(
  paths: string[],
  listener: Listener,
  read: (path: string) => AsyncIterable<Found>,
): AsyncGenerator<Found> {
  for (const path of paths)
    try {
      yield* read(path);
    } catch (error) {
      if (paths.length === 1) throw error;
      listener.problem(messageOf(error));
    }
}

async function partsIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).filter(isConversationsFile).sort(inPartOrder);
  if (names.length === 0) throw otherKind(folder, "is a folder with no conversations.json");
  return names.map((name) => join(folder, name));
}
