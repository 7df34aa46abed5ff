// The one gate between a canvas and every reader but its user. It changes what is said, never a status or a link.
import { addTo, NONE } from "../../../protocol/base/collections.ts";
import { titlesOf } from "../../../protocol/facts/choices.ts";
import { heldBy, valuesIn } from "../../../protocol/facts/map-fields.ts";
import {
  turnSchema,
  type Operation,
  type Range,
  type Session,
  type Turn,
} from "../../../protocol/facts/session.ts";
import {
  Graph,
  isHidden,
  type Claim,
  type Evidence,
  type Proposal,
  type Topic,
  type TurnView,
} from "../../../protocol/graph/graph.ts";
import { standInName } from "../../../protocol/graph/overview.ts";
import type { Ledger } from "../../../protocol/ledger/ledger.ts";
import { Marks } from "../../../protocol/ledger/marks.ts";
import { claimIdsIn } from "../../../protocol/ledger/reach.ts";
import { operationsIn } from "../../../protocol/ledger/turn-view.ts";
import type { Secrets } from "./credentials.ts";
import { cutsOf, GAP, Mask } from "./mask.ts";
import { CLAUSE, type Phrases } from "./phrases.ts";
import { isOutIn, TakenOut } from "./taken-out.ts";

export class Gate {
  /** Hidden claims and taken-out turns keep their ids and places, and have no words. */
  readonly graph: Graph;
  /** Undefined if nothing is. */
  readonly takenOut?: TakenOut;
  private readonly isOut: (turnIndex: number) => boolean;
  /** For each turn that a hidden claim quotes, all that no shown claim does. */
  private readonly unquoted = new Map<string, Range[]>();
  /** The remarks on each turn of which only hidden claims were made. They can be about nothing else. */
  private readonly hiddenRemarks: string[] = [];
  private readonly masks = new Map<string, Mask>();

  constructor(
    private readonly session: Session,
    whole: Graph,
    ledgerOf: () => Ledger,
    phrases: Phrases,
    readonly secrets: Secrets,
  ) {
    const isOut = (this.isOut = isOutIn(whole));
    const marks = new Marks(session.choices);
    const cancellations = marks.hidesAny ? ledgerOf().cancellations : undefined;
    const hiddenIn = (turn: Turn): Operation[] =>
      cancellations
        ? operationsIn(turn)
            .flatMap((each) => cancellations.remainderOf(each, turn.id) ?? [])
            .filter((each) => claimIdsIn(each).some((id) => marks.isHidden(id)))
        : NONE;
    if (marks.hidesAny || session.retellings || whole.turns.some((_, index) => isOut(index))) {
      if (marks.hidesAny) this.findUnquoted(whole, hiddenIn);
      const shownOf = ({ id, userText }: Turn): string => {
        const gaps = this.unquoted.get(id);
        return gaps ? new Mask(userText, cutsOf(gaps, GAP)).text : userText;
      };
      this.takenOut = new TakenOut(session, whole, { isOut, hiddenIn, shownOf }, phrases);
    }
    this.graph = this.takenOut || secrets.holdsAny ? this.pass(whole) : whole;
  }

  /** The model's prose as it may leave, or undefined if it may not. */
  prose(text: string | undefined): string | undefined {
    if (!text) return text;
    return this.takenOut?.isRetoldIn(text) ? undefined : this.secrets.masked(text);
  }

  private remark(text: string): string {
    return this.hiddenRemarks.includes(text) ? "" : (this.prose(text) ?? "");
  }

  allowsId(id: string): boolean {
    return !this.takenOut?.isNamedIn(id) && this.secrets.masked(id) === id;
  }

  private findUnquoted({ claims, refs }: Graph, hiddenIn: (turn: Turn) => Operation[]): void {
    const shown = new Map<string, Range[]>();
    for (const claim of claims.filter((each) => !isHidden(each)))
      for (const quote of [...claim.evidence, ...claim.statusQuotes])
        addTo(shown, quote.turnId, [quote.start, quote.end]);
    for (const { fromId, evidence } of refs)
      if (evidence && fromId === undefined)
        addTo(shown, evidence.turnId, [evidence.start, evidence.end]);
    for (const turn of this.session.turns) {
      if (!hiddenIn(turn).some((each) => heldBy(each, "quote").length > 0)) continue;
      this.unquoted.set(turn.id, wordsOutside(shown.get(turn.id) ?? [], turn.userText));
      if (!shown.has(turn.id)) this.hiddenRemarks.push(...valuesIn(turnSchema, turn, "remark"));
    }
  }

  private pass(whole: Graph): Graph {
    const turns = whole.turns.map((turn, index) =>
      this.isOut(index) ? { ...turn, ...WORDLESS_TURN } : this.turn(turn),
    );
    const claims = whole.claims.map((claim) =>
      isHidden(claim) ? { ...claim, ...WORDLESS_CLAIM } : this.claim(claim),
    );
    const shown = claims.filter((claim) => !isHidden(claim));
    const topics = whole.topics.map((topic) => this.topic(topic, shown));
    const ownTitle = titlesOf(this.session)
      .map((title) => this.prose(title))
      .findLast(Boolean);
    const firstTopic = topics.find(({ id }) => shown.some((each) => each.primaryTopicId === id));
    const title = ownTitle ?? firstTopic?.title ?? "";
    return new Graph({
      ...whole,
      title,
      overview: this.remark(whole.overview),
      turns,
      topics,
      claims,
      refs: whole.refs.map((ref) => ({
        ...ref,
        evidence: ref.evidence && this.quote(ref.evidence),
      })),
    });
  }

  private turn(turn: TurnView): TurnView {
    const { id, userText } = turn;
    const gaps = cutsOf(this.unquoted.get(id) ?? [], GAP);
    const cuts = [...gaps, ...this.secrets.cutsIn(userText)];
    const mask = cuts.length > 0 ? new Mask(userText, cuts) : undefined;
    if (mask) this.masks.set(id, mask);
    const passed = {
      ...turn,
      userText: mask?.text ?? userText,
      summary: this.remark(turn.summary),
      assistantTakeaway: this.remark(turn.assistantTakeaway),
      // They would not fit the reply once it is masked.
      asks: NONE,
    };
    if (!turn.reply) return passed;
    // Replies are most of a canvas, and a projection reads none.
    const get = (): string => this.withGaps(this.secrets.masked(turn.reply));
    return Object.defineProperty(passed, "reply", { get });
  }

  /** Most claims have only a wording and quotes that pass, and stay the same object. */
  private passes(claim: Claim): boolean {
    const { text, owner, evidence, proposals, reports, earlierWordings, statusQuotes } = claim;
    return (
      proposals.length + reports.length + earlierWordings.length + statusQuotes.length === 0 &&
      !claim.statusEvidence &&
      evidence.every((each) => this.quote(each) === each) &&
      this.prose(text) === text &&
      this.prose(owner) === owner
    );
  }

  private claim(claim: Claim): Claim {
    if (this.passes(claim)) return claim;
    const evidence = claim.evidence.map((each) => this.quote(each));
    const proposals = claim.proposals.map((each) => this.proposal(each));
    const earlierWordings = claim.earlierWordings.flatMap((each) => this.prose(each) ?? []);
    const quoted = evidence[claim.evidence.findIndex(({ quote }) => quote === claim.text)];
    const standIn =
      evidence.find(({ earlierWording }) => earlierWording === undefined) ??
      evidence.at(-1) ??
      proposals.find(({ quote }) => !quote.includes(GAP));
    return {
      ...claim,
      text:
        quoted?.quote ??
        this.prose(claim.text) ??
        standIn?.quote ??
        this.withGaps(this.secrets.masked(claim.text)),
      owner: this.prose(claim.owner),
      evidence,
      proposals,
      reports: claim.reports.map((each) => this.proposal(each)),
      earlierWordings,
      statusQuotes: claim.statusQuotes.map((each) => this.quote(each)),
      statusEvidence: claim.statusEvidence && this.quote(claim.statusEvidence),
    };
  }

  private quote<Quote extends Evidence>(evidence: Quote): Quote {
    const { turnId, earlierWording } = evidence;
    const mask = this.masks.get(turnId);
    if (!mask && earlierWording === undefined) return evidence;
    const range: Range = [evidence.start, evidence.end];
    const [start, end] = mask?.moved(range) ?? range;
    return {
      ...evidence,
      start,
      end,
      quote: mask?.text.slice(start, end) ?? evidence.quote,
      earlierWording: earlierWording && (this.prose(earlierWording) ?? GAP),
    };
  }

  private proposal<Quote extends Proposal>(proposal: Quote): Quote {
    const { turnNumber, start, end } = proposal;
    // It may quote part of a key, which only the whole reply shows to be one.
    const reply = this.session.turns[turnNumber - 1]?.reply ?? "";
    const mask = new Mask(reply, this.secrets.cutsIn(reply));
    return { ...proposal, quote: this.withGaps(mask.text.slice(...mask.moved([start, end]))) };
  }

  /** For the assistant's words, where the user has none to stand in: only the clauses that retell go. */
  private withGaps(text: string): string {
    const { takenOut } = this;
    return takenOut?.isRetoldIn(text)
      ? text.replace(CLAUSE, (clause) => (takenOut.isRetoldIn(clause) ? GAP : clause))
      : text;
  }

  private topic(topic: Topic, shown: Claim[]): Topic {
    const { id, title, question } = topic;
    const allows = (name = ""): boolean => name !== "" && this.takenOut?.allowsName(name) !== false;
    const isNamedById = title === id && this.allowsId(id);
    const name = isNamedById || allows(title) ? title : this.namesOf(id).findLast(allows);
    return {
      ...topic,
      title: name === undefined ? standInName(id, shown) : this.secrets.masked(name),
      question: allows(question) ? this.prose(question) : undefined,
    };
  }

  private namesOf(topicId: string): string[] {
    return this.session.turns
      .flatMap(operationsIn)
      .flatMap((each) => (each.op === "upsert_topic" && each.id === topicId ? each.title : []));
  }
}

const WORDLESS_TURN = {
  userText: "",
  reply: "",
  asks: [],
  replyCut: false,
  summary: "",
  assistantTakeaway: "",
} satisfies Partial<TurnView>;

const WORDLESS_CLAIM = {
  text: "",
  owner: undefined,
  due: undefined,
  evidence: [],
  proposals: [],
  reports: [],
  earlierWordings: [],
  statusEvidence: undefined,
  settledIn: undefined,
  statusQuotes: [],
} satisfies Partial<Claim>;

/** The stretches of `text` that `ranges` leave over, without the spaces and stops around them. */
function wordsOutside(ranges: Range[], text: string): Range[] {
  const kept = new Mask(text, cutsOf(ranges, "")).cuts.map(({ range }) => range);
  return [0, ...kept.map(([, end]) => end)].flatMap((from, index): Range[] => {
    const stretch = text.slice(from, kept[index]?.[0]);
    const start = stretch.search(/[^\s.,;:!?。，；：！？、]/u);
    return start < 0 ? [] : [[from + start, from + stretch.trimEnd().length]];
  });
}
