// The brief and the checklist of the whole project. Its items have passed their canvases' gates.
import { oneLine } from "../../protocol/base/text.ts";
import type { Project, ProjectItem, ProjectList } from "../../protocol/wire/project.ts";
import { heading, item, list, noted, paragraph, quoteItem } from "./blocks.ts";
import type { Entry } from "./brief-entries.ts";
import { sectionOf, type BriefSection } from "./brief-sections.ts";
import { writeBrief } from "./brief.ts";
import { placeOf } from "./elsewhere.ts";
import { writeChecklist } from "./tasks.ts";
import { assignmentOf, caption } from "./voices.ts";
import type { ExportWords } from "./words.ts";

export function toProjectBrief(project: Project, words: ExportWords): string {
  const listed = (title: string, name: ProjectList): BriefSection =>
    sectionOf(title, nested(project[name], words));
  const sections = [
    listed(words.stand.rules, "rules"),
    listed(words.stand.decisions, "decisions"),
    listed(words.brief.rejected, "ruledOut"),
    listed(words.stand.questions, "questions"),
    listed(words.brief.next, "tasks"),
  ];
  return writeBrief(words.wholeProject, sections, words);
}

export function toProjectTasks({ tasks }: Project, words: ExportWords): string {
  const items = tasks.toReversed().map((task) => {
    const lapsed = textsOf(task.fallenPremises).map((text) =>
      item([words.fallenPremise + words.colon + oneLine(text)]),
    );
    const said = task.quotes.map(({ quote }) => quoteItem({ quote, source: words.user }));
    return item([oneLine(task.text), ...noted(noteOn(task, words))], [...lapsed, ...said], false);
  });
  return writeChecklist([
    heading(1, words.tasks.title + words.colon + words.wholeProject),
    ...(items.length > 0 ? list(items) : [paragraph(words.tasks.none)]),
  ]);
}

/** Each part under its whole, if that is in the same list. */
function nested(items: ProjectItem[], words: ExportWords): Entry[] {
  const entries = new Map(items.map((each) => [each.ref, entryOf(each, words)]));
  return items.flatMap(({ ref, wholeRef = "", text }) => {
    const whole = entries.get(wholeRef);
    const entry = entries.get(ref) ?? { text };
    if (!whole) return entry;
    const part = Object.assign(entry, { label: words.relation.part_of[1], note: "", details: [] });
    whole.children = [...(whole.children ?? []), part];
    return [];
  });
}

function entryOf(each: ProjectItem, words: ExportWords): Entry {
  const { text, question, reasons, quote, fellIn, heir, conflicts, fallenPremises } = each;
  return {
    text,
    note: noteOn(each, words),
    details: [
      [words.type.question, question && !fellIn ? [question] : []],
      [words.brief.why, reasons],
      [words.user, quote && quote !== text && reasons.length === 0 ? [`“${quote}”`] : []],
      [words.relation.supersedes[1], textsOf(heir && [heir])],
      [words.relation.contradicts[0], textsOf(conflicts)],
      [words.fallenPremise, textsOf(fallenPremises)],
    ],
  };
}

function noteOn(each: ProjectItem, words: ExportWords): string {
  return caption(
    each.fellIn && words.status[each.status],
    assignmentOf(each, words),
    each.isAssistants && words.byAssistant,
    placeOf(each.fellIn ?? each.restoredIn ?? each, words),
  );
}

function textsOf(named: { text: string }[] = []): string[] {
  return named.map(({ text }) => text).filter(Boolean);
}
