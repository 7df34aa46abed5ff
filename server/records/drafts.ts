// What one canvas has to record, as its gate lets it out. Numbers and links come later, from the folder.
import type { BlockContent } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen, type Language } from "../../protocol/base/vocabulary.ts";
import { isDecision, isStandingDecision } from "../../protocol/graph/decisions.ts";
import { isHidden, type Claim, type Graph } from "../../protocol/graph/graph.ts";
import { lineOf } from "../../protocol/graph/parts.ts";
import { dayOf } from "../base/day.ts";
import type { Views } from "../canvas/gate/views.ts";
import { recordOf } from "../exports/adr.ts";
import { item, list, noted, quoteItem } from "../exports/blocks.ts";
import { languageOf } from "../exports/language.ts";
import { quotesOf, statementOf } from "../exports/voices.ts";
import { EXPORT_WORDS, type ExportWords } from "../exports/words.ts";
import { HOLDINGS, type Holding, type Holdings } from "../project/holdings.ts";
import { isUsers, successorOf } from "../project/origins.ts";
import { twinOf } from "../project/twins.ts";
import { canvasKeyOf, keysByClaim } from "./keys.ts";
import type { Status } from "./words.ts";

export interface Draft {
  kind: "record" | "rule";
  title: string;
  earlierTitles: string[];
  language: Language;
  /** When it was decided. */
  at: string;
  status: Status;
  /** False for what keeps a file that it has, but earns none: a part, or an option that is out. */
  earnsFile: boolean;
  blocks: BlockContent[];
  successor?: { text: string; canvasId: string; claimId: string };
}

export interface CanvasDrafts {
  key: string;
  holdings: Holdings;
  /** These are by claim id. */
  drafts: Map<string, Draft>;
  keys: Map<string, string[]>;
  twins: Map<string, string>;
  hiddenIds: Set<string>;
  /** The claim, its whole, and so on up. */
  lines: Map<string, string[]>;
}

export function draftsOf(views: Views): CanvasDrafts {
  const { forModel: graph, forOthers: shared, forUser: whole } = views;
  const holdings = HOLDINGS.make(views);
  const language = languageOf(shared);
  // The shared graph has the same claims in the same order, though some under other ids.
  const sharedById = new Map(
    graph.claims.filter((claim) => !isHidden(claim)).map(({ id }, at) => [id, shared.claims[at]]),
  );
  const drafts = new Map<string, Draft>();
  for (const holding of holdings.items) {
    const [own, claim] = [graph.lookup.claims, sharedById].map((all) => all.get(holding.claimId));
    const kind = claim && kindOf(shared, claim, holding);
    if (!own || !claim || !kind) continue;
    const words = EXPORT_WORDS[language];
    const successor = successorOf(graph, own);
    drafts.set(own.id, {
      kind,
      language,
      title: oneLine(claim.text),
      earlierTitles: claim.earlierWordings,
      at: holding.said.at,
      status: statusOf(claim),
      earnsFile: earnsFile(shared, claim, holding),
      blocks:
        kind === "rule"
          ? ruleOf(shared, claim, holding.said.at, words)
          : recordOf(shared, claim, words, 1),
      successor:
        successor && !isHidden(successor)
          ? {
              text: oneLine(successor.text),
              canvasId: successor.home?.canvasId ?? graph.id,
              claimId: successor.home?.claimId ?? successor.id,
            }
          : undefined,
    });
  }
  return {
    key: canvasKeyOf(views.session),
    holdings,
    drafts,
    keys: keysByClaim(views),
    twins: new Map(whole.claims.map(({ id }) => [id, twinOf(whole, id)])),
    hiddenIds: new Set(whole.claims.filter(isHidden).map(({ id }) => id)),
    lines: new Map(
      whole.claims.map((claim) => [
        claim.id,
        lineOf(claim, whole.lookup.claims).map(({ id }) => id),
      ]),
    ),
  };
}

function kindOf(graph: Graph, claim: Claim, holding: Holding): Draft["kind"] | undefined {
  if (claim.type === "rule") return holding.list === "rules" ? "rule" : undefined;
  const wasChosen = claim.type === "option" && (holding.wasDecided ?? !hasFallen(claim));
  if (wasChosen && claim.fellAt !== undefined) return "record";
  return isDecision(claim) && isUsers(graph, claim) ? "record" : undefined;
}

function statusOf(claim: Claim): Status {
  if (claim.status === "superseded") return "superseded";
  return isStandingDecision(claim) ? "accepted" : "deprecated";
}

/** A part stands in its whole's record, unless it has outlived that whole. */
function earnsFile(graph: Graph, claim: Claim, { list, wasDecided }: Holding): boolean {
  const wholes = lineOf(claim, graph.lookup.claims).slice(1);
  if (hasFallen(claim)) return wasDecided === true && wholes.length === 0;
  return list === "decisions" && !wholes.some((whole) => statusOf(whole) === "accepted");
}

function ruleOf(graph: Graph, rule: Claim, at: string, words: ExportWords): BlockContent[] {
  const present = quotesOf(graph, rule, words).filter(
    ({ byAssistant, range }) =>
      !byAssistant && !("earlierWording" in range && range.earlierWording),
  );
  const { text, quotes } = statementOf(rule, present.slice(0, 1));
  const said = quotes.map(({ quote }) => quoteItem({ quote, source: words.user }));
  return list([item([text, ...noted(dayOf(at))], said)]);
}
