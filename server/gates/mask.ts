import type { Range } from "../../protocol/facts/session.ts";

export const GAP = "[…]";

/** A text with some ranges left out, and where the rest has moved to. */
export class Mask {
  readonly text: string;
  private readonly gaps: Range[];

  constructor(
    source: string,
    leftOut: Range[] = [],
    spared: Range[] = [],
    private readonly mark = GAP,
  ) {
    this.gaps = joined(spared).reduce((gaps, range) => without(gaps, range), joined(leftOut));
    const starts = [0, ...this.gaps.map(([, end]) => end)];
    this.text = starts.map((start, index) => source.slice(start, this.gaps[index]?.[0])).join(mark);
  }

  get gapCount(): number {
    return this.gaps.length;
  }

  /** A range that reaches into a gap takes in the whole of its mark. */
  moved([start, end]: Range): Range {
    const move = (offset: number, inGap: number): number => {
      let shift = 0;
      for (const [from, to] of this.gaps) {
        if (offset <= from) break;
        if (offset < to) return from + shift + inGap;
        shift += this.mark.length - (to - from);
      }
      return offset + shift;
    };
    return [move(start, 0), move(end, this.mark.length)];
  }
}

function joined(ranges: Range[]): Range[] {
  const result: Range[] = [];
  for (const [start, end] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

function without(ranges: Range[], [from, to]: Range): Range[] {
  return ranges
    .flatMap(([start, end]): Range[] => [
      [start, Math.min(end, from)],
      [Math.max(start, to), end],
    ])
    .filter(([start, end]) => start < end);
}
