// The whole map as a tree of labels, for the formats that draw it.
import { claimsIn, groupedTopics } from "../../protocol/graph/lookup.ts";
import { hasFallen } from "../../protocol/graph/status.ts";
import type { Claim, Graph } from "../../protocol/graph/types.ts";
import { branchColour } from "../../protocol/layout/palette.ts";
import { oneLine } from "../../protocol/text.ts";
import { topicTitle, type Words } from "../../protocol/words.ts";

export interface DiagramNode {
  kind: "canvas" | "topic" | "claim" | "quote";
  /** The claim's or topic's id. */
  id?: string;
  text: string;
  /** Our own words about the text: a type and status, or a turn. */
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
      claim.status !== "active" && words.status[claim.status],
      claim.evidence.length === 0 && words.byAssistant,
    ),
    colour,
    fallen: hasFallen(claim),
    children: (withQuotes ? claim.evidence : []).map(({ quote, turnNumber, earlierWording }) => ({
      kind: "quote",
      text: oneLine(quote),
      caption: caption(
        words.turn(turnNumber),
        earlierWording !== undefined && words.earlierWording,
      ),
      colour,
      children: [],
    })),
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

function caption(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}
