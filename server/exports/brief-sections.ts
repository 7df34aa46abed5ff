// What a newcomer needs to know, each section with what matters most first.
import { addTo } from "../../protocol/base/collections.ts";
import { hasFallen, isBinding } from "../../protocol/base/vocabulary.ts";
import { isDecision } from "../../protocol/graph/decisions.ts";
import { groupedTopics, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { parentOf, questionOf, reasonsOf } from "../../protocol/graph/options.ts";
import { wholeOf } from "../../protocol/graph/parts.ts";
import { settledFromHere, whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { topicTitle } from "../../protocol/graph/words.ts";
import { Entries, isSetAside, type Entry } from "./brief-entries.ts";
import { linked } from "./links.ts";
import { dependenciesFirst } from "./task-order.ts";
import type { ExportWords } from "./words.ts";

export interface BriefSection {
  title: string;
  entries: Entry[];
  /** Those and all under them, in the order that they get room. Each comes after the one above it. */
  ranked: Entry[];
}

export function briefSections(graph: Graph, words: ExportWords): BriefSection[] {
  const { rules, constraints, decisions, questions, parked, actions, conflicts } =
    whereWeStand(graph);
  const entries = new Entries(graph, words);
  const listed = (title: string, claims: Claim[]): BriefSection =>
    sectionOf(
      title,
      claims.map((claim) => entries.of(claim)),
    );
  const setAside = graph.claims
    .filter(
      (claim) => isSetAside(claim) && (claim.outcome || claim.wholeId || isBinding(claim.type)),
    )
    // What fell with its whole stands under it.
    .filter((claim) => claim.fellWithId === undefined || !wholeOf(graph, claim))
    .sort((a, b) => Number(hasFallen(b)) - Number(hasFallen(a)) || b.lastTurn - a.lastTurn);
  const toDo = actions.filter(({ status }) => status !== "done");

  return [
    sectionOf(
      words.brief.aim,
      graph.overview ? [{ text: graph.overview, note: words.assistantOverview }] : [],
    ),
    listed(words.stand.rules, rules),
    listed(words.stand.constraints, constraints),
    listed(words.stand.decisions, decisions),
    listed(words.brief.rejected, setAside),
    sectionOf(
      words.stand.conflicts,
      conflicts.map(([a, b]) => ({
        text: a.text,
        details: [[words.relation.contradicts[0], [b.text]]],
      })),
    ),
    sectionOf(
      words.settledFromHere,
      settledFromHere(graph).map(([{ text, status }, { quote }]) => ({
        text,
        note: words.status[status],
        details: [[words.user, [`“${quote}”`]]],
      })),
    ),
    listed(words.stand.questions, questions),
    listed(words.stand.parked, parked),
    listed(words.brief.next, dependenciesFirst(graph, toDo)),
    // A topic's name alone says little, so the first topics fill before the last ones begin.
    sectionOf(words.brief.other, restByTopic(graph, entries, words, decisions.length > 0), 1),
  ];
}

/** The entries take turns to add a line, each starting `lag` turns after the one before. */
export function sectionOf(title: string, entries: Entry[], lag = 0): BriefSection {
  const linesOf = (entry: Entry): Entry[] => [entry, ...(entry.children ?? []).flatMap(linesOf)];
  const ranked = entries
    .flatMap((entry, place) => linesOf(entry).map((line, at) => ({ line, turn: at + lag * place })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ line }) => line);
  return { title, entries, ranked };
}

/** All that stands and has not been told. Of a lesson or a debate, that is nearly everything. */
function restByTopic(
  graph: Graph,
  entries: Entries,
  words: ExportWords,
  hasDecisions: boolean,
): Entry[] {
  const { told, entered } = entries;
  // An open option is moot once its question is taken back.
  const isMoot = (claim: Claim): boolean =>
    claim.outcome === "open" && hasFallen(questionOf(graph, claim) ?? claim);
  const standing = graph.claims.filter((claim) => !hasFallen(claim) && !isMoot(claim));
  const rest = new Map<Claim, Entry>();
  const add = (isWanted: (claim: Claim) => boolean): void => {
    for (const claim of standing)
      if (!entered.has(claim) && isWanted(claim)) rest.set(claim, entries.of(claim));
  };
  // Views and questions first, which take their reasons and answers along.
  add(
    (claim) =>
      !told.has(claim) &&
      !parentOf(graph, claim) &&
      !questionOf(graph, claim) &&
      subjectsOf(graph, claim).length === 0,
  );
  add((claim) =>
    reasonsOf(graph, claim).some((each) => !told.has(each.claim) && !hasFallen(each.claim)),
  );
  add((claim) => !told.has(claim) || actsAsConstraint(graph, claim));

  // Earlier releases stored constraints as facts, so beside decisions the user's facts get room first.
  const leads = ({ type, author }: Claim): number =>
    Number(hasDecisions && type === "fact" && author !== "assistant");
  const byTopic = new Map<string, Entry[]>();
  for (const claim of standing.toSorted((a, b) => leads(b) - leads(a))) {
    const entry = rest.get(claim);
    if (entry) addTo(byTopic, claim.primaryTopicId, entry);
  }
  return groupedTopics(graph).flatMap((topic) => {
    const children = byTopic.get(topic.id);
    return children ? { text: topicTitle(topic, words), isTopic: true, children } : [];
  });
}

/** What it is a reason for or against. */
function subjectsOf(graph: Graph, claim: Claim): Claim[] {
  return linked(graph, claim, "toId", "supports", "opposes");
}

/** A fact that something depends on, or that bears on several choices, is more than one option's reason. */
function actsAsConstraint(graph: Graph, claim: Claim): boolean {
  return (
    claim.type === "fact" &&
    (linked(graph, claim, "fromId", "depends_on").length > 0 ||
      subjectsOf(graph, claim).filter((each) => each.outcome || isDecision(each)).length > 1)
  );
}
