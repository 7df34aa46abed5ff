// The README: an introduction, each rule as a part of its own, and an index of whatever the folder holds.
import type { BlockContent, ListItem } from "mdast";
import { clip, oneLine } from "../../protocol/base/text.ts";
import type { Language } from "../../protocol/base/vocabulary.ts";
import { heading, item, list, noted, paragraph, section, struck } from "../exports/blocks.ts";
import { writeMarkdown } from "../exports/escape.ts";
import { EXPORT_WORDS } from "../exports/words.ts";
import type { Revised } from "./folder.ts";
import { keysFor, paired } from "./keys.ts";
import {
  markedIn,
  partIn,
  withAdded,
  without,
  withReplaced,
  type Content,
  type Marked,
} from "./marked.ts";
import { linkTo, slugIn } from "./names.ts";
import { numbered, numbersFor, type Numbered } from "./numbering.ts";
import { isFromHere, type Entry, type Recordable } from "./recordable.ts";
import { titleIn } from "./seal.ts";
import { otherStatusIn } from "./stated-status.ts";
import { languageIn, RECORD_WORDS, STATUSES, type RecordWords } from "./words.ts";

/** All but the rules is made from the folder alone, so every teammate's run writes the same. */
export function reviseReadme(
  project: Recordable,
  before: string,
  files: Revised[],
  addsNew: boolean,
): string {
  const records = numbered(files);
  const oldIndex = partIn(before, "index");
  const hasNews = addsNew && (project.rules.length > 0 || records.some(({ part }) => part));
  if (markedIn(before).length === 0 && !hasNews) return before;

  const [first] = [...project.decisions, ...project.rules];
  const lang = languageIn(oldIndex?.fields.lang ?? first?.language);
  const words = RECORD_WORDS[lang];
  const put = (text: string, content: Content, next?: Marked): string => {
    const old = partIn(text, content.kind);
    return old ? withReplaced(text, old, content, words.keptEdits) : withAdded(text, content, next);
  };
  const indexed = put(before, {
    kind: "index",
    fields: { lang, ...numbersFor(records, oldIndex) },
    body: bodyOf(section(2, words.index, list(records.flatMap(rowOf)))),
  });
  const ruled = withRules(indexed, project, words, addsNew);
  return put(ruled, introOf(ruled, lang), markedIn(ruled)[0]);
}

function introOf(readme: string, language: Language): Content {
  const words = RECORD_WORDS[language];
  const hasOwnTitle = titleIn(readme.slice(0, markedIn(readme)[0]?.start)) !== undefined;
  const body = bodyOf([
    ...(hasOwnTitle ? [] : [heading(1, EXPORT_WORDS[language].adr.title)]),
    paragraph(words.intro),
    ...(partIn(readme, "rule") ? [heading(2, words.rules)] : []),
  ]);
  return { kind: "intro", fields: {}, body };
}

function withRules(
  readme: string,
  project: Recordable,
  words: RecordWords,
  addsNew: boolean,
): string {
  const parts = markedIn(readme).filter(({ kind }) => kind === "rule");
  const pairs = paired(project.rules, parts);
  const ruleOf = new Map([...pairs].map(([rule, part]) => [part, rule]));
  const contentOf = (rule: Entry): Content => ({
    kind: "rule",
    fields: { keys: keysFor(rule, pairs.get(rule)) },
    body: bodyOf(rule.blocks),
  });
  let text = readme;
  // From the end, so that the places of those before still hold.
  for (const part of parts.toReversed()) {
    const rule = ruleOf.get(part);
    if (rule) text = withReplaced(text, part, contentOf(rule), words.keptEdits);
    else if (isFromHere(project, part)) text = without(text, part, words.keptRule);
  }
  for (const rule of project.rules)
    if (addsNew && !pairs.has(rule)) text = withAdded(text, contentOf(rule), partIn(text, "index"));
  return text;
}

function rowOf({ number, file, part }: Numbered<Revised>): ListItem[] {
  const status = STATUSES.find((each) => each === part?.fields.status);
  if (status === "withdrawn") return [];
  const link = linkTo({ number, name: file.name });
  const title = oneLine(titleIn(part?.body ?? file.text) ?? slugIn(file.name));
  // What a person wrote, or changed by hand, counts as much as what we did.
  const standing = otherStatusIn(part?.body ?? file.text);
  if (!standing) return [item([link, ` ${title}`])];
  const hasFallen = status !== undefined && status !== "accepted";
  return [item([link, " ", hasFallen ? struck(title) : title, ...noted(clip(standing, 80))])];
}

function bodyOf(children: BlockContent[]): string {
  return writeMarkdown({ type: "root", children });
}
