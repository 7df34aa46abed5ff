// Where a reply has TeX, as against prices, shell variables and escaped brackets.

export interface Formula {
  start: number;
  end: number;
  tex: string;
  isDisplay: boolean;
}

const DELIMITED = new RegExp(
  [
    String.raw`\\\((?<round>(?:[^\\]|\\[^()])+)\\\)`,
    String.raw`\\\[(?<square>(?:[^\\]|\\[^[\]])+)\\\]`,
    String.raw`(?<!\$)\$\$(?<double>(?:[^\\$]|\\[^]|\$(?!\$))+)\$\$(?!\$)`,
    String.raw`(?<![\w$])\$(?!\s)(?<single>(?:[^\\$\n]|\\.)+)(?<![\s/:,(])\$(?![\w$({])`,
    String.raw`\\begin\{(?<name>[a-zA-Z]+\*?)\}(?:(?!\\begin\{\k<name>\})[^])*?\\end\{\k<name>\}`,
  ].join("|"),
  "y",
);
const TEX_SIGN = /\\[a-zA-Z{]|[\^=]|(?<!\\)_/;
const PROSE = /[a-zA-Z]{3}|[\u3000-\ud7af\uff00-\uffef]|\*\*|^[\d\s.,]*\|\s|^\d[\d.,]* \d/;
/** Shell variables have underscores too, so between dollars only a command outweighs these. */
const SURELY_PROSE = /\*\*|^\w\w\S* \| |(?:^|\s)[a-zA-Z]{2,} [a-zA-Z]{3,}\b/;
/** Code, or the end of a paragraph. */
const INTERRUPTION = /`|\n[ \t\r>]*\n/;

/** The formula that opens at `start`, if one does. */
export function formulaAt(source: string, start: number): Formula | undefined {
  DELIMITED.lastIndex = start;
  const match = DELIMITED.exec(source);
  if (!match) return undefined;
  const { round, square, double, single, name } = match.groups ?? {};
  const body = round ?? square ?? double ?? single ?? match[0];
  const end = start + match[0].length;
  const before = source.slice(source.lastIndexOf("\n", start) + 1, start);
  const standsAlone = /^[\s>]*$/.test(before) && /^[ \t]*$/m.exec(source.slice(end))?.index === 0;
  if (INTERRUPTION.test(body) && (!standsAlone || body.includes("```"))) return undefined;

  // `\[1\]` is how Markdown writes a bracket.
  const mayBeEscape = square !== undefined && !/^\s|[+<>]/.test(square);
  const mayBeProse = !(round ?? name) && PROSE.test(body) && !(standsAlone && /^\s/.test(body));
  if ((mayBeEscape || mayBeProse) && !TEX_SIGN.test(body)) return undefined;
  if ((double ?? single) && !body.includes("\\") && SURELY_PROSE.test(body)) return undefined;
  const tex = /^\s*>/.test(before) ? body.replace(/\n[ \t>]*/g, "\n") : body;
  return { start, end, tex, isDisplay: (round ?? single) === undefined };
}
