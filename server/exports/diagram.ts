// The whole map as a tree of labels, for the formats that draw it.
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { isDecision } from "../../protocol/graph/decisions.ts";
import { claimsIn, groupedTopics, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { parentOf, reasonsOf } from "../../protocol/graph/options.ts";
import { topicTitle, typeLabel, type Words } from "../../protocol/graph/words.ts";
import { branchColour } from "../../protocol/layout/palette.ts";
import { childrenIn } from "./nesting.ts";
import { caption, noteOn, standingOf, wordedOnce } from "./voices.ts";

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
  const childrenOf = childrenIn(graph);
  const claimNode = (claim: Claim, colour: string): DiagramNode => {
    const { text, source, quotes } = withQuotes
      ? wordedOnce(graph, claim, words)
      : { text: oneLine(claim.text), quotes: [] };
    return {
      kind: "claim",
      id: claim.id,
      text,
      caption: caption(
        typeLabel(claim, words),
        standingOf(graph, claim, words),
        noteOn(graph, claim, words, source),
      ),
      colour,
      fallen: hasFallen(claim),
      children: [
        ...quotes.map(({ quote, byAssistant, source }): DiagramNode => ({
          kind: byAssistant ? "proposal" : "quote",
          text: oneLine(quote),
          caption: source,
          colour,
          children: [],
        })),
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
        ...childrenOf(claim).map((child) => claimNode(child, colour)),
      ],
    };
  };
  return {
    kind: "canvas",
    text: oneLine(graph.title),
    colour: branchColour(graph.theme, 0),
    children: groupedTopics(graph).map((topic) => {
      const colour = branchColour(graph.theme, topic.group);
      const children = claimsIn(graph, topic)
        .filter((claim) => !parentOf(graph, claim))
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
