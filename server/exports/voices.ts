// Who said what, owners and dates, worded alike in every export.
import { oneLine } from "../../protocol/base/text.ts";
import { isDecision, rationaleOf } from "../../protocol/graph/decisions.ts";
import type { Origin } from "../../protocol/graph/elsewhere.ts";
import { isClicked, type Claim, type Evidence, type Graph } from "../../protocol/graph/graph.ts";
import { fallenPremisesOf, reportsOn } from "../../protocol/graph/where-we-stand.ts";
import { stateLabel, userIn, type Words } from "../../protocol/graph/words.ts";
import { STYLING, withoutBold } from "../../protocol/operations/quotes/styling.ts";
import { dayOf } from "../base/day.ts";
import { placeOf } from "./elsewhere.ts";

export interface VoicedQuote {
  /** What it was made from. */
  range: Evidence | Origin;
  quote: string;
  byAssistant: boolean;
  /** Our own words about it: whose it is, and from which turn. */
  source: string;
}

type OwnQuote = VoicedQuote & { range: Evidence };

export function caption(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** Nothing for a claim that is the user's alone. */
export function creditOf({ author, proposals, outcome }: Claim, words: Words): string | undefined {
  if (author === "user") return undefined;
  // To speak of an option is not to accept it.
  if (author === "accepted" && (outcome ?? "chosen") === "chosen") return words.accepted;
  return proposals.length > 0 ? words.proposed : words.byAssistant;
}

/** Its status or outcome, or else the assistant's word that it is settled. Nothing while it simply stands. */
export function standingOf(graph: Graph, claim: Claim, words: Words): string | undefined {
  const state = stateLabel(graph, claim, words);
  if (state) return state;
  const [report] = reportsOn(graph, claim);
  return report && (report.claimId ? words.answeredByAssistant : words.doneByAssistant);
}

/**
 * What decided it and the proposal that this accepts, then the rest as said. An answer is its own
 * claim's quote, and not its question's. Without a `user` to call them, it names the user only for a
 * click, or where the assistant speaks too.
 */
export function quotesOf(graph: Graph, claim: Claim, words: Words, user?: string): VoicedQuote[] {
  const reports = reportsOn(graph, claim).filter(({ claimId }) => claimId === undefined);
  const replies = [...claim.proposals, ...reports];
  const voiced = (range: Evidence, byAssistant: boolean, note?: string): OwnQuote => ({
    range,
    quote: byAssistant ? withoutBold(range.quote) : range.quote,
    byAssistant,
    source: caption(
      byAssistant
        ? words.assistant
        : (user !== undefined || replies.length > 0 || isClicked(graph, range)) &&
            userIn(graph, range, words, user),
      words.turn(range.turnNumber),
      note,
    ),
  });
  const { quote, proposal } = isDecision(claim) ? rationaleOf(graph, claim) : {};
  const rankOf = ({ range }: OwnQuote): number =>
    range === quote ? -2 : range === proposal ? -1 : range.turnNumber;
  // The same words may both back a claim and set its status.
  const statuses = new Map(claim.statusQuotes.map((each) => [keyOf(each), each]));
  const backing = new Set(claim.evidence.map(keyOf));
  const byUser = (range: Evidence): OwnQuote => {
    const status = statuses.get(keyOf(range))?.status;
    return voiced(
      range,
      false,
      status ? words.status[status] : range.earlierWording && words.earlierWording,
    );
  };
  const own = [
    ...claim.evidence.map(byUser),
    ...claim.statusQuotes.filter((each) => !backing.has(keyOf(each))).map(byUser),
    ...replies.map((each) => voiced(each, true)),
  ].sort((a, b) => rankOf(a) - rankOf(b));
  return [...own, ...saidElsewhere(claim, words, user)];
}

/** A guest's own words, or those that gave a claim its status in another canvas. */
function saidElsewhere(
  { home, settledIn, status }: Claim,
  words: Words,
  user?: string,
): VoicedQuote[] {
  const origin = home ?? settledIn;
  if (!origin?.quote) return [];
  const source = caption(user, settledIn && words.status[status], placeOf(origin, words));
  return [{ range: origin, quote: origin.quote, byAssistant: false, source }];
}

const keyOf = ({ turnId, start, end }: Evidence): string => `${turnId} ${start} ${end}`;

const plain = (text: string): string =>
  oneLine(text.replace(STYLING, ""))
    .replace(/[.。…]$/, "")
    .toLowerCase();

export interface Statement {
  text: string;
  /** Whose words the text is, if a quote stands in for the wording. */
  source?: string;
  quotes: VoicedQuote[];
}

/** A claim said once. A quote that is its wording stands in for it, as does the item of a reply that it was cut from. */
export function statementOf(claim: Claim, quotes: VoicedQuote[]): Statement {
  const wording = plain(claim.text);
  for (const each of quotes) {
    const [line = "", ...below] = each.quote.split(/\r?\n/);
    const isCutFrom =
      claim.author === "assistant" && claim.proposals.some((range) => range === each.range);
    if (isCutFrom ? !plain(line).includes(wording) : plain(each.quote) !== wording) continue;
    const rest = isCutFrom ? below.join("\n").replace(/^\n+/, "") : "";
    return {
      text: oneLine(isCutFrom && plain(line) !== wording ? withoutBold(line) : claim.text),
      source: each.source,
      quotes: quotes.flatMap((other) =>
        other !== each ? other : rest ? { ...each, quote: rest } : [],
      ),
    };
  }
  return { text: oneLine(claim.text), quotes };
}

export function assignmentOf({ owner, due }: Pick<Claim, "owner" | "due">, words: Words): string {
  return caption(
    owner && words.owner + words.colon + oneLine(owner),
    due && words.due + words.colon + due,
  );
}

export function isWorthAnotherLook(graph: Graph, claim: Claim): boolean {
  return claim.outcome === "rejected" && fallenPremisesOf(graph, claim).length > 0;
}

/** An action's owner and date, a decision's day, or that a rejection has lost its reason. */
export function particularsOf(graph: Graph, claim: Claim, words: Words): string {
  // A part is decided when its whole is.
  const at =
    isDecision(claim) &&
    !claim.wholeId &&
    !claim.home &&
    !claim.settledIn &&
    rationaleOf(graph, claim).decidedAt;
  return caption(
    assignmentOf(claim, words),
    at && dayOf(at),
    isWorthAnotherLook(graph, claim) && words.stand.revisit,
  );
}

/** For the formats that show the whole map, where the user's own words always have a place of their own. */
export function wordedOnce(graph: Graph, claim: Claim, words: Words): Statement {
  const quotes = quotesOf(graph, claim, words);
  return claim.author === "assistant"
    ? statementOf(claim, quotes)
    : { text: oneLine(claim.text), quotes };
}

/** Whose it is, and its particulars. */
export function noteOn(graph: Graph, claim: Claim, words: Words, source?: string): string {
  return caption(source ?? creditOf(claim, words), particularsOf(graph, claim, words));
}
