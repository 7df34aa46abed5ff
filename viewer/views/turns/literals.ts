// Replies hold paths, sums and TeX outside code, whose signs Markdown would take for its own.
// The parser reads a copy with those signs masked. It has the same length, so every offset holds.
import { formulaAt, type Formula } from "./formulas.ts";

const anyOf = (patterns: RegExp[], flags: string): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), flags);

/** Means nothing to Markdown, but is punctuation, as are the signs that it stands for. */
const INERT = "%";
const TOKENS = anyOf(
  [
    /^[ \t>]*(?:[-+*] +|\d+[.)] +)?(?<fence>`{3,}(?!.*`)|~{3,})[^]*?(?:^[ \t>]*\k<fence>|(?![^]))/,
    /(?<!`)(?<ticks>`+)(?!`)(?<code>.+?)(?<!`)\k<ticks>(?!`)/,
    /\]\((?:[^\s()]|\([^\s()]*\))*\)|<https?:[^\s<>]*>/,
    /(?<url>(?:https?:\/\/|www\.)(?:(?!(?<=\*\*)[^ -~])[^\s<|\]—‘“”…、。〈-】〔-〟！-／：-＠［-｀｛-､])+)/,
    // A Windows path starts from a drive, a server, a variable or a dot.
    /(?<root>\b[A-Za-z]:|(?<!\\)\\\\[\w.?$-]+|%\w+%|\$(?:env:)?[A-Z]\w{2,}|(?<![^\s(*"])(?:~|\.\.?))(?=\\(?!\\))/,
    /\\begin\{|\\[!-/:-@[-`{-~\r\n]|\$\$?|\*+|_+|\n/,
  ],
  "gm",
);
/** A folder's name may have several words. */
const REST_OF_PATH = /(?:[^\s`|、。，；]| (?=[A-Z(][\w ()]{0,40}\\)){1,260}/y;
/** With no root, a backslash is a path's if its word has another that escapes nothing, or before a dotfile. */
const IN_PATH =
  /(?<=\w)\\\.[a-z]|(?<=\w\\[a-z\d][\w.\\-]{0,200})\\[^\\|]|(?<=\w)\\[^\\|][\w.-]*\\[a-z]/iy;
/** Stars that close no emphasis even where one is open. */
const INNER_STARS = /(?<=\d)\*(?=\d)|(?<=[/\\])\*+(?=[/\\]|\.\w)/y;
const LITERAL_STARS = anyOf(
  [
    /(?<=[\w)\]α-ω])\*(?=[\w(.α-ω-])/, // a*b
    // 长*宽*高 has no spaces to tell it from emphasis, so only a star that ends a phrase makes it that.
    /(?<=[\w)）一-鿿])\*(?=[\d(（一-鿿])(?![^\s*]+\*(?![\w(（α-ω一-鿿]))/,
    /(?<=[\w)])\*\*(?=-?\d|[a-z]\b|\()/, // x**2
    /(?<=[^*][/\\])(?:\*(?!\*)|\*\*(?![\w\u0080-\uffff]))/, // src/*
    /\*(?=[./]\w|\.[*{]|_\w+\.\w)|(?<=\.)\*(?![\w*])/, // *.ts
    /\*\*(?=\/[^\s*]*(?:(?<=\/)\*|\*(?!\*)))/, // **/*.ts
    /(?<=[("'])\*(?=[)"'])/, // COUNT(*)
  ],
  "y",
);
/** `__this__` is bold, unless it is one of these, or stands in a path or a call. */
const DUNDERS =
  "init new del main name file line dir doc all dict class slots str repr len iter next call enter exit eq ne lt le gt ge hash bool add sub mul contains version future path module package annotations builtins import pycache tests mocks snapshots proto dev func a(?:enter|exit|iter|next) (?:get|set|del)(?:item|attr|attribute|state)?";
const LITERAL_UNDERSCORES = anyOf(
  [
    new RegExp(`__(?:${DUNDERS.replaceAll(" ", "|")}|[a-z]+_[a-z_]{1,40})__(?!\\w)`),
    /_+[a-z\d]+_+(?=[/\\]\w|\(|\.[a-z])/,
    /(?<=[^_][/\\]|\w\.)_+(?:[a-z\d]+_+)?(?=\S)|(?<=\w\.|[/\\])__[a-z\d]+__/,
    /(?<=[a-z\d])_(?=\*\.\w)|(?<=\*)_(?=[a-z]+\.\w)/,
  ],
  "iy",
);

export function maskLiterals(source: string): { masked: string; formulas: Formula[] } {
  const masked = source.split("");
  const formulas: Formula[] = [];
  const lengthAt = (pattern: RegExp, at: number): number => {
    pattern.lastIndex = at;
    return pattern.exec(source)?.[0].length ?? 0;
  };
  let [openStars, pathEnd] = [0, 0];

  TOKENS.lastIndex = 0;
  for (let match; (match = TOKENS.exec(source));) {
    const { 0: token, index: start, groups: { code, url, root } = {} } = match;
    const end = start + token.length;
    const mask = (signs: RegExp): void => {
      for (const { index } of token.matchAll(signs)) masked[start + index] = INERT;
    };
    const formula = start >= pathEnd && /^[\\$]/.test(token) && formulaAt(source, start);
    if (formula) {
      formulas.push(formula);
      masked.fill(INERT, start, (TOKENS.lastIndex = formula.end));
    } else if (code) {
      // Two cells that each have a backtick are no code.
      if (!/^\s+\|.*\|\s+$/.test(code)) mask(/(?<!\\)\|/g);
    } else if (url) {
      // `<` ends a bare link, but after a backslash it would be an escape.
      if (/^[^\\][^\s -~]/.test(source.slice(end - 1, end + 1))) masked[end] = "<";
    } else if (root) {
      mask(/\\/g);
      pathEnd = end + lengthAt(REST_OF_PATH, end);
    } else if (token[0] === "\\") {
      if (token === "\\|" || (start >= pathEnd && !lengthAt(IN_PATH, start))) continue;
      [masked[start], TOKENS.lastIndex] = [INERT, start + 1];
    } else if (token[0] === "_") {
      const length = lengthAt(LITERAL_UNDERSCORES, start);
      for (let at = start; at < start + length; at++) if (source[at] === "_") masked[at] = INERT;
    } else if (token[0] === "*") {
      const isOpen = token.length === 1 ? openStars % 2 === 1 : openStars >= token.length;
      if (lengthAt(INNER_STARS, start)) mask(/\*/g);
      else if (isOpen && /\S/.test(source.charAt(start - 1))) openStars -= token.length;
      else if (lengthAt(LITERAL_STARS, start) === token.length) mask(/\*/g);
      else if (/\S/.test(source.charAt(end))) openStars += token.length;
    } else if (token === "\n") openStars = 0;
  }
  return { masked: masked.join(""), formulas };
}
