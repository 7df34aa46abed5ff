// The whole map as a tree of labels, for the formats that draw it.
import { claimsIn, groupedTopics } from "../../protocol/graph/lookup.ts";
import { hasFallen } from "../../protocol/graph/status.ts";
import type { Claim, Graph } from "../../protocol/graph/types.ts";
import { branchColour } from "../../protocol/layout/palette.ts";
import { oneLine } from "../../protocol/text.ts";
import { topicTitle, type Words } from "../../protocol/words.ts";
import { caption, creditOf, quotesOf, standingOf } from "./voices.ts";

export interface DiagramNode {
  kind: "canvas" | "topic" | "claim" | "quote" | "proposal";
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
  const claimNode = (claim: Claim, colour: string): DiagramNode => ({
    kind: "claim",
    id: claim.id,
    text: oneLine(claim.text),
    caption: caption(
      words.type[claim.type],
      standingOf(graph, claim, words),
      creditOf(claim, words),
    ),
    colour,
    fallen: hasFallen(claim),
    children: (withQuotes ? quotesOf(graph, claim, words) : []).map(
      ({ quote, byAssistant, source }) => ({
        kind: byAssistant ? "proposal" : "quote",
        text: oneLine(quote),
        caption: source,
        colour,
        children: [],
      }),
    ),
  });
  return {
    kind: "canvas",
    text: oneLine(graph.title),
    colour: branchColour(graph.theme, 0),
    children: groupedTopics(graph).map((topic) => {
      const colour = branchColour(graph.theme, topic.group);
      const children = claimsIn(graph, topic).map((claim) => claimNode(claim, colour));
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
