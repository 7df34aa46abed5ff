// What an `html` export holds besides the viewer, read back from the file itself.
import { addTo } from "../../../protocol/base/collections.ts";
import type { Claim, Graph, TurnView } from "../../../protocol/graph/graph.ts";
import { EMBEDDED_GRAPH_ID } from "../../../protocol/wire/routes.ts";
import { t } from "../../messages/index.ts";

export function contentsOfHtml(html: string): string {
  // The graph has every `<` escaped. Parsing the page would set off this page's own policy.
  const [, data = ""] = new RegExp(`id="${EMBEDDED_GRAPH_ID}">([^<]*)`).exec(html) ?? [];
  const { title, overview, topics, claims, turns } = JSON.parse(data) as Graph;
  const byTopic = new Map<string, Claim[]>();
  for (const claim of claims) addTo(byTopic, claim.primaryTopicId, claim);
  return [
    [title, overview],
    ...topics.map(({ id, title, question }) => [
      title,
      question,
      ...(byTopic.get(id) ?? []).flatMap(linesOfClaim),
    ]),
    ...turns.map(linesOfTurn),
  ]
    .map((lines) => lines.filter(Boolean).join("\n"))
    .join("\n\n");
}

function linesOfClaim({ text, owner, due, earlierWordings, proposals, reports }: Claim): string[] {
  return [
    `• ${[text, owner, due].filter(Boolean).join(" · ")}`,
    ...earlierWordings.map((wording) => `   ← ${wording}`),
    ...[...proposals, ...reports].map(({ quote }) => `   ${t.assistant}: ${quote}`),
  ];
}

function linesOfTurn({ number, userText, summary, assistantTakeaway }: TurnView): string[] {
  const prose = [summary, assistantTakeaway].filter(Boolean);
  return [t.turn(number), userText, ...prose.map((text) => `   ${t.assistant}: ${text}`)];
}
