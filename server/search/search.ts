import { oneLine } from "../../protocol/base/text.ts";
import { isLeftOut } from "../../protocol/facts/choices.ts";
import { isBoundary } from "../../protocol/operations/quotes/boundary.ts";
import type { Match, SearchResult } from "../../protocol/wire/library.ts";
import { fold } from "../base/words.ts";
import type { Audience } from "../canvas/gate/views.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { lastSaidAt, type Digest } from "../project/digests.ts";
import { readShelf, refMakerOf } from "../project/shelf.ts";
import { excerpt, rangesOf, sourceRangesOf } from "./excerpt.ts";
import { passagesOf } from "./passages.ts";
import { parseQuery } from "./query.ts";
import { rankForKeywords, rankForQuestion } from "./rank.ts";
import { scoreAll, type Scored, type Searchable } from "./score.ts";
import { successorFinder } from "./successors.ts";
import { packed, TextIndex } from "./text-index.ts";
import { copiesOf } from "./twins.ts";

const DEFAULT_MATCHES = 20;
export const NO_COMPLETE_MATCH = "No result has every word.";

const searchableFor = (audience: Audience): Digest<Searchable> => ({
  name: `words-${audience}`,
  make(views) {
    const [graph, index] = [views[audience], views.remembered(TextIndex)];
    const passages = passagesOf(graph, lastSaidAt(views.session));
    const postings = index.over(passages.map(({ found }) => found.text));
    return {
      canvasId: graph.id,
      canvasTitle: graph.title,
      isLeftOut: isLeftOut(views.session),
      passages,
      postings,
    };
  },
  toStore: ({ postings, ...rest }) => ({
    ...rest,
    postings: "lines" in postings ? postings : packed(postings),
  }),
});

/**
 * What holds comes first, and then the very phrase. Keywords find the texts that have them all, or failing that, any.
 * A question also finds texts that have none, beside those that have many.
 */
export async function searchWorkspace(
  workspace: Workspace,
  audience: Audience,
  query: string,
  limit = DEFAULT_MATCHES,
): Promise<SearchResult> {
  const { values: canvases, failures } = await readShelf(workspace, searchableFor(audience));
  const { isQuestion, words: telling, commonWords } = parseQuery(query);
  const words = telling.length > 0 ? telling : commonWords;
  const scored = scoreAll(canvases, words, isQuestion ? query.trim() : undefined);
  const ranked = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const withAll = ranked.filter(({ wordsHeld }) => wordsHeld === words.length);

  const phrase = fold(oneLine(query).trim());
  // Signs, emoji and the middle of a word are not terms, so only the texts themselves can show them.
  const mayHavePhrase = withAll.length > 0 || (isQuestion && words.length > 1) ? withAll : scored;
  const literal = mayHavePhrase.filter(({ passage }) => hasPhrase(passage.found.text, phrase));
  const complete = [...literal, ...withAll];
  const isPartial = complete.length === 0;
  const others = isQuestion ? ranked : isPartial ? ranked.filter((each) => each.wordsHeld > 0) : [];
  const withCopies = (hits: Scored[]): Scored[] => [...hits, ...copiesOf(hits, scored)];
  const successorOf = successorFinder(scored);
  const matches = isQuestion
    ? rankForQuestion(literal, withCopies(others), successorOf, query)
    : rankForKeywords(withCopies([...complete, ...others]), successorOf);

  const refOf = refMakerOf(workspace);
  const matchOf = (hit: Scored): Match => {
    const { canvasId, canvasTitle } = hit.canvas;
    const { found } = hit.passage;
    const text = excerpt(found, phrase, words);
    const place = { canvasId, canvasTitle, isLeftOut: hit.canvas.isLeftOut || undefined };
    const shown = { text, ranges: rangesOf(text, words) };
    if (found.kind === "canvas") return { ...place, ...found, ...shown };
    const next = successorOf(hit);
    const successor = next && {
      ref: refOf(next.canvas.canvasId, next.passage.found.id),
      text: next.passage.found.text,
      canvasId: next.canvas.canvasId,
      claimId: next.passage.found.id,
    };
    return found.kind === "claim"
      ? { ...place, ...found, ...shown, ref: refOf(canvasId, found.id), successor }
      : {
          ...place,
          ...found,
          ...shown,
          successor,
          sourceRanges: sourceRangesOf(found.text, phrase, words),
        };
  };
  return {
    matches: matches.slice(0, limit).map(matchOf),
    total: matches.length,
    isPartial: isPartial && matches.length > 0,
    unreadable: failures.map(({ message }) => message),
  };
}

/** Part of a word may be what is looked for. Part of a number is another number. */
function hasPhrase(text: string, phrase: string): boolean {
  const folded = phrase.includes(" ") ? oneLine(fold(text)) : fold(text);
  const cutsNumber = (offset: number, edge = ""): boolean =>
    /[\d-]/.test(edge) && !isBoundary(folded, offset);
  for (let at = folded.indexOf(phrase); phrase && at >= 0; at = folded.indexOf(phrase, at + 1))
    if (!cutsNumber(at, phrase[0]) && !cutsNumber(at + phrase.length, phrase.at(-1))) return true;
  return false;
}
