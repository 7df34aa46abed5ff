// Whether a message brings up something that was ruled out. Each word of the claim earns points by how rare it is and
// by its share of the claim; the words must be close together, and earn more in their order or in a proposal.
import { addTo } from "../../protocol/base/collections.ts";
import { type Cues, WEIGHTS } from "./mentions/cues.ts";
import { type Said, saidIn, sentencesOf } from "./mentions/reading.ts";

export { cuesOf, type Cues } from "./mentions/cues.ts";

const POINTS = {
  enough: 6.25,
  wholeClaim: 3,
  inOrder: 1.5,
  proposal: 1.5,
  longMessage: -1.75,
} as const;
/** How many words apart the words of one phrase may start. */
const NEAR = 5;
/** Past this many words, a message has many chances to match by accident. */
const LONG_MESSAGE = 30;
const PROPOSES =
  /\b(?:(?:what|how) about|what if|why not|after all|instead|let'?s|maybe|(?<!how |where |what )(?:should|could|can|shall) (?:we|i)|we (?:could|should)|(?:switch|move|migrate|back) to|go with|reconsider|revisit)\b|要不|还是|不如|干脆|试试|考虑|改[用成]|换[用成]|能不能|是不是|怎么样|行不行|可不可以|吧/;
/** From a word that turns something down to the end of what it turns down. */
const TURNED_DOWN =
  /(?:\b(?:no|not|never|without|instead of|rather than|avoid|drop|remove|replaces?|stop|skip|(?:away|move|migrate|switch) (?:from|off))\b|n't\b|(?<!要)不(?!如|同|过)|没有|无需|放弃|去掉|取消|避免|而非|替代|代替|取代).*?(?=[,;:—]|\b(?:but|with|by)\b|(?<=(?:from|off) \S+ )to\b|改|而是|$)/g;
/** The same when the verdict comes last: "Redis is ruled out". */
const JUDGED =
  /(?<![^,;:])[^,;:]*(?:\b(?:(?:is|are|was|were)(?: not|n't| too)|ruled out|rejected|dropped)\b|不行|不合适|不考虑了|被否)/g;

/** What each cue earns. */
function pointsOf(cues: Cues): number[] {
  const total = cues.reduce((sum, [, weight]) => sum + weight, 0);
  return cues.map(([, weight]) => weight + (POINTS.wholeClaim * weight) / total);
}

/** The points of the best stretch of a sentence. */
function scoreOf(cues: Cues, said: Said[]): number {
  const points = pointsOf(cues);
  const terms = cues.map(([term]) => term);
  const hits: { from: number; to: number; cue: number; weight: number }[] = [];
  for (const { term, from, to } of said) {
    const cue = terms.indexOf(term);
    if (cue >= 0) hits.push({ from, to, cue, weight: cues[cue]?.[1] ?? 0 });
  }
  let best = 0;
  for (const { from } of hits) {
    const near = hits.filter((hit) => hit.from >= from && hit.from <= from + NEAR);
    const found = [...new Set(near.map(({ cue }) => cue))];
    // Everyday words tell nothing alone, and shared ones nothing even together.
    const least = found.length > 1 ? WEIGHTS.frequent : WEIGHTS.rare;
    if (near.every(({ weight }) => weight < least)) continue;
    const inOrder = near.some((a) => near.some((b) => b.cue === a.cue + 1 && b.from === a.to));
    best = Math.max(
      best,
      found.reduce((sum, cue) => sum + (points[cue] ?? 0), inOrder ? POINTS.inOrder : 0),
    );
  }
  return best;
}

/** For each term, the items that have it and what it earns them. */
type Index = Map<string, { position: number; points: number }[]>;

const indexes = new WeakMap<object, Index>();

function indexOf(items: readonly { cues: Cues }[]): Index {
  const index: Index = indexes.get(items) ?? new Map();
  if (indexes.has(items)) return index;
  items.forEach(({ cues }, position) =>
    pointsOf(cues).forEach((points, cue) =>
      addTo(index, cues[cue]?.[0] ?? "", { position, points }),
    ),
  );
  indexes.set(items, index);
  return index;
}

/** The positions of the items that would earn `needed` if all their words in the sentence stood together. */
function candidatesOf(items: readonly { cues: Cues }[], said: Said[], needed: number): Set<number> {
  const index = indexOf(items);
  const sums = new Float64Array(items.length);
  const candidates = new Set<number>();
  for (const term of new Set(said.map((word) => word.term))) {
    for (const { position, points } of index.get(term) ?? []) {
      const before = sums[position] ?? 0;
      sums[position] = before + points;
      if (before + points + (before ? POINTS.inOrder : 0) >= needed) candidates.add(position);
    }
  }
  return candidates;
}

/** The items that the message directly brings up, best first. `items` must not change between calls. */
export function mentionedIn<Item extends { cues: Cues }>(
  message: string,
  items: readonly Item[],
): Item[] {
  const sentences = sentencesOf(message).map((text) => ({ text, said: saidIn(text) }));
  const length = sentences.reduce((sum, { said }) => sum + (said.at(-1)?.to ?? 0), 0);
  const scores = new Map<Item, number>();
  for (const { text, said } of sentences) {
    const bonus =
      (PROPOSES.test(text) ? POINTS.proposal : 0) +
      (length > LONG_MESSAGE ? POINTS.longMessage : 0);
    for (const position of candidatesOf(items, said, POINTS.enough - bonus)) {
      const item = items[position];
      if (!item) continue;
      const score = scoreOf(item.cues, said) + bonus;
      if (score >= POINTS.enough) scores.set(item, Math.max(score, scores.get(item) ?? 0));
    }
  }
  return [...scores].sort((a, b) => b[1] - a[1]).map(([item]) => item);
}

/** A wording's sentences, without what they turn down. */
export type Wanted = Said[][];

export function wantedBy(wording: string): Wanted {
  return sentencesOf(wording).map((sentence) => saidIn(wantedIn(sentence)));
}

/** Whether a new claim's wording takes the thing up again: it mentions it, and not as "no Redis" or "instead of Redis". */
export function revives(wanted: Wanted, cues: Cues): boolean {
  return wanted.some((said) => scoreOf(cues, said) >= POINTS.enough);
}

/** A wording without what it turns down: "Postgres instead of Redis" takes up Postgres alone. */
export function takenUpIn(wording: string): string {
  return sentencesOf(wording).map(wantedIn).join(" ");
}

/** The terms by which a wording could revive something. */
export function termsIn(wanted: Wanted): Set<string> {
  const terms = new Set<string>();
  for (const said of wanted) for (const { term } of said) terms.add(term);
  return terms;
}

function wantedIn(sentence: string): string {
  return sentence.replace(JUDGED, " ").replace(TURNED_DOWN, " ");
}

/** Terms that a standing wording has too tell nothing by themselves. */
export function sharing(cues: Cues, isShared: (term: string, isName: boolean) => boolean): Cues {
  return cues.map(([term, weight]) => [
    term,
    isShared(term, weight >= WEIGHTS.rare) ? WEIGHTS.shared : weight,
  ]);
}
