// The parser's time grows faster than its input, so a reply is parsed a section at a time.
import { maskLiterals } from "./literals.ts";

export interface Section {
  start: number;
  end: number;
  /** Too long or too tangled to parse without stalling the page, so it is shown as written. */
  isVerbatim: boolean;
}

/** A section ends at the first break between blocks past this length. */
const USUAL_CHARACTERS = 2_000;
const MOST = { characters: 20_000, inlineMarks: 1_500, blockMarks: 400, blockMarksInLine: 12 };
const LINE = new RegExp(`[^\\n]{1,${MOST.characters}}\\n?|\\n`, "gu");
const FENCE = /^[ \t]*(?:[-+*] +|\d+[.)] +)?(`{3,}(?!.*`)|~{3,})(.*)/;
const BLOCK_MARK = /[ \t]*(?:>|(?:[-+*]|\d+[.)])[ \t]|\[\^[^\]]*\]:)/gy;
const INLINE_MARK = /[*_~`]+|[[\]<|]/g;

/** Cuts a reply between top-level blocks, and never inside fenced code that a section can hold. */
export function* sectionsOf(reply: string): Generator<Section> {
  // The parser would skip a byte order mark without counting it.
  let start = reply.startsWith("\uFEFF") ? 1 : 0;
  let marks = { inline: 0, block: 0 };
  let [isVerbatim, followsBlank] = [false, false];
  let fence: string | undefined;

  for (const { 0: line, index } of reply.matchAll(LINE)) {
    const isBetweenBlocks = followsBlank && !fence && /^\S/.test(line);
    const isFull = index > start && index + line.length - start > MOST.characters;
    const isDue = isVerbatim || index - start >= USUAL_CHARACTERS;
    if (isFull || (isBetweenBlocks && isDue && (isVerbatim || !isInFormula(reply, start, index)))) {
      yield { start, end: index, isVerbatim: isVerbatim || !isBetweenBlocks };
      [start, marks, isVerbatim] = [index, { inline: 0, block: 0 }, !isBetweenBlocks];
    }

    const [, bar, info = ""] = FENCE.exec(line) ?? [];
    if (!fence) fence = bar;
    else if (bar?.startsWith(fence) && !info.trim()) fence = undefined;
    followsBlank = !line.trim();

    const depth = line.match(BLOCK_MARK)?.length ?? 0;
    marks.block += depth;
    // Marks in code cost nothing, but what looks like a fence here may be none to the parser.
    marks.inline += (line.match(INLINE_MARK)?.length ?? 0) / (fence ? 3 : 1);
    isVerbatim ||=
      depth > MOST.blockMarksInLine ||
      marks.block > MOST.blockMarks ||
      marks.inline > MOST.inlineMarks;
  }
  yield { start, end: reply.length, isVerbatim };
}

function isInFormula(reply: string, from: number, at: number): boolean {
  const near = reply.slice(from, at + USUAL_CHARACTERS);
  if (at - from > 2 * USUAL_CHARACTERS || !/\$\$|\\\]|\\end/.test(near)) return false;
  return maskLiterals(near).formulas.some(({ start, end }) => from + start < at && at < from + end);
}
