// Which file is whose record. The README remembers the numbers, in case a file is deleted.
import type { FolderFile } from "./folder.ts";
import { byPlace, keysIn, paired, placeIn } from "./keys.ts";
import { partIn, type Marked } from "./marked.ts";
import { isOurName, labelOf, linkTo, numberIn, slugFor, slugIn } from "./names.ts";
import type { Entry } from "./recordable.ts";
import { titleIn } from "./seal.ts";

export interface Numbered<File = FolderFile> {
  number: number;
  file: File;
  part?: Marked;
}

export type Slot = Numbered<FolderFile | undefined>;

/** In order. A record that was renamed to have no number keeps the one it had. */
export function numbered<File extends Pick<FolderFile, "name" | "text">>(
  files: File[],
): Numbered<File>[] {
  const all = files.flatMap((file): Numbered<File>[] => {
    const part = partIn(file.text, "record");
    const number = numberIn(file.name) ?? Number(part?.fields.number);
    return Number.isInteger(number) ? [{ number, file, part }] : [];
  });
  // A copy that somebody made to write their own record from is theirs, though it has our comments.
  const originals = new Map<string | undefined, Numbered<File>>();
  const rankOf = ({ number, file, part }: Numbered<File>): number =>
    2 * Number(String(number) === part?.fields.number) +
    Number(isOurName(file.name, part?.fields.name));
  // Where a person named both, the copy is likely the one with something added to its name.
  const ranked = all.toSorted(
    (a, b) => rankOf(b) - rankOf(a) || a.file.name.length - b.file.name.length,
  );
  for (const each of ranked) {
    const [key] = keysIn(each.part);
    if (originals.has(key)) each.part = undefined;
    else if (key) originals.set(key, each);
  }
  return all.sort((a, b) => a.number - b.number);
}

/** The index's fields: the highest number that was ever used, and where each of ours was noted. */
export function numbersFor(records: Numbered<unknown>[], index?: Marked): Marked["fields"] {
  const places = placesIn(index);
  for (const { number, part } of records)
    for (const key of keysIn(part).slice(0, 1)) places.set(number, placeIn(key));
  return {
    highest: String(highestOf(records, index)),
    numbers: [...places]
      .sort(([one], [other]) => one - other)
      .map((pair) => pair.join(":"))
      .join(),
  };
}

/** A slot with a file and no part is a record that a person took over, by removing our comments. */
export function slotsFor(
  decisions: Entry[],
  records: Numbered[],
  index: Marked | undefined,
  addsNew: boolean,
): Map<Entry, Slot> {
  const slots = new Map<Entry, Slot>();
  const byPart = new Map(records.flatMap((each) => (each.part ? [[each.part, each]] : [])));
  for (const [entry, part] of paired(decisions, [...byPart.keys()])) {
    const record = byPart.get(part);
    if (record) slots.set(entry, record);
  }
  const entryAt = byPlace(decisions);
  // A record that got a second number goes by the later one.
  for (const [number, place] of [...placesIn(index)].reverse()) {
    const entry = entryAt.get(place);
    if (!entry || slots.has(entry)) continue;
    const holders = records.filter((each) => each.number === number);
    const takenOver = holders.find((each) => !each.part && wasRecordOf(entry, each, index));
    if (takenOver) slots.set(entry, takenOver);
    else if (addsNew && holders.length === 0) slots.set(entry, { number, file: undefined });
  }
  let highest = highestOf(records, index);
  for (const entry of addsNew ? decisions : [])
    if (entry.earnsFile && !slots.has(entry))
      slots.set(entry, { number: ++highest, file: undefined });
  return slots;
}

/** Its name or its heading says so, or else the index had no other file under its number. */
function wasRecordOf(entry: Entry, { number, file }: Numbered, index: Marked | undefined): boolean {
  const slugs = [entry.title, ...entry.earlierTitles].map(slugFor);
  if (slugs.includes(slugIn(file.name)) || slugs.includes(slugFor(titleIn(file.text) ?? "")))
    return true;
  const rows = (index?.body ?? "")
    .split("\n")
    .filter((row) => row.includes(`[${labelOf(number)}]`));
  return rows.length === 1 && rows.join().includes(linkTo({ number, name: file.name }).url);
}

function highestOf(records: Numbered<unknown>[], index: Marked | undefined): number {
  const remembered = Number(/^\d{1,6}$/.exec(index?.fields.highest ?? "")?.[0] ?? 0);
  return Math.max(remembered, records.at(-1)?.number ?? 0, ...placesIn(index).keys());
}

function placesIn(index: Marked | undefined): Map<number, string> {
  const pairs = (index?.fields.numbers ?? "").matchAll(/\b(\d{1,6}):(\w+)/g);
  return new Map(Array.from(pairs, ([, number, place = ""]) => [Number(number), place]));
}
