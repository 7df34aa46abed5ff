// A record for a team document: where we stand first, then every topic with its claims and quotes.
import type { BlockContent, Heading, List, ListItem, Paragraph, PhrasingContent } from "mdast";
import { claimsIn, groupedTopics } from "../../protocol/graph/lookup.ts";
import { hasFallen } from "../../protocol/graph/status.ts";
import { trailOf } from "../../protocol/graph/trail.ts";
import type { Claim, Graph } from "../../protocol/graph/types.ts";
import { fallenPremisesOf, reportsOn, whereWeStand } from "../../protocol/graph/where-we-stand.ts";
import { withoutBold } from "../../protocol/quotes/styling.ts";
import { oneLine } from "../../protocol/text.ts";
import { connectionsOf, topicTitle, type Words } from "../../protocol/words.ts";
import { writeMarkdown } from "./escape.ts";
import { caption, creditOf, quotesOf, standingOf, type VoicedQuote } from "./voices.ts";

type Inline = PhrasingContent | string;

const inline = (parts: Inline[]): PhrasingContent[] =>
  parts
    .filter(Boolean)
    .map((part) => (typeof part === "string" ? { type: "text", value: part } : part));
const strong = (text: string): Inline => ({ type: "strong", children: inline([text]) });
const aside = (text: string): Inline => ({ type: "emphasis", children: inline([text]) });
const paragraph = (...parts: Inline[]): Paragraph => ({
  type: "paragraph",
  children: inline(parts),
});
const heading = (depth: Heading["depth"], text: string): Heading => ({
  type: "heading",
  depth,
  children: inline([oneLine(text)]),
});
const list = (children: ListItem[]): List[] =>
  children.length > 0 ? [{ type: "list", spread: false, children }] : [];
const item = (line: Inline[], details: ListItem[] = [], checked?: boolean): ListItem => ({
  type: "listItem",
  spread: false,
  checked,
  children: [paragraph(...line), ...list(details)],
});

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
  const { decisions, questions, actions, reported, conflicts, shaken } = whereWeStand(graph);
  const brief = (claim: Claim, details: ListItem[], checked?: boolean): ListItem =>
    item([oneLine(claim.text), ...noted(creditOf(claim, words))], details, checked);
  const sections: [string, ListItem[]][] = [
    [
      words.stand.decisions,
      decisions.map((claim) => brief(claim, trailItems(graph, claim, words))),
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
    [
      words.stand.shaken,
      shaken.map((claim) =>
        brief(
          claim,
          fallenPremisesOf(graph, claim).map(({ text }) =>
            item([words.restedOn + words.colon + oneLine(text)]),
          ),
        ),
      ),
    ],
  ];
  return sections.flatMap(([title, items]) =>
    items.length > 0 ? [heading(3, title), ...list(items)] : [],
  );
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
      ...noted(creditOf(claim, words)),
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

/** A quote over several lines is often code, so it keeps its spacing. */
function quoteItem({ quote, source: said }: Pick<VoicedQuote, "quote" | "source">): ListItem {
  const source = aside(`(${said})`);
  if (!/[\r\n]/.test(quote)) return item([`“${quote}” `, source]);
  return {
    type: "listItem",
    spread: false,
    children: [paragraph(source), { type: "code", value: quote }],
  };
}

function trailItems(graph: Graph, claim: Claim, words: Words): ListItem[] {
  const trail = hasFallen(claim) ? [] : trailOf(graph, claim).map(({ text }) => oneLine(text));
  return trail.length > 0 ? [item([words.replaced + words.colon + trail.join(" → ")])] : [];
}

function noted(note: string | undefined): Inline[] {
  return note ? [" ", aside(`(${note})`)] : [];
}
