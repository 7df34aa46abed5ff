// What a new agent or colleague needs to carry on, in a bounded number of tokens.
import type { ListItem } from "mdast";
import { clip, oneLine } from "../../protocol/base/text.ts";
import type { Graph } from "../../protocol/graph/graph.ts";
import { aside, heading, item, list, noted, paragraph, section, strong } from "./blocks.ts";
import type { Entry } from "./brief-entries.ts";
import { briefSections, type BriefSection } from "./brief-sections.ts";
import { writeMarkdown } from "./escape.ts";
import { TokenCounter } from "./tokens.ts";
import type { ExportWords } from "./words.ts";

const BRIEF_TOKENS = 2000;
/** For an entry once the brief is full: little enough that every section gets at least one. */
const ENTRY_TOKENS = 160;
const TEXT_TOKENS = 100;
const LONG_WORD = 8;
const TEXTS_IN_A_DETAIL = 3;

export function toBrief(graph: Graph, words: ExportWords): string {
  return writeBrief(graph.title, briefSections(graph, words), words);
}

export function writeBrief(subject: string, sections: BriefSection[], words: ExportWords): string {
  const counter = new TokenCounter();
  const shorten = (text: string, tokens: number): string => {
    const line = oneLine(text);
    const fits = (length: number): boolean => counter.fits(clip(line, length), tokens);
    return counter.fits(line, tokens)
      ? line
      : clip(line, Math.max(1, largest(tokens * LONG_WORD, fits)));
  };
  const title = heading(1, words.brief.title + words.colon + shorten(subject, TEXT_TOKENS));

  const write = (kept: Map<Entry, ListItem>): string => {
    const nested = (entries: Entry[]): ListItem[] =>
      entries.flatMap((entry) => {
        const own = kept.get(entry);
        return own ? withMore(own, nested(entry.children ?? [])) : [];
      });
    const body = sections.flatMap(({ title: name, entries, ranked }) => {
      const left = ranked.filter((entry) => !kept.has(entry)).length;
      const more = left > 0 ? [item([aside(words.brief.more(left))])] : [];
      return section(2, name, list([...nested(entries), ...more]));
    });
    return writeMarkdown({
      type: "root",
      children: [title, ...(body.length > 0 ? body : [paragraph(words.brief.none)])],
    });
  };
  const costOf = (entry: ListItem): number => counter.count(writeMarkdown(entry));
  const fill = (itemOf: (entry: Entry) => ListItem): string => {
    const queue = fairQueue(sections, itemOf, costOf);
    const first = (count: number): string => write(new Map(queue.slice(0, count)));
    const count = largest(queue.length, (tried) => counter.fits(first(tried), BRIEF_TOKENS));
    return first(count);
  };

  const all = sections.flatMap(({ ranked }) => ranked);
  // A line costs a bullet and a word at least, so a huge canvas need not be written out to be tried.
  if (all.length * 2 <= BRIEF_TOKENS) {
    const whole = write(
      new Map(all.map((entry) => [entry, entryItem(entry, oneLine, Infinity, words)])),
    );
    if (counter.fits(whole, BRIEF_TOKENS)) return whole;
  }
  return fill((entry) => {
    const within = (tokens: number): ListItem =>
      entryItem(entry, (text) => shorten(text, tokens), TEXTS_IN_A_DETAIL, words);
    return within(largest(TEXT_TOKENS, (tokens) => costOf(within(tokens)) <= ENTRY_TOKENS));
  });
}

function entryItem(
  { label: role, text, isTopic, note = "", details = [] }: Entry,
  shorten: (text: string) => string,
  textsInADetail: number,
  words: ExportWords,
): ListItem {
  return item(
    [
      role ? role + words.colon : "",
      isTopic ? strong(shorten(text)) : shorten(text),
      ...noted(shorten(note)),
    ],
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

/** Adds to the list under an item. */
function withMore(own: ListItem, more: ListItem[]): ListItem {
  const details = own.children.flatMap((child) => (child.type === "list" ? child.children : []));
  return { ...own, children: [...own.children.slice(0, 1), ...list([...details, ...more])] };
}

/** The next entry always comes from the section that has had least. It stops once they cannot all fit. */
function fairQueue(
  sections: BriefSection[],
  itemOf: (entry: Entry) => ListItem,
  costOf: (item: ListItem) => number,
): [Entry, ListItem][] {
  const accounts = sections.map(({ ranked }) => ({ entries: ranked, taken: 0, spent: 0 }));
  const queue: [Entry, ListItem][] = [];
  for (let total = 0; total <= BRIEF_TOKENS;) {
    const [account] = accounts
      .filter(({ entries, taken }) => taken < entries.length)
      .sort((a, b) => a.spent - b.spent);
    const entry = account?.entries[account.taken++];
    if (!account || !entry) break;
    const next = itemOf(entry);
    const cost = costOf(next);
    account.spent += cost;
    total += cost;
    queue.push([entry, next]);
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
