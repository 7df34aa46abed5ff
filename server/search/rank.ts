import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const RUNS = new RegExp(`([${CJK}]+)|(?:(?![${CJK}])[\\p{L}\\p{N}\\p{M}])+`, "gu");
const STOP_WORDS = new Set(
  `a about again all also am an and any are as at be been but by can could did do does for from had has have how i if in
  is it its just let me more my no not of on or our s should so t than that the their them then there they this to us
  was we were what when which who why will with would you your 我们 这个 那个 一下 什么 怎么 可以 还是 就是 不是 没有 一个`.split(
    /\s+/,
  ),
);
/** A paste can be huge, and what the user asks about it stands at either end. */
const QUERY_ENDS = 1_500;

/** Chinese has no spaces, so it is indexed by single characters and pairs, and asked for by pairs. */
export function tokenize(text: string, { isQuery = false } = {}): string[] {
  // Matching by script is several times slower.
  if (!/[^\0-~]/.test(text)) return text.toLowerCase().match(/[a-z\d]+/g) ?? [];
  const tokens: string[] = [];
  for (const [run, cjk] of text.normalize("NFKC").toLowerCase().matchAll(RUNS)) {
    const characters = cjk ? [...cjk] : [run];
    characters.forEach((character, index) => {
      if (!isQuery || characters.length === 1) tokens.push(character);
      if (index > 0) tokens.push(characters[index - 1] + character);
    });
  }
  return tokens;
}

export interface Ranked<Item> {
  item: Item;
  score: number;
}

/** Best first. With `match: "all"`, every word must be found, whole or as the start of a word. */
export function rank<Item>(
  items: Item[],
  textOf: (item: Item) => string,
  query: string,
  match: "all" | "any",
): Ranked<Item>[] {
  const ends =
    query.length > 2 * QUERY_ENDS
      ? `${query.slice(0, QUERY_ENDS)} ${query.slice(-QUERY_ENDS)}`
      : query;
  const words = tokenize(ends, { isQuery: true }).filter(
    (word) => match === "all" || !STOP_WORDS.has(word),
  );
  const queryStems = new Set(words.map((word) => stemmer(word)));
  const prefixes = match === "all" ? words.filter((word) => word.length > 2) : [];

  // The index serves one query, so it holds only that query's terms and never needs updating.
  const termsByToken = new Map<string, string[]>();
  const termsFor = (token: string): string[] => {
    const known = termsByToken.get(token);
    if (known) return known;
    const stems = [token, ...prefixes.filter((prefix) => token.startsWith(prefix))].map((word) =>
      stemmer(word),
    );
    const terms = [...new Set(stems)].filter((stem) => queryStems.has(stem));
    termsByToken.set(token, terms);
    return terms;
  };
  const index = new MiniSearch({
    fields: ["text"],
    tokenize: (text) => tokenize(text),
    processTerm: termsFor,
  });
  items.forEach((item, id) => index.add({ id, text: textOf(item) }));

  return index
    .search(
      { queries: [...queryStems], combineWith: match === "all" ? "AND" : "OR" },
      { tokenize: (term) => [term], processTerm: (term) => term },
    )
    .map(({ id, score }) => ({ item: items[id as number] as Item, score }));
}
