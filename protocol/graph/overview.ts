import { LIMITS } from "../base/limits.ts";
import { clip, oneLine } from "../base/text.ts";
import { pickState } from "../facts/picks.ts";
import type { Turn } from "../facts/session.ts";
import type { Claim, TurnView } from "./graph.ts";

const STAND_IN_SUMMARIES = 3;

/** The latest picked overview, unless it may retell a turn that has been un-picked since. */
export function overviewOf(turns: Turn[], views: TurnView[]): string {
  const written = turns
    .findLast((turn, index) => views[index]?.picked && turn.syncs.some((sync) => sync.overview))
    ?.syncs.findLast((sync) => sync.overview);
  const isStale = (revision: number): boolean =>
    turns.some((turn, index) => !views[index]?.picked && pickState(turn, revision).picked);
  if (written?.overview && !isStale(written.revision)) return written.overview;

  return views
    .filter(({ picked, summary }) => picked && summary)
    .slice(-STAND_IN_SUMMARIES)
    .map(({ summary }) => asOverview(summary))
    .join(" ");
}

/** A summary is a few words, and several in a row would run together. */
export function asOverview(whole: string): string {
  const summary = clip(whole, LIMITS.overviewCharacters);
  const capitalised = summary.replace(/^\p{Ll}(?=\p{Ll}*(?:[\s,]|$))/u, (letter) =>
    letter.toUpperCase(),
  );
  if (/[.!?…。！？]["”’)）]?$/.test(summary)) return capitalised;
  return capitalised.replace(/[,;:，；：、]$/, "") + (/\p{sc=Han}/u.test(summary) ? "。" : ".");
}

const NAME_CHARACTERS = 60;

/** What a topic goes by when its own name is gone: the words of its first claim. */
export function standInName(topicId: string, claims: Claim[]): string {
  const first =
    claims.find(({ primaryTopicId }) => primaryTopicId === topicId) ??
    claims.find(({ relatedTopicIds }) => relatedTopicIds.includes(topicId));
  return clip(oneLine(first?.text ?? ""), NAME_CHARACTERS);
}
