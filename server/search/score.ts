import { bm25, countHeld, type Loan } from "./bm25.ts";
import { fitTo, outcomesAskedIn } from "./cues.ts";
import { loansOf, weightOf, type Passage } from "./passages.ts";
import { positionsIn, type PackedPostings, type Postings } from "./text-index.ts";

export interface Searchable {
  canvasId: string;
  canvasTitle: string;
  isLeftOut: boolean;
  passages: Passage[];
  postings: Postings | PackedPostings;
}

export interface Scored {
  canvas: Searchable;
  passage: Passage;
  score: number;
  wordsHeld: number;
}

/** The canvases are scored as one collection, so that their scores compare. None lends to another. */
export function scoreAll(canvases: Searchable[], words: string[], question?: string): Scored[] {
  let count = 0;
  const placed = canvases.map((canvas) => {
    count += canvas.passages.length;
    return { canvas, offset: count - canvas.passages.length };
  });
  const owners = placed.flatMap((owner) => owner.canvas.passages.map(() => owner));
  const positionsByWord = new Map(
    words.map((word) => {
      const mayBeCut = !question && /^\p{L}.{2}/u.test(word);
      const positions = placed.flatMap(({ canvas, offset }) =>
        positionsIn(canvas.postings, word, mayBeCut).map((position) => position + offset),
      );
      return [word, positions];
    }),
  );
  const wordsHeld = countHeld(count, [...positionsByWord.values()]);
  const scores = bm25(
    canvases.flatMap(({ postings }) => postings.lengths),
    withOutcomes(positionsByWord, canvases, question),
    (position) => {
      const { canvas, offset = 0 } = owners[position] ?? {};
      return loansOf(canvas?.passages ?? [], position - offset).map(([borrower, share]): Loan => [
        borrower + offset,
        share,
      ]);
    },
  );
  const fit = question ? fitTo(question) : () => 1;
  return placed.flatMap(({ canvas, offset }) =>
    canvas.passages.map((passage, position) => {
      const { found } = passage;
      const at = offset + position;
      const matched = scores[at] ?? 0;
      const score = matched && matched * weightOf(found) * fit(found);
      return { canvas, passage, score, wordsHeld: wordsHeld[at] ?? 0 };
    }),
  );
}

/** "Rule out" is one word, which a text has if it says so, and twice if it did so to the subject. */
function withOutcomes(
  positionsByWord: ReadonlyMap<string, number[]>,
  canvases: Searchable[],
  question = "",
): number[][] {
  const asked = outcomesAskedIn(question);
  if (asked.length === 0) return [...positionsByWord.values()];
  const cues = asked.flatMap(({ words }) => words);
  const subject = [...positionsByWord].filter(([word]) => !cues.includes(word)).map(([, at]) => at);
  const passages = canvases.flatMap((canvas) => canvas.passages);
  const candidates = subject.length > 0 ? [...new Set(subject.flat())] : [...passages.keys()];
  const byOutcome = asked.map(({ outcome, words }) => {
    const [first = [], last = first] = words.flatMap((word) =>
      positionsByWord.has(word) ? [positionsByWord.get(word)] : [],
    );
    const withLast = new Set(last);
    const doing = candidates.filter((at) => passages[at]?.outcomes?.includes(outcome));
    return [...first.filter((at) => withLast.has(at)), ...doing, ...doing];
  });
  return [...subject, ...byOutcome];
}
