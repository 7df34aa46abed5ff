// Which files of an export hold its conversations, in a zip or unpacked.
import { clip } from "../../protocol/base/text.ts";

/** Not `shared_conversations.json`, nor the `._conversations.json` that macOS adds. */
const CONVERSATIONS = /(?:^|\/)conversations(?:[-_]\d+)?\.json$/i;
const LITTER = /(?:^|\/)__MACOSX\//;
const ZIP = /\.zip$/i;
const NAMED_FOR_CONVERSATIONS = /conversations[^/]*$/i;
const MOST_NAMED = 10;
const LONGEST_NAME = 200;

export function isConversationsFile(name: string): boolean {
  return CONVERSATIONS.test(name) && !LITTER.test(name);
}

export function isInnerZip(name: string): boolean {
  return ZIP.test(name) && !LITTER.test(name);
}

export function inPartOrder(one: string, other: string): number {
  return one.localeCompare(other, "en", { numeric: true });
}

/** For a message. An export's other zips, such as those of its pictures, are left out if we can tell. */
export function listOfZips(names: string[]): string {
  const likely = names.filter((name) => NAMED_FOR_CONVERSATIONS.test(name));
  const zips = (likely.length > 0 ? likely : names).toSorted(inPartOrder);
  const more = zips.length > MOST_NAMED ? ` and ${zips.length - MOST_NAMED} more` : "";
  return `${zips
    .slice(0, MOST_NAMED)
    .map((name) => `"${clip(name, LONGEST_NAME)}"`)
    .join(", ")}${more}`;
}
