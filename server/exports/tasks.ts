// A checklist to paste into a GitHub issue.
import type { ListItem, Nodes, PhrasingContent, Root } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen, type RelationType } from "../../protocol/base/vocabulary.ts";
import { isStandingDecision } from "../../protocol/graph/decisions.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { fallenPremisesOf, whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { heading, item, list, noted, paragraph, quoteItem, section } from "./blocks.ts";
import { writeMarkdown } from "./escape.ts";
import { linked } from "./links.ts";
import { dependenciesFirst, prerequisitesOf } from "./task-order.ts";
import { assignmentOf, caption, quotesOf } from "./voices.ts";
import type { ExportWords } from "./words.ts";

const SERVING: RelationType[] = [
  "depends_on",
  "supports",
  "causes",
  "related_to",
  "example_of",
  "part_of",
];

const isChoice = ({ type }: Claim): boolean => type === "option" || type === "decision";

export function toTasks(graph: Graph, words: ExportWords): string {
  const { actions, reported } = whereWeStand(graph);
  const reportedDone = reported.filter(({ type }) => type === "action");
  const checklist = (tasks: Claim[]): ListItem[] =>
    dependenciesFirst(graph, tasks).map((task) => taskItem(graph, task, words));
  return writeChecklist([
    heading(1, words.tasks.title + words.colon + graph.title),
    ...(actions.length + reportedDone.length > 0 ? [] : [paragraph(words.tasks.none)]),
    ...list(checklist(actions)),
    ...section(2, words.tasks.reported, list(checklist(reportedDone))),
  ]);
}

export function writeChecklist(children: Root["children"]): string {
  const tree: Root = { type: "root", children };
  setReferencesAsCode(tree);
  return writeMarkdown(tree);
}

function taskItem(graph: Graph, task: Claim, words: ExportWords): ListItem {
  const details = (label: string, claims: Claim[]): ListItem[] =>
    [...new Set(claims)].map(({ text }) => item([label + words.colon + oneLine(text)]));
  const served = (["toId", "fromId"] as const)
    .flatMap((end) => linked(graph, task, end, ...SERVING))
    .filter(isStandingDecision);
  const isDone = task.status === "done";
  const lapsed = isDone ? [] : fallenPremisesOf(graph, task);
  const awaited = prerequisitesOf(graph, task).filter(
    (claim) =>
      !hasFallen(claim) &&
      (claim.type === "action" || (claim.type === "question" && claim.status === "active")),
  );
  return item(
    [
      oneLine(task.text),
      ...noted(
        caption(assignmentOf(task, words), task.author === "assistant" && words.byAssistant),
      ),
    ],
    [
      ...details(words.lapsedChoice, lapsed.filter(isChoice)),
      ...details(
        words.fallenPremise,
        lapsed.filter((premise) => !isChoice(premise)),
      ),
      ...quotesOf(graph, task, words, words.user).map(quoteItem),
      ...details(words.tasks.serves, served),
      ...details(words.tasks.after, awaited),
    ],
    isDone,
  );
}

/** GitHub finds `@name` and `#12` after it has read the escapes, but never in code. */
function setReferencesAsCode(node: Nodes): void {
  if (!("children" in node)) return;
  node.children = node.children.flatMap((child): Nodes[] => {
    if (child.type === "text") return withReferencesAsCode(child.value);
    setReferencesAsCode(child);
    return [child];
  }) as typeof node.children;
}

function withReferencesAsCode(text: string): PhrasingContent[] {
  const parts: PhrasingContent[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(/[\w@#/-]+/g)) {
    if (!/(?<![a-z\d])@\w|#\d|\bGH-\d/i.test(word)) continue;
    if (index > end) parts.push({ type: "text", value: text.slice(end, index) });
    parts.push({ type: "inlineCode", value: word });
    end = index + word.length;
  }
  return end < text.length ? [...parts, { type: "text", value: text.slice(end) }] : parts;
}
