import { clip, oneLine } from "../text.ts";
import type { Claim } from "./types.ts";

const NAME_CHARACTERS = 60;

/** What a topic goes by when its own name is gone: the words of its first claim. */
export function standInName(topicId: string, claims: Claim[]): string {
  const first =
    claims.find(({ primaryTopicId }) => primaryTopicId === topicId) ??
    claims.find(({ relatedTopicIds }) => relatedTopicIds.includes(topicId));
  return clip(oneLine(first?.text ?? ""), NAME_CHARACTERS);
}
