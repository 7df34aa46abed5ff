// BM25F: a word counts in the text that has it, and at a discount in the texts that this one lends to.

const SATURATION = 1.2;
/** Below the usual 0.75, since in a conversation the longer message tends to be the one that says something. */
const LENGTH_PENALTY = 0.5;

export type Loan = [position: number, share: number];

/** How many of the words each of `count` texts has itself. */
export function countHeld(count: number, positionsByWord: number[][]): Uint16Array {
  const held = new Uint16Array(count);
  for (const positions of positionsByWord) {
    const isSeen = new Uint8Array(count);
    for (const position of positions) {
      if (!isSeen[position]) held[position] = (held[position] ?? 0) + 1;
      isSeen[position] = 1;
    }
  }
  return held;
}

/** `positionsByWord` lists, for each word of a query, a text's position once for each occurrence. */
export function bm25(
  lengths: number[],
  positionsByWord: number[][],
  loansOf?: (position: number) => Loan[],
): Float64Array {
  const meanLength = lengths.reduce((sum, length) => sum + length, 0) / lengths.length || 1;
  const scores = new Float64Array(lengths.length);
  for (const positions of positionsByWord) {
    const counts = new Uint32Array(lengths.length);
    const holders: number[] = [];
    for (const position of positions)
      if ((counts[position] = (counts[position] ?? 0) + 1) === 1) holders.push(position);

    const weights = new Float64Array(lengths.length);
    for (const position of holders) {
      const scale = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * (lengths[position] ?? 0)) / meanLength;
      const own = (counts[position] ?? 0) / scale;
      weights[position] = (weights[position] ?? 0) + own;
      // A word repeated all through a paste says no more about the turns around it.
      const lent = Math.min(own, 2);
      for (const [borrower, share] of loansOf?.(position) ?? [])
        weights[borrower] = (weights[borrower] ?? 0) + lent * share;
    }

    const rarity = Math.log(1 + (lengths.length - holders.length + 0.5) / (holders.length + 0.5));
    for (let position = 0; position < weights.length; position++) {
      const weight = weights[position] ?? 0;
      scores[position] = (scores[position] ?? 0) + (rarity * weight) / (weight + SATURATION);
    }
  }
  return scores;
}
