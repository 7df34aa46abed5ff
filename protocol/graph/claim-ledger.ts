import type { OperationOf, Range } from "../facts/session.ts";
import type { ClaimType } from "../vocabulary.ts";
import { Merges } from "./merges.ts";
import type { Evidence, TurnView } from "./types.ts";

export type SourceTurn = Pick<TurnView, "id" | "number" | "userText">;
type Assertion = OperationOf<"upsert_claim">;

/** One claim as it is being gathered, under all the ids that were merged into it. */
export interface ClaimEntry {
  id: string;
  order: number;
  text: string;
  type: ClaimType;
  /** `text`, and the wordings of the duplicates merged in since it last changed. */
  sameWordings: string[];
  earlierWordings: string[];
  primaryTopicId: string;
  relatedTopicIds: string[];
  quotes: { evidence: Evidence; wording: string }[];
  lastTurn: number;
}

export function evidenceIn(turn: SourceTurn, [start, end]: Range): Evidence {
  return {
    turnId: turn.id,
    turnNumber: turn.number,
    start,
    end,
    quote: turn.userText.slice(start, end),
  };
}

/** Gathers claims from operations, in turn order. Any subset of a history is acceptable. */
export class ClaimLedger {
  private readonly merges = new Merges();
  private readonly entries = new Map<string, ClaimEntry>();
  private readonly assertions = new Map<string, Assertion>();
  /** Moves of claims that no turn has asserted yet. */
  private readonly earlyMoves = new Map<string, OperationOf<"move_claim">>();

  find(id: string): ClaimEntry | undefined {
    return this.entries.get(this.merges.resolve(id));
  }

  /** What was last said under this very id, whatever was merged or moved since. */
  lastAssertion(id: string): Assertion | undefined {
    return this.assertions.get(id);
  }

  all(): ClaimEntry[] {
    return [...this.entries.values()].sort((a, b) => a.order - b.order);
  }

  assert(assertion: Assertion, turn: SourceTurn): void {
    const { id, text, type, quote, relatedTopicIds } = assertion;
    const entry = this.find(id) ?? this.create(assertion);
    if (quote || entry.quotes.length === 0) {
      const joinsThroughMerge = !this.assertions.has(id) && !assertion.rewords;
      if (!entry.sameWordings.includes(text)) {
        if (joinsThroughMerge) entry.sameWordings.push(text);
        else reword(entry, text);
      } else if (assertion.rewords && text !== entry.text) reword(entry, text);
      if (text === entry.text) entry.type = type;
    }
    if (quote) entry.quotes.push({ evidence: evidenceIn(turn, quote), wording: text });
    if (relatedTopicIds) entry.relatedTopicIds.push(...relatedTopicIds);
    entry.lastTurn = turn.number;
    this.assertions.set(id, assertion);
  }

  merge({ sourceId, targetId }: OperationOf<"merge_claims">, turn: SourceTurn): void {
    const merged = this.merges.merge(sourceId, targetId);
    const source = merged && this.entries.get(merged[0]);
    if (!merged || !source) return;
    const target = this.entries.get(merged[1]);
    this.entries.delete(merged[0]);
    this.entries.set(merged[1], {
      ...(target ? combine(source, target) : source),
      lastTurn: turn.number,
    });
  }

  move(move: OperationOf<"move_claim">, turn: SourceTurn): void {
    const entry = this.find(move.claimId);
    if (entry) place(entry, move).lastTurn = turn.number;
    else this.earlyMoves.set(move.claimId, move);
  }

  private create({ id, text, type, primaryTopicId }: Assertion): ClaimEntry {
    const entry: ClaimEntry = {
      id,
      order: this.assertions.size,
      text,
      type,
      sameWordings: [text],
      earlierWordings: [],
      primaryTopicId,
      relatedTopicIds: [],
      quotes: [],
      lastTurn: 0,
    };
    this.entries.set(this.merges.resolve(id), entry);
    const move = this.earlyMoves.get(id);
    return move ? place(entry, move) : entry;
  }
}

function reword(entry: ClaimEntry, text: string): void {
  entry.earlierWordings.push(entry.text);
  entry.text = text;
  entry.sameWordings = [text];
}

function place(entry: ClaimEntry, move: OperationOf<"move_claim">): ClaimEntry {
  entry.primaryTopicId = move.primaryTopicId;
  if (move.relatedTopicIds) entry.relatedTopicIds = [...move.relatedTopicIds];
  return entry;
}

function combine(source: ClaimEntry, target: ClaimEntry): ClaimEntry {
  const { text, type } = source.quotes.length > 0 && target.quotes.length === 0 ? source : target;
  return {
    ...target,
    text,
    type,
    sameWordings: [...target.sameWordings, ...source.sameWordings],
    earlierWordings: [...target.earlierWordings, ...source.earlierWordings],
    relatedTopicIds: [...target.relatedTopicIds, source.primaryTopicId, ...source.relatedTopicIds],
    quotes: [...target.quotes, ...source.quotes].sort(
      (a, b) => a.evidence.turnNumber - b.evidence.turnNumber,
    ),
  };
}

/** Each range of the user's text once, labelled if its wording has been revised. */
export function evidenceOf({ quotes, sameWordings }: ClaimEntry): Evidence[] {
  const labelled = quotes.map(({ evidence, wording }) =>
    sameWordings.includes(wording) ? evidence : { ...evidence, earlierWording: wording },
  );
  if (labelled.length < 2) return labelled;
  return [
    ...new Map(labelled.map((each) => [`${each.turnId} ${each.start} ${each.end}`, each])).values(),
  ];
}
