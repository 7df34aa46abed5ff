// The whole map as a tree of labels, for the formats that draw it.
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { isDecision } from "../../protocol/graph/decisions.ts";
import { claimsIn, groupedTopics, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { optionsOf, questionOf, reasonsOf } from "../../protocol/graph/options.ts";
import { topicTitle, type Words } from "../../protocol/graph/words.ts";
import { branchColour } from "../../protocol/layout/palette.ts";
import { caption, creditOf, particularsOf, quotesOf, standingOf } from "./voices.ts";

export interface DiagramNode {
  kind: "canvas" | "topic" | "claim" | "quote" | "reason" | "proposal";
  /** The claim's or topic's id. */
  id?: string;
  text: string;
  /** Our own words about the text: a type and status, or a speaker and turn. */
  caption?: string;
  colour: string;
  fallen?: boolean;
  children: DiagramNode[];
}

export function diagramOf(
  graph: Graph,
  words: Words,
  { withQuotes }: { withQuotes: boolean },
): DiagramNode {
  // An option hangs under its question, whatever its topic.
  const parentOf = (claim: Claim): Claim | undefined => {
    const question = claim.outcome && questionOf(graph, claim);
    return question && !question.outcome && optionsOf(graph, question).includes(claim)
      ? question
      : undefined;
  };
  const claimNode = (claim: Claim, colour: string): DiagramNode => ({
    kind: "claim",
    id: claim.id,
    text: oneLine(claim.text),
    caption: caption(
      words.type[claim.type],
      standingOf(graph, claim, words),
      creditOf(claim, words),
      particularsOf(graph, claim, words),
    ),
    colour,
    fallen: hasFallen(claim),
    children: [
      ...(withQuotes ? quotesOf(graph, claim, words) : []).map(
        ({ quote, byAssistant, source }): DiagramNode => ({
          kind: byAssistant ? "proposal" : "quote",
          text: oneLine(quote),
          caption: source,
          colour,
          children: [],
        }),
      ),
      ...(claim.outcome || isDecision(claim) ? reasonsOf(graph, claim) : []).map(
        ({ side, claim: reason }): DiagramNode => ({
          kind: "reason",
          text: oneLine(reason.text),
          caption: caption(words.side[side], hasFallen(reason) && words.status[reason.status]),
          colour,
          fallen: hasFallen(reason),
          children: [],
        }),
      ),
      ...optionsOf(graph, claim)
        .filter((option) => parentOf(option) === claim)
        .map((option) => claimNode(option, colour)),
    ],
  });
  return {
    kind: "canvas",
    text: oneLine(graph.title),
    colour: branchColour(graph.theme, 0),
    children: groupedTopics(graph).map((topic) => {
      const colour = branchColour(graph.theme, topic.group);
      const children = claimsIn(graph, topic)
        .filter((claim) => !parentOf(claim))
        .map((claim) => claimNode(claim, colour));
      return {
        kind: "topic",
        id: topic.id,
        text: oneLine(topicTitle(topic, words)),
        colour,
        children,
      };
    }),
  };
}
