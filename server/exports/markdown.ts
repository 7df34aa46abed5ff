// A record for a team document: where we stand first, then every topic with its claims and quotes.
import type { BlockContent, ListItem } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { claimsIn, groupedTopics, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { optionsOf, parentOf, questionOf, reasonsOf } from "../../protocol/graph/options.ts";
import { trailOf } from "../../protocol/graph/relations.ts";
import { fallenPremisesOf, whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import {
  connectionsOf,
  topicTitle,
  typeLabel,
  type Connection,
} from "../../protocol/graph/words.ts";
import {
  aside,
  heading,
  item,
  list,
  noted,
  paragraph,
  quoteItem,
  section,
  strong,
  struck,
  type Inline,
} from "./blocks.ts";
import { reversalItems, settledItems } from "./elsewhere.ts";
import { writeMarkdown } from "./escape.ts";
import { childrenIn, designOf } from "./nesting.ts";
import { caption, creditOf, noteOn, standingOf, wordedOnce } from "./voices.ts";
import type { ExportWords as Words } from "./words.ts";

export function toMarkdown(graph: Graph, words: Words): string {
  const childrenOf = childrenIn(graph);
  const nested = (claims: Claim[]): ListItem[] =>
    claims
      .toSorted((a, b) => Number(hasFallen(a)) - Number(hasFallen(b)))
      .map((claim) => claimItem(graph, claim, nested(childrenOf(claim)), words));
  const topics = groupedTopics(graph).flatMap((topic) =>
    section(3, topicTitle(topic, words), [
      ...(topic.question ? [paragraph(aside(oneLine(topic.question)))] : []),
      ...list(nested(claimsIn(graph, topic).filter((claim) => !parentOf(graph, claim)))),
    ]),
  );
  return writeMarkdown({
    type: "root",
    children: [
      heading(1, graph.title),
      ...section(2, words.whereWeStand, [
        ...(graph.overview
          ? [paragraph(aside(words.assistantOverview), words.colon + oneLine(graph.overview))]
          : []),
        ...whereWeStandSections(graph, words),
      ]),
      ...section(2, words.topics, topics),
    ],
  });
}

function whereWeStandSections(graph: Graph, words: Words): BlockContent[] {
  const stand = whereWeStand(graph);
  const { decisions, actions, reported, conflicts, shaken, weighed, revisit } = stand;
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
  const plainly = (
    name: "rules" | "constraints" | "questions" | "parked",
  ): [string, ListItem[]] => [words.stand[name], stand[name].map((claim) => brief(claim, []))];
  const partItems = (whole: Claim): ListItem[] =>
    designOf(graph, whole).map((part) =>
      item(
        [
          words.relation.part_of[1] + words.colon + oneLine(part.text),
          ...noted(part.status !== "active" ? standingOf(graph, part, words) : undefined),
        ],
        partItems(part),
      ),
    );
  const sections: [string, ListItem[]][] = [
    [words.reversedElsewhere, reversalItems(graph, words)],
    plainly("rules"),
    plainly("constraints"),
    [
      words.stand.decisions,
      decisions.map((claim) =>
        brief(claim, [
          ...(questionOf(graph, claim) && claim.outcome ? [] : reasonItems(graph, claim, words)),
          ...partItems(claim),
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
    plainly("questions"),
    plainly("parked"),
    [words.stand.actions, actions.map((claim) => brief(claim, [], claim.status === "done"))],
    [
      words.stand.reported,
      reported.map((claim) =>
        item([oneLine(claim.text), ...noted(standingOf(graph, claim, words))]),
      ),
    ],
    [
      words.stand.conflicts,
      conflicts.map(([a, b]) =>
        item([`${oneLine(a.text)} `, strong(words.versus), ` ${oneLine(b.text)}`]),
      ),
    ],
    [words.stand.shaken, shaken.map(withFallenPremises(words.restedOn))],
    [words.stand.revisit, revisit.map(withFallenPremises(words.fallenPremise))],
    [words.settledFromHere, settledItems(graph, words)],
  ];
  return sections.flatMap(([title, items]) => section(3, title, list(items)));
}

function claimItem(graph: Graph, claim: Claim, children: ListItem[], words: Words): ListItem {
  const label = caption(typeLabel(claim, words), standingOf(graph, claim, words));
  const { text, source, quotes } = wordedOnce(graph, claim, words);
  return item(
    [
      strong(label),
      words.colon,
      hasFallen(claim) ? struck(text) : text,
      ...noted(noteOn(graph, claim, words, source)),
    ],
    [
      ...quotes.map(quoteItem),
      ...claim.earlierWordings.map((wording) =>
        item([words.earlierWording + words.colon + oneLine(wording)]),
      ),
      ...trailItems(graph, claim, words),
      ...connectionsOf(graph, claim, words)
        .filter(({ type }) => type !== "supersedes" || hasFallen(claim))
        .filter((connection) => !isShownByNesting(graph, claim, connection))
        .map(({ phrase, text: other }) => item([phrase + words.colon + oneLine(other)])),
      ...children,
    ],
  );
}

function isShownByNesting(graph: Graph, claim: Claim, { kind, id, type }: Connection): boolean {
  const other = kind === "claim" && graph.lookup.claims.get(id);
  if (!other || (type !== "option_for" && type !== "answers" && type !== "part_of")) return false;
  return parentOf(graph, claim) === other || parentOf(graph, other) === claim;
}

function trailItems(graph: Graph, claim: Claim, words: Words): ListItem[] {
  const trail = hasFallen(claim) ? [] : trailOf(graph, claim).map(({ text }) => oneLine(text));
  return trail.length > 0 ? [item([words.replaced + words.colon + trail.join(" → ")])] : [];
}

function optionItem(graph: Graph, option: Claim, words: Words): ListItem {
  return item(
    [
      strong(standingOf(graph, option, words) ?? ""),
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
  return hasFallen(claim) ? [struck(text), ...noted(words.status[claim.status])] : [text];
}
