// What a new agent or colleague needs to carry on, in a bounded number of tokens.
import type { ListItem } from "mdast";
import { clip, oneLine } from "../../protocol/base/text.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import { aside, heading, item, list, noted, paragraph, section } from "./blocks.ts";
import { briefSections, type BriefSection, type Entry } from "./brief-sections.ts";
import { writeMarkdown } from "./escape.ts";
import { TokenCounter } from "./tokens.ts";
import type { ExportWords } from "./words.ts";

const BRIEF_TOKENS = 2000;
/** For an entry once the brief is full: little enough that every section gets at least one. */
const ENTRY_TOKENS = 230;
const TEXT_TOKENS = 100;
const LONG_WORD = 8;
const TEXTS_IN_A_DETAIL = 3;

export function toBrief(graph: Graph, words: ExportWords): string {
  const counter = new TokenCounter();
  const sections = briefSections(graph, words);
  const shorten = (text: string, tokens: number): string => {
    const line = oneLine(text);
    const fits = (length: number): boolean => counter.fits(clip(line, length), tokens);
    return counter.fits(line, tokens)
      ? line
      : clip(line, Math.max(1, largest(tokens * LONG_WORD, fits)));
  };
  const title = heading(1, words.brief.title + words.colon + shorten(graph.title, TEXT_TOKENS));

  const write = (kept: ListItem[][]): string => {
    const body = sections.flatMap(({ title: name, entries }, index) => {
      const items = kept[index] ?? [];
      const left = entries.length - items.length;
      return section(
        2,
        name,
        list(left > 0 ? [...items, item([aside(words.brief.more(left))])] : items),
      );
    });
    return writeMarkdown({
      type: "root",
      children: [title, ...(body.length > 0 ? body : [paragraph(words.brief.none)])],
    });
  };
  const costOf = (entry: ListItem): number => counter.count(writeMarkdown(entry));
  const fill = (itemOf: (entry: Entry) => ListItem): string => {
    const queue = fairQueue(sections, itemOf, costOf);
    const first = (count: number): string => {
      const kept = queue.slice(0, count);
      return write(
        sections.map((_, index) =>
          kept.filter((each) => each.index === index).map((each) => each.item),
        ),
      );
    };
    const count = largest(queue.length, (tried) => counter.fits(first(tried), BRIEF_TOKENS));
    return first(count);
  };

  const inFull = (entry: Entry): ListItem => entryItem(entry, oneLine, Infinity, words);
  const whole = write(sections.map(({ entries }) => entries.map(inFull)));
  if (counter.fits(whole, BRIEF_TOKENS)) return whole;
  return fill((entry) => {
    const within = (tokens: number): ListItem =>
      entryItem(entry, (text) => shorten(text, tokens), TEXTS_IN_A_DETAIL, words);
    return within(largest(TEXT_TOKENS, (tokens) => costOf(within(tokens)) <= ENTRY_TOKENS));
  });
}

function entryItem(
  { text, note = "", details = [] }: Entry,
  shorten: (text: string) => string,
  textsInADetail: number,
  words: ExportWords,
): ListItem {
  return item(
    [shorten(text), ...noted(shorten(note))],
    details
      .filter(([, texts]) => texts.length > 0)
      .map(([label, texts]) =>
        item([
          label + words.colon + texts.slice(0, textsInADetail).map(shorten).join(words.semicolon),
          ...noted(
            texts.length > textsInADetail
              ? words.brief.more(texts.length - textsInADetail)
              : undefined,
          ),
        ]),
      ),
  );
}

interface Queued {
  /** Of its section. */
  index: number;
  item: ListItem;
}

/** The next entry always comes from the section that has had least. It stops once they cannot all fit. */
function fairQueue(
  sections: BriefSection[],
  itemOf: (entry: Entry) => ListItem,
  costOf: (item: ListItem) => number,
): Queued[] {
  const accounts = sections.map(({ entries, share = 1 }, index) => ({
    index,
    entries,
    share,
    taken: 0,
    spent: 0,
  }));
  const queue: Queued[] = [];
  for (let total = 0; total <= BRIEF_TOKENS;) {
    const [account] = accounts
      .filter(({ entries, taken }) => taken < entries.length)
      .sort((a, b) => a.spent / a.share - b.spent / b.share);
    const entry = account?.entries[account.taken++];
    if (!account || !entry) break;
    const next = itemOf(entry);
    const cost = costOf(next);
    account.spent += cost;
    total += cost;
    queue.push({ index: account.index, item: next });
  }
  return queue;
}

/** By halving, the largest number up to `most` that passes, or else 0. */
function largest(most: number, passes: (tried: number) => boolean): number {
  if (passes(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}
