import { addTo } from "../../protocol/base/collections.ts";
import { termOf } from "../base/terms.ts";
import { wordsOf } from "../base/words.ts";

/** Which texts hold which terms. A text's position is listed once for each time that it has the term. */
export interface Postings {
  lengths: number[];
  terms(): string[];
  positionsOf(term: string): number[];
}

/** Postings as they are stored: one line a term, of which a query reads only its own. */
export interface PackedPostings {
  lengths: number[];
  lines: string;
}

/**
 * One canvas's texts, each indexed when it is first asked about. It is keyed by the text itself, so
 * that every audience and revision can share it, and none finds more than the texts that it names.
 */
export class TextIndex {
  private readonly slots = new Map<string, number>();
  private readonly lengths: number[] = [];
  private readonly slotsByTerm = new Map<string, number[]>();
  private readonly termsByWord = new Map<string, string>();

  over(texts: string[]): Postings {
    const slots = texts.map((text) => this.slots.get(text) ?? this.add(text));
    // Equal texts share a slot, so each slot's positions form a chain that ends in -1.
    const first = new Int32Array(this.lengths.length).fill(-1);
    const next = new Int32Array(slots.length);
    for (let position = slots.length - 1; position >= 0; position--) {
      const slot = slots[position] ?? 0;
      next[position] = first[slot] ?? -1;
      first[slot] = position;
    }
    return {
      lengths: slots.map((slot) => this.lengths[slot] ?? 0),
      terms: () => [...this.slotsByTerm.keys()],
      positionsOf: (term) => {
        const positions: number[] = [];
        for (const slot of this.slotsByTerm.get(term) ?? [])
          for (let at = first[slot] ?? -1; at >= 0; at = next[at] ?? -1) positions.push(at);
        return positions;
      },
    };
  }

  private add(text: string): number {
    const words = wordsOf(text);
    const slot = this.lengths.push(words.length) - 1;
    this.slots.set(text, slot);
    for (const word of words) {
      let term = this.termsByWord.get(word);
      if (term === undefined) this.termsByWord.set(word, (term = termOf(word)));
      addTo(this.slotsByTerm, term, slot);
    }
    return slot;
  }
}

export function packed({ lengths, terms, positionsOf }: Postings): PackedPostings {
  const lines = terms().map((term) => {
    const positions = positionsOf(term);
    return positions.length > 0 ? `\n${term} ${positions.join()}` : "";
  });
  return { lengths, lines: `${lines.join("")}\n` };
}

/** The positions of the texts that hold `word` in any form, or if `mayBeCut`, a word that starts with it. */
export function positionsIn(
  postings: Postings | PackedPostings,
  word: string,
  mayBeCut: boolean,
): number[] {
  if (!("lines" in postings)) {
    const longer = mayBeCut ? postings.terms().filter((term) => term.startsWith(word)) : [];
    return [...new Set([termOf(word), ...longer])].flatMap(postings.positionsOf);
  }
  const { lines } = postings;
  const starts = new Set<number>();
  for (const opening of [`\n${termOf(word)} `, ...(mayBeCut ? [`\n${word}`] : [])])
    for (let at = lines.indexOf(opening); at >= 0; at = lines.indexOf(opening, at + 1))
      starts.add(at);
  return [...starts].flatMap((at) =>
    lines
      .slice(lines.indexOf(" ", at) + 1, lines.indexOf("\n", at + 1))
      .split(",")
      .map(Number),
  );
}
