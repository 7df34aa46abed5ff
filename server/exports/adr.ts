// A record for each standing decision, under the headings of MADR: the problem, the design, then what lost.
import type { BlockContent, Heading, ListItem } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen, isBinding, UNSORTED_TOPIC_ID } from "../../protocol/base/vocabulary.ts";
import {
  isDecision,
  isProposerKnown,
  isStandingDecision,
  mainDecisionsFirst,
  rationaleOf,
} from "../../protocol/graph/decisions.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { optionsOf, reasonsOf } from "../../protocol/graph/options.ts";
import { wholeOf } from "../../protocol/graph/parts.ts";
import { dayOf } from "../base/day.ts";
import { RecordItems } from "./adr-items.ts";
import { heading, item, list, paragraph, section, strong } from "./blocks.ts";
import { reversalItems, settledItems } from "./elsewhere.ts";
import { writeMarkdown } from "./escape.ts";
import { linked } from "./links.ts";
import { allPartsOf, lastDesignOf } from "./nesting.ts";
import type { ExportWords } from "./words.ts";

export function toAdr(graph: Graph, words: ExportWords): string {
  const records = mainDecisionsFirst(graph).flatMap((claim) => recordOf(graph, claim, words, 2));
  const [reversed, settled] = [reversalItems(graph, words), settledItems(graph, words)];
  return writeMarkdown({
    type: "root",
    children: [
      heading(1, words.adr.title + words.colon + graph.title),
      ...(records.length + reversed.length + settled.length > 0
        ? records
        : [paragraph(words.adr.none)]),
      ...section(2, words.reversedElsewhere, list(reversed)),
      ...section(2, words.settledFromHere, list(settled)),
    ],
  });
}

/** One record, which needs no other. `depth` is that of its title: 1 in a file of its own. */
export function recordOf(
  graph: Graph,
  decision: Claim,
  words: ExportWords,
  depth: 1 | 2,
): BlockContent[] {
  const { adr, colon } = words;
  const [major, minor]: [Heading["depth"], Heading["depth"]] = depth === 1 ? [2, 3] : [3, 4];
  // One that has fallen no longer answers its question, but its record still tells of it.
  const {
    question = linked(graph, decision, "toId", "answers")[0],
    conditions,
    replaced,
  } = rationaleOf(graph, decision);
  const rivals = (question ? optionsOf(graph, question) : []).filter((each) => each !== decision);
  const options = [decision, ...rivals];
  const parts = allPartsOf(graph, decision);
  const items = new RecordItems(graph, words, options);

  const background = (question ? linked(graph, question, "fromId", "causes") : []).filter(
    (claim) => !hasFallen(claim),
  );
  const drivers = new Set([
    ...conditions,
    ...linked(graph, decision, "fromId", "causes"),
    ...options
      .flatMap((option) => reasonsOf(graph, option).map(({ claim }) => claim))
      .filter((claim) => isBinding(claim.type) || items.isCriterion(claim)),
  ]);
  const tasks = [decision, ...parts.filter((part) => !hasFallen(part))]
    .flatMap((claim) => linked(graph, claim, "fromId", "depends_on"))
    .filter(({ type }) => type === "action");
  const consequences = [
    ...new Set([...linked(graph, decision, "toId", "causes"), ...tasks]),
  ].filter((claim) => !hasFallen(claim) && !parts.includes(claim));
  const dropped = parts.filter((part) => hasFallen(part) && part.fellWithId === undefined);
  const alongside = (isStandingDecision(decision) ? rivals : [])
    .filter(isStandingDecision)
    .map(({ text }) => oneLine(text));

  const endedBy = new Set<unknown>([...decision.statusQuotes, decision.settledIn]);
  const lastWords = hasFallen(decision)
    ? items.quotes(decision, (range) => endedBy.has(range))
    : [];
  const ending =
    lastWords.length > 0 ? [item([words.status[decision.status] + colon], lastWords)] : [];

  return [
    heading(depth, decision.text),
    ...list([...particulars(graph, decision, items, words), ...ending]),
    ...section(major, adr.context, [
      ...problemOf(graph, decision, question, words).map((text) => paragraph(oneLine(text))),
      ...list(background.map((claim) => items.cited(claim))),
    ]),
    ...section(major, adr.drivers, list([...drivers].map((claim) => items.cited(claim)))),
    heading(major, adr.outcome),
    paragraph(
      (rivals.length > 0 ? adr.chosen : words.type.decision) + colon,
      strong(oneLine(decision.text)),
    ),
    ...(alongside.length > 0
      ? [paragraph(adr.alongside + colon + alongside.join(words.semicolon))]
      : []),
    ...list([...items.quotes(decision), ...items.reasons(decision)]),
    ...section(
      minor,
      adr.design,
      list(lastDesignOf(graph, decision).map((part) => items.part(part))),
    ),
    ...section(
      minor,
      adr.consequences,
      list(
        consequences.map((claim) =>
          items.cited(claim, claim.type === "action" ? words.type.action : ""),
        ),
      ),
    ),
    ...section(
      major,
      adr.options,
      list(rivals.length > 0 ? options.map((option) => items.option(option)) : []),
    ),
    ...section(
      major,
      adr.prosAndCons,
      rivals
        .filter((option) => !isDecision(option))
        .flatMap((option) => section(minor, option.text, list(items.reasons(option)))),
    ),
    ...section(major, adr.dropped, list(dropped.map((part) => items.argued(part)))),
    ...section(
      major,
      adr.superseded,
      list(
        replaced.map((claim) =>
          rivals.includes(claim) ? item([oneLine(claim.text)]) : items.argued(claim),
        ),
      ),
    ),
  ];
}

/** Status and date, the words that decided it, and those that proposed it. */
function particulars(
  graph: Graph,
  decision: Claim,
  items: RecordItems,
  words: ExportWords,
): ListItem[] {
  const { adr, colon } = words;
  const { isAccepted, decidedAt, decidedIn, quote, proposal } = rationaleOf(graph, decision);
  const field = (name: string, value?: string | false, details?: ListItem[]): ListItem[] =>
    value ? [item([name + colon + value], details)] : [];
  const proposer = {
    user: words.user,
    accepted: words.byAssistantAccepted,
    assistant: words.assistant,
  }[decision.author];
  const restoredIn = isAccepted && !hasFallen(decision) ? decision.settledIn : undefined;
  const at = restoredIn?.at ?? decidedAt;
  const proposed = proposal ?? decision.proposals[0] ?? decision.evidence[0];
  return [
    ...field(adr.status, isAccepted ? adr.accepted : adr.proposed),
    ...field(adr.date, at && dayOf(at)),
    ...field(
      adr.decidedBy,
      isAccepted && ((restoredIn ?? decidedIn) ? words.user : adr.onPage),
      items.quotes(decision, (range) => range === (restoredIn ?? quote)),
    ),
    ...(isProposerKnown(graph, decision)
      ? field(
          words.proposedBy,
          proposer,
          items.quotes(decision, (range) => range === proposed && range !== quote),
        )
      : []),
  ];
}

/** Its question, or else what it is a part of, or its topic. */
function problemOf(
  graph: Graph,
  decision: Claim,
  question: Claim | undefined,
  words: ExportWords,
): string[] {
  if (question) return [question.text];
  const whole = wholeOf(graph, decision);
  if (whole) return [words.relation.part_of[0] + words.colon + whole.text];
  const topic = graph.lookup.topics.get(decision.primaryTopicId);
  const subject = topic?.id !== UNSORTED_TOPIC_ID && (topic?.question || topic?.title);
  return subject ? [words.topic + words.colon + subject] : [];
}
