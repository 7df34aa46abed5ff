// Reads an export as the zip that people are sent, without unpacking it to disk.
import { openPromise, type Entry, type ZipFile } from "yauzl";
import { messageOf } from "../../protocol/base/errors.ts";
import { LIMITS } from "../../protocol/base/limits.ts";
import { exportedConversations } from "./export-json.ts";
import { inPartOrder, isConversationsFile, isInnerZip, listOfZips } from "./export-parts.ts";
import { megabytes, otherKind, type Conversation, type Listener } from "./found.ts";

export async function* zippedConversations(
  path: string,
  listener: Listener,
): AsyncGenerator<Conversation> {
  const refuse = (error: unknown): never => {
    throw new Error(
      `${path} is a damaged or cut-off zip (${messageOf(error)}). Download it again.`,
    );
  };
  const zip = await openPromise(path, { autoClose: false }).catch(refuse);
  try {
    const { entries, innerZips } = await contentsOf(zip).catch(refuse);
    // A zip is read from its end, so an inner one would have to be unpacked to disk first.
    if (entries.length === 0 && innerZips.length > 0)
      throw new Error(`${path} is a zip of zips. Unpack it, and import ${listOfZips(innerZips)}.`);
    if (entries.length === 0) throw otherKind(path, "is a zip with no conversations.json");
    if (entries.some((entry) => entry.isEncrypted()))
      throw new Error(`${path} has a password. Unpack it, and import its conversations.json.`);
    // An entry's stream fails as soon as it passes the size that it declares.
    const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    if (size > LIMITS.importBytes)
      throw new Error(
        `${path} unpacks to ${megabytes(size)}, over the limit of ${megabytes(LIMITS.importBytes)}.`,
      );
    let bytesRead = 0;
    for (const entry of entries) {
      const name = `${path} (${entry.fileName})`;
      const chunks = async function* (): AsyncGenerator<Buffer> {
        for await (const chunk of await zip.openReadStreamPromise(entry)) {
          listener.progress((bytesRead += (chunk as Buffer).length), size);
          yield chunk as Buffer;
        }
      };
      try {
        yield* exportedConversations(name, chunks(), listener);
      } catch (error) {
        listener.problem(`${name} could not be read to its end: ${messageOf(error)}`);
      }
    }
  } finally {
    zip.close();
  }
}

async function contentsOf(zip: ZipFile): Promise<{ entries: Entry[]; innerZips: string[] }> {
  const entries: Entry[] = [];
  const innerZips: string[] = [];
  for await (const entry of zip.eachEntry())
    if (isConversationsFile(entry.fileName)) entries.push(entry);
    else if (isInnerZip(entry.fileName)) innerZips.push(entry.fileName);
  entries.sort((one, other) => inPartOrder(one.fileName, other.fileName));
  return { entries, innerZips };
}
