// What an export tells of the project's other canvases.
import type { ListItem } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import type { Origin } from "../../protocol/graph/elsewhere.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { settledFromHere } from "../../protocol/graph/where-we-stand.ts";
import { dayOf } from "../base/day.ts";
import { item, noted, quoteItem, strong, struck } from "./blocks.ts";
import type { ExportWords } from "./words.ts";

export function placeOf(
  { canvasTitle, at }: Origin,
  words: Pick<ExportWords, "inCanvas" | "untitled">,
): string {
  return `${words.inCanvas(oneLine(canvasTitle) || words.untitled)} · ${dayOf(at)}`;
}

/** What another canvas took back, and what stands in its place. */
export function reversalItems(graph: Graph, words: ExportWords): ListItem[] {
  return graph.claims.flatMap((claim) =>
    claim.settledIn && hasFallen(claim) ? reversalItem(graph, claim, claim.settledIn, words) : [],
  );
}

function reversalItem(graph: Graph, claim: Claim, origin: Origin, words: ExportWords): ListItem {
  const successor = graph.lookup.claims.get(claim.successorId ?? "");
  const source = placeOf(origin, words);
  return item(
    [struck(oneLine(claim.text)), ...noted(`${words.status[claim.status]} · ${source}`)],
    [
      ...(origin.quote ? [quoteItem({ quote: origin.quote, source: words.user })] : []),
      ...(successor
        ? [item([words.relation.supersedes[1] + words.colon + oneLine(successor.text)])]
        : []),
    ],
  );
}

export function settledItems(graph: Graph, words: ExportWords): ListItem[] {
  return settledFromHere(graph).map(([{ status, text }, { quote, turnNumber }]) =>
    item(
      [strong(words.status[status]), words.colon + oneLine(text)],
      [quoteItem({ quote, source: words.turn(turnNumber) })],
    ),
  );
}
