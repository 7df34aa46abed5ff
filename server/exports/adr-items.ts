// The list items of one decision record. A quote stands by the claim that it backs, the first time that it comes.
import type { ListItem } from "mdast";
import { oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { isStandingDecision, rationaleOf } from "../../protocol/graph/decisions.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import { reasonsOf, type Reason } from "../../protocol/graph/options.ts";
import { item, noted, quoteItem, struck } from "./blocks.ts";
import { lastDesignOf } from "./nesting.ts";
import {
  assignmentOf,
  caption,
  isWorthAnotherLook,
  quotesOf,
  standingOf,
  statementOf,
  type VoicedQuote,
} from "./voices.ts";
import type { ExportWords } from "./words.ts";

type Wanted = (range: VoicedQuote["range"]) => boolean;

export class RecordItems {
  private readonly quoted = new Set<VoicedQuote["range"]>();
  /** For and against all of the record's options. */
  private readonly weighed: Reason[];
  private readonly graph: Graph;
  private readonly words: ExportWords;
  private readonly options: Claim[];

  constructor(graph: Graph, words: ExportWords, options: Claim[]) {
    this.graph = graph;
    this.words = words;
    this.options = options;
    this.weighed = options.flatMap((option) => reasonsOf(graph, option));
  }

  /** A reason that options share. */
  isCriterion(claim: Claim): boolean {
    return this.weighed.filter((reason) => reason.claim === claim).length > 1;
  }

  quotes(claim: Claim, isWanted?: Wanted): ListItem[] {
    return this.take(claim, isWanted).map(quoteItem);
  }

  /** With the first words that back its present wording. */
  cited(claim: Claim, label = ""): ListItem {
    const first =
      claim.evidence.find((each) => !each.earlierWording) ?? claim.proposals[0] ?? claim.home;
    return this.premise(label && label + this.words.colon, claim, first);
  }

  /** Those for it first. */
  reasons(claim: Claim): ListItem[] {
    return reasonsOf(this.graph, claim)
      .toSorted((a, b) => b.side.localeCompare(a.side))
      .map(({ side, claim: reason, quote }) => {
        // Only what was said of this option alone tells how it fares by a criterion.
        const isShared =
          this.weighed.filter((each) => each.quote?.range === quote?.range).length > 1;
        return this.premise(
          this.words.adr.because[side],
          reason,
          isShared ? undefined : quote?.range,
        );
      });
  }

  /** A chosen one has its quotes in its own record. */
  option(option: Claim): ListItem {
    return isStandingDecision(option)
      ? item([oneLine(option.text), ...noted(this.words.outcome.chosen)])
      : this.stated("", option, () => []);
  }

  argued(claim: Claim, label = ""): ListItem {
    return this.stated(label, claim, () => this.reasons(claim));
  }

  /** With its reasons and its own parts, and what it beat or replaced if it settled a question of its own. */
  part(part: Claim): ListItem {
    const { graph, words } = this;
    const { beaten, replaced } = rationaleOf(graph, part);
    const lost = [...new Set([...beaten, ...replaced])].filter(
      // A replaced part is among the dropped ones.
      (claim) => !this.options.includes(claim) && claim.wholeId === undefined,
    );
    return this.stated("", part, () => [
      ...this.reasons(part),
      ...lastDesignOf(graph, part).map((each) => this.part(each)),
      ...lost.map((claim) => this.argued(claim, words.adr.insteadOf + words.colon)),
    ]);
  }

  private stated(lead: string, claim: Claim, details: () => ListItem[]): ListItem {
    const { graph, words } = this;
    const { text, source, quotes } = statementOf(claim, this.take(claim));
    const note = caption(
      claim.outcome !== "chosen" && standingOf(graph, claim, words),
      isWorthAnotherLook(graph, claim) && words.stand.revisit,
      assignmentOf(claim, words),
    );
    // Beside a state, a speaker would read as the one who set it.
    return item([lead, text, ...noted(note || source)], [...quotes.map(quoteItem), ...details()]);
  }

  private premise(lead: string, claim: Claim, range: VoicedQuote["range"] | undefined): ListItem {
    const { graph, words } = this;
    const { text, source, quotes } = statementOf(
      claim,
      this.take(claim, (each) => each === range),
    );
    if (hasFallen(claim)) return item([lead, struck(text), ...noted(words.noLongerHolds)]);
    const state = caption(assignmentOf(claim, words), standingOf(graph, claim, words));
    const speaker = source ?? (claim.author === "assistant" ? words.byAssistant : undefined);
    return item([lead, text, ...noted(state), ...noted(speaker)], quotes.map(quoteItem));
  }

  private take(claim: Claim, isWanted: Wanted = () => true): VoicedQuote[] {
    const quotes = quotesOf(this.graph, claim, this.words, this.words.user).filter(
      ({ range }) => isWanted(range) && !this.quoted.has(range),
    );
    for (const { range } of quotes) this.quoted.add(range);
    return quotes;
  }
}
