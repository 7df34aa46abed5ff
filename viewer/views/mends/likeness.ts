import { hasFallen } from "../../../protocol/base/vocabulary.ts";
import type { Claim } from "../../../protocol/graph/graph.ts";

const segmenter = new Intl.Segmenter(undefined, { granularity: "word" });

function wordsOf({ text }: Claim): Set<string> {
  const segments = [...segmenter.segment(text.toLowerCase())];
  return new Set(segments.flatMap(({ segment, isWordLike }) => (isWordLike ? segment : [])));
}

/** The likeliest duplicates first: by the rare words they share, then by topic and type. */
export function byLikeness(claim: Claim, others: Claim[]): Claim[] {
  const own = [...wordsOf(claim)];
  const worded = others.map((other) => ({ other, words: wordsOf(other) }));
  const rarities = own.map((word) => {
    const uses = worded.filter(({ words }) => words.has(word)).length;
    return { word, rarity: Math.log(1 + others.length / (1 + uses)) };
  });
  return worded
    .map(({ other, words }) => {
      const shared = rarities.reduce(
        (sum, each) => sum + (words.has(each.word) ? each.rarity : 0),
        0,
      );
      const kinship =
        Number(other.primaryTopicId === claim.primaryTopicId) + Number(other.type === claim.type);
      const score = shared / Math.sqrt(1 + words.size) + kinship / 5;
      // A merge with a fallen claim would take a standing one down.
      return { other, score: hasFallen(other) === hasFallen(claim) ? score : score / 4 };
    })
    .sort((a, b) => b.score - a.score)
    .map(({ other }) => other);
}
