import { wordsOf } from "../base/words.ts";

const STOP_WORDS = new Set(
  `a about again all also am an and any are as at be been but by can could did do does for from had has have he her him
  his how i if in is it its just let me more my no not of on or our s she should so t than that the their them then
  there they this to us was we were what when where which who why will with would you your
  我们 这个 那个 一下 什么 怎么 可以 还是 就是 不是 没有 一个 为什 时候 多少`.split(/\s+/),
);
const QUESTION =
  /[?？吗呢]$|^(?:what|when|where|which|who|whose|why|how|did|does)\s|什么|怎么|哪|多少/i;
/** A paste can be huge, and what the user asks about it stands at either end. */
const QUERY_ENDS = 1_500;

export interface Query {
  /** Without repeats, and without the words that every text has. */
  words: string[];
  commonWords: string[];
  isQuestion: boolean;
}

export function parseQuery(text: string): Query {
  const ends =
    text.length > 2 * QUERY_ENDS ? `${text.slice(0, QUERY_ENDS)} ${text.slice(-QUERY_ENDS)}` : text;
  const all = [...new Set(wordsOf(ends, { onlyPairs: true }))];
  return {
    words: all.filter((word) => !STOP_WORDS.has(word)),
    commonWords: all.filter((word) => STOP_WORDS.has(word)),
    isQuestion: QUESTION.test(ends.trim()),
  };
}
