// A record for a team document: where we stand first, then every topic with its claims and quotes.
import type { BlockContent, ListItem } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { claimsIn, groupedTopics, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { optionsOf, questionOf, reasonsOf } from "../../protocol/graph/options.ts";
import { trailOf } from "../../protocol/graph/relations.ts";
import { fallenPremisesOf, reportsOn, whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { connectionsOf, stateLabel, topicTitle } from "../../protocol/graph/words.ts";
import { withoutBold } from "../../protocol/operations/quotes/styling.ts";
import {
  aside,
  heading,
  inline,
  item,
  list,
  noted,
  paragraph,
  quoteItem,
  section,
  strong,
  type Inline,
} from "./blocks.ts";
import { writeMarkdown } from "./escape.ts";
import { caption, creditOf, particularsOf, quotesOf, standingOf } from "./voices.ts";
import type { ExportWords as Words } from "./words.ts";

export function toMarkdown(graph: Graph, words: Words): string {
  const topics = groupedTopics(graph).flatMap((topic): BlockContent[] => [
    heading(3, topicTitle(topic, words)),
    ...(topic.question ? [paragraph(aside(oneLine(topic.question)))] : []),
    ...list(
      claimsIn(graph, topic)
        .toSorted((a, b) => Number(hasFallen(a)) - Number(hasFallen(b)))
        .map((claim) => claimItem(graph, claim, words)),
    ),
  ]);
  return writeMarkdown({
    type: "root",
    children: [
      heading(1, graph.title),
      heading(2, words.whereWeStand),
      ...(graph.overview
        ? [paragraph(aside(words.assistantOverview), words.colon + oneLine(graph.overview))]
        : []),
      ...whereWeStandSections(graph, words),
      heading(2, words.topics),
      ...topics,
    ],
  });
}

function whereWeStandSections(graph: Graph, words: Words): BlockContent[] {
  const { decisions, questions, actions, reported, conflicts, shaken, weighed, revisit } =
    whereWeStand(graph);
  const brief = (claim: Claim, details: ListItem[], checked?: boolean): ListItem =>
    item([oneLine(claim.text), ...noted(noteOn(graph, claim, words))], details, checked);
  const withFallenPremises =
    (label: string) =>
    (claim: Claim): ListItem =>
      brief(
        claim,
        fallenPremisesOf(graph, claim).map(({ text }) =>
          item([label + words.colon + oneLine(text)]),
        ),
      );
  const sections: [string, ListItem[]][] = [
    [
      words.stand.decisions,
      decisions.map((claim) =>
        brief(claim, [
          ...(questionOf(graph, claim) && claim.outcome ? [] : reasonItems(graph, claim, words)),
          ...trailItems(graph, claim, words),
        ]),
      ),
    ],
    [
      words.stand.weighed,
      weighed.map((question) =>
        brief(
          question,
          optionsOf(graph, question).map((option) => optionItem(graph, option, words)),
        ),
      ),
    ],
    [words.stand.questions, questions.map((claim) => brief(claim, []))],
    [words.stand.actions, actions.map((claim) => brief(claim, [], claim.status === "done"))],
    [words.stand.reported, reported.map((claim) => reportedItem(graph, claim, words))],
    [
      words.stand.conflicts,
      conflicts.map(([a, b]) =>
        item([`${oneLine(a.text)} `, strong(words.versus), ` ${oneLine(b.text)}`]),
      ),
    ],
    [words.stand.shaken, shaken.map(withFallenPremises(words.restedOn))],
    [words.stand.revisit, revisit.map(withFallenPremises(words.fallenPremise))],
  ];
  return sections.flatMap(([title, items]) => section(3, title, list(items)));
}

function noteOn(graph: Graph, claim: Claim, words: Words): string {
  return caption(creditOf(claim, words), particularsOf(graph, claim, words));
}

function reportedItem(graph: Graph, claim: Claim, words: Words): ListItem {
  return item(
    [oneLine(claim.text), ...noted(standingOf(graph, claim, words))],
    reportsOn(graph, claim).map(({ quote, turnNumber }) =>
      quoteItem({
        quote: withoutBold(quote),
        source: caption(words.assistant, words.turn(turnNumber)),
      }),
    ),
  );
}

function claimItem(graph: Graph, claim: Claim, words: Words): ListItem {
  const label = caption(words.type[claim.type], standingOf(graph, claim, words));
  const text = oneLine(claim.text);
  return item(
    [
      strong(label),
      words.colon,
      hasFallen(claim) ? { type: "delete", children: inline([text]) } : text,
      ...noted(noteOn(graph, claim, words)),
    ],
    [
      ...quotesOf(graph, claim, words).map(quoteItem),
      ...claim.earlierWordings.map((wording) =>
        item([words.earlierWording + words.colon + oneLine(wording)]),
      ),
      ...trailItems(graph, claim, words),
      ...connectionsOf(graph, claim, words)
        .filter(({ type }) => type !== "supersedes" || hasFallen(claim))
        .map(({ phrase, text: other }) => item([phrase + words.colon + oneLine(other)])),
    ],
  );
}

function trailItems(graph: Graph, claim: Claim, words: Words): ListItem[] {
  const trail = hasFallen(claim) ? [] : trailOf(graph, claim).map(({ text }) => oneLine(text));
  return trail.length > 0 ? [item([words.replaced + words.colon + trail.join(" → ")])] : [];
}

function optionItem(graph: Graph, option: Claim, words: Words): ListItem {
  return item(
    [
      strong(stateLabel(graph, option, words) ?? ""),
      words.colon + oneLine(option.text),
      ...noted(creditOf(option, words)),
    ],
    reasonItems(graph, option, words),
  );
}

function reasonItems(graph: Graph, claim: Claim, words: Words): ListItem[] {
  return reasonsOf(graph, claim).map(({ side, claim: reason }) =>
    item([words.side[side] + words.colon, ...struckIfFallen(reason, words)]),
  );
}

function struckIfFallen(claim: Claim, words: Words): Inline[] {
  const text = oneLine(claim.text);
  return hasFallen(claim)
    ? [{ type: "delete", children: inline([text]) }, ...noted(words.status[claim.status])]
    : [text];
}
