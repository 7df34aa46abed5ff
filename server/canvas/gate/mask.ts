import type { Range } from "../../../protocol/facts/session.ts";

/** Stands for words that may not leave. */
export const GAP = "[…]";

export interface Cut {
  range: Range;
  mark: string;
}

export function cutsOf(ranges: Range[], mark: string): Cut[] {
  return ranges.map((range) => ({ range, mark }));
}

/** A text with a mark in place of some ranges, and where the rest has moved to. */
export class Mask {
  readonly text: string;
  /** In order. Cuts that touch are one, with the mark of the first. */
  readonly cuts: Cut[] = [];

  constructor(source: string, cuts: Cut[]) {
    for (const { range, mark } of cuts.toSorted((a, b) => a.range[0] - b.range[0])) {
      const last = this.cuts.at(-1)?.range;
      if (last && range[0] <= last[1]) last[1] = Math.max(last[1], range[1]);
      else this.cuts.push({ range: [...range], mark });
    }
    let [text, from] = ["", 0];
    for (const { range, mark } of this.cuts) {
      text += source.slice(from, range[0]) + mark;
      from = range[1];
    }
    this.text = text + source.slice(from);
  }

  /** A range that reaches into a cut takes in the whole of its mark. */
  moved(range: Range): Range {
    const [start, end] = [this.offset(range[0]), this.offset(range[1], true)];
    return start === range[0] && end === range[1] ? range : [start, end];
  }

  offset(offset: number, isEnd = false): number {
    let shift = 0;
    for (const { range, mark } of this.cuts) {
      const [from, to] = range;
      if (offset <= from) break;
      if (offset < to) return from + shift + (isEnd ? mark.length : 0);
      shift += mark.length - (to - from);
    }
    return offset + shift;
  }
}
