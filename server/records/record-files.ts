// What each record's file should hold.
import type { BlockContent, ListItem } from "mdast";
import type { Language } from "../../protocol/base/vocabulary.ts";
import { heading, item, paragraph, type Inline } from "../exports/blocks.ts";
import { writeMarkdown } from "../exports/escape.ts";
import { EXPORT_WORDS } from "../exports/words.ts";
import type { FolderFile, Revised } from "./folder.ts";
import { byPlace, keysFor, keysIn, placeIn } from "./keys.ts";
import { withAdded, withReplaced, type Content, type Marked } from "./marked.ts";
import { linkTo, nameFor, type Linkable } from "./names.ts";
import { numbered, slotsFor, type Slot } from "./numbering.ts";
import { isFromHere, type Entry, type Recordable } from "./recordable.ts";
import { languageIn, RECORD_WORDS, type Status } from "./words.ts";

/** The name of a withdrawn record, in any language. */
const WITHDRAWN = "withdrawn";

interface Named extends Slot {
  name: string;
  given?: string;
}

interface Written {
  keys?: string;
  status: Status;
  by?: Named;
  language: Language;
  blocks: BlockContent[];
}

/** Only the records that are ours to write. */
export function reviseRecords(
  project: Recordable,
  files: FolderFile[],
  index: Marked | undefined,
  addsNew: boolean,
): Revised[] {
  const records = numbered(files);
  const slots = slotsFor(project.decisions, records, index, addsNew);
  const takenNames = new Set(files.map(({ name }) => name.toLowerCase()));
  const named = (slot: Slot, titles: string[]): Named => {
    const { number, file, part } = slot;
    const old = file && { name: file.name, given: part?.fields.name };
    return { ...slot, ...nameFor(number, titles, old, takenNames) };
  };
  const isKept = (entry: Entry, { file, part }: Slot): boolean =>
    file !== undefined && (!part || mayRestOnUnreadable(project, entry, part));
  const placed = new Map<Entry, Named>();
  for (const [entry, slot] of slots)
    placed.set(
      entry,
      slot.file && isKept(entry, slot)
        ? { ...slot, name: slot.file.name }
        : named(slot, [entry.title, ...entry.earlierTitles]),
    );
  const successors = new Map(
    Array.from(placed, ([entry, own]) => [
      own,
      entry.replacedBy.map((each) => placed.get(each)).find((each) => each && each !== own),
    ]),
  );
  const taken = new Set<Slot>(slots.values());
  const strangers = records.filter(
    (each) => !taken.has(each) && each.part && !isFromHere(project, each.part),
  );
  const replacedBy = (own: Named): Linkable[] => [
    ...[...successors].flatMap(([other, by]) => (by === own ? other : [])),
    // Its canvas is gone or damaged, but its file still leads here.
    ...strangers.flatMap(({ number, file, part }) =>
      part?.fields.by === String(own.number) && part.body.includes(linkTo(own).url)
        ? { number, name: file.name }
        : [],
    ),
  ];

  const standing = [...placed].flatMap(([entry, own]) => {
    if (isKept(entry, own)) return [];
    const by = successors.get(own);
    const blocks = withStanding(entry.blocks, standingOf(entry, by, replacedBy(own)));
    return revised(own, { ...entry, keys: keysFor(entry, own.part), by, blocks });
  });
  const entryAt = byPlace(project.decisions);
  const withdrawn = records.flatMap((record) => {
    const { part } = record;
    if (!part || taken.has(record) || !isFromHere(project, part)) return [];
    const [mergedInto] = keysIn(part).flatMap((key) => entryAt.get(placeIn(key)) ?? []);
    return revised(named(record, [WITHDRAWN]), stubOf(part, mergedInto && placed.get(mergedInto)));
  });
  return [...standing, ...withdrawn];
}

/** A canvas that cannot be read may be the one that wrote it, replaced it or hid it. */
function mayRestOnUnreadable(project: Recordable, entry: Entry, part: Marked): boolean {
  const wouldReturn = entry.status === "accepted" && part.fields.status !== "accepted";
  return project.unreadable.length > 0 && (wouldReturn || !isFromHere(project, part));
}

function standingOf(entry: Entry, by: Named | undefined, replaced: Linkable[]): ListItem[] {
  const { adr, colon, semicolon } = EXPORT_WORDS[entry.language];
  const { status, supersededBy } = RECORD_WORDS[entry.language];
  const successor = by ? linkTo(by) : entry.successor && `“${entry.successor.text}”`;
  const links = replaced
    .sort((a, b) => a.number - b.number)
    .flatMap((each): Inline[] => [semicolon, linkTo(each)]);
  return [
    item([adr.status + colon, ...(successor ? supersededBy(successor) : [status[entry.status]])]),
    ...(links.length > 0 ? [item([adr.superseded + colon, ...links.slice(1)])] : []),
  ];
}

/** In place of the status that opens a record's first list, which knows of no other file. */
function withStanding(blocks: BlockContent[], standing: ListItem[]): BlockContent[] {
  const first = blocks.find(({ type }) => type === "list");
  return blocks.map((block) =>
    block === first && block.type === "list"
      ? { ...block, children: [...standing, ...block.children.slice(1)] }
      : block,
  );
}

/** The file stays, with nothing of the decision, so that nobody's tool gives its number out again. */
function stubOf({ fields }: Marked, mergedInto: Named | undefined): Written {
  const language = languageIn(fields.lang);
  const words = RECORD_WORDS[language];
  const why = mergedInto ? words.mergedInto(linkTo(mergedInto)) : [words.withdrawn];
  const blocks = [heading(1, words.status.withdrawn), paragraph(...why)];
  return { keys: fields.keys, status: "withdrawn", language, blocks };
}

function revised({ number, name, given, file, part }: Named, written: Written): Revised {
  const { keys, status, by, language: lang, blocks } = written;
  const content: Content = {
    kind: "record",
    fields: { number: String(number), status, by: by?.number.toString(), lang, keys, name: given },
    body: writeMarkdown({ type: "root", children: blocks }),
  };
  const text =
    file && part
      ? withReplaced(file.text, part, content, RECORD_WORDS[lang].keptEdits)
      : withAdded("", content);
  return { name, text, old: file };
}
