// What the user took out, and whether a piece of the model's prose repeats it.
import { heldBy, valuesIn } from "../../../protocol/facts/map-fields.ts";
import { isTakenOut } from "../../../protocol/facts/picks.ts";
import {
  syncSchema,
  type Operation,
  type Range,
  type Session,
  type Sync,
  type Turn,
} from "../../../protocol/facts/session.ts";
import type { Graph } from "../../../protocol/graph/graph.ts";
import { wordsOfId } from "../../base/words.ts";
import { firstWordOf, type Phrases } from "./phrases.ts";

/** The model may write about an early turn at a late revision, so both count. */
interface Moment {
  position: number;
  revision: number;
}

const SENTENCE_CHARACTERS = 500;
const ALWAYS: Moment = { position: -1, revision: -1 };

export interface Choices {
  isOut: (turnIndex: number) => boolean;
  /** The operations of a turn that are about a hidden claim. */
  hiddenIn: (turn: Turn) => Operation[];
  /** As much of a message as may leave. */
  shownOf: (turn: Turn) => string;
}

export function isOutIn({ turns }: Graph): Choices["isOut"] {
  return (index) => turns[index] !== undefined && !turns[index].erased && isTakenOut(turns[index]);
}

/**
 * Prose retells taken-out text if it has a phrase of it that nothing else gave: neither a picked
 * message, nor anything said or written earlier. So prose from before that text always passes.
 */
export class TakenOut {
  /** When each phrase of the taken-out text was first said. */
  private readonly firstSaid = new Map<string, Moment>();
  private readonly phrasesIn: (prose: string) => string[];
  private readonly others: { text: string; moment: Moment }[] = [];
  private readonly isOnlyOut = new Map<string, boolean>();
  /** The names of topics, as the turns that are not taken out gave them. */
  private readonly keptNames = new Set<string>();

  constructor(
    { title, choices, turns, retellings = [] }: Session,
    graph: Graph,
    { isOut, hiddenIn, shownOf }: Choices,
    private readonly phrases: Phrases,
  ) {
    const positions = new Map(turns.map(({ id }, position) => [id, position]));
    const keep = (text: string | undefined, moment: Moment): void =>
      void (text && this.others.push({ text, moment }));

    keep(title, ALWAYS);
    for (const choice of choices) {
      if (choice.kind !== "title") continue;
      const position = positions.get(choice.turnId ?? "");
      if (position === undefined) keep(choice.title, ALWAYS);
      else if (!isOut(position)) keep(choice.title, { position, revision: choice.revision });
    }
    turns.forEach((turn, position) => {
      if (isOut(position)) return;
      keep(shownOf(turn), graph.turns[position]?.picked ? ALWAYS : { ...ALWAYS, position });
      keep(turn.reply, { ...ALWAYS, position: position + 0.5 });
      for (const sync of turn.syncs) {
        const { names, prose } = writtenIn(sync);
        keep(prose, { position, revision: sync.revision });
        for (const name of names) this.keptNames.add(name);
      }
    });

    turns.forEach((turn, position) => {
      const moment = { position, revision: arrivalOf(turn) };
      for (const each of retellings)
        if (each.turnId === turn.id) this.remember(each.phrases, moment);
      if (isOut(position)) {
        const names = turn.syncs.flatMap((sync) => writtenIn(sync).names);
        const written = valuesIn(
          syncSchema.array(),
          turn.syncs.map(withoutBorrowed),
          "wording",
          "owner",
        );
        for (const text of [turn.userText, ...written]) this.takeOut(text, moment);
        for (const name of names) if (!this.keptNames.has(name)) this.takeOut(name, moment);
        this.takeOut(turn.reply ?? "", moment);
      }
      for (const operation of hiddenIn(turn)) {
        const quotes = heldBy(operation, "quote").map((range) => turn.userText.slice(...range));
        const written = isBorrowed(operation) ? [] : heldBy(operation, "wording", "owner");
        for (const text of [...quotes, ...written]) this.takeOut(text, moment);
        // A quote is the shortest span, and the rest of its sentence tells as much. Its words alone may be anyone's.
        for (const range of heldBy(operation, "quote"))
          this.remember(
            phrases
              .tellingIn(sentenceAround(turn.userText, range))
              .filter((each) => each.trim().includes(" ")),
            moment,
          );
        for (const { turnId, range } of heldBy(operation, "replyQuote")) {
          const at = positions.get(turnId) ?? 0;
          const { reply = "", revision = 0, replyParts } = turns[at] ?? {};
          const said = { position: at + 0.5, revision: replyParts?.[0]?.revision ?? revision };
          this.takeOut(reply.slice(...range), said);
        }
      }
    });
    this.phrasesIn = phrases.finderOf([...this.firstSaid.keys()]);
  }

  isRetoldIn(prose: string): boolean {
    return this.phrasesIn(prose).some((phrase) => this.onlyItGave(phrase));
  }

  /** The phrases of `prose` that only taken-out text gave. */
  retoldIn(prose: string): string[] {
    return this.phrasesIn(prose).filter((phrase) => this.onlyItGave(phrase));
  }

  isNamedIn(id: string): boolean {
    const letters = this.phrases.lineOf(id).replaceAll(" ", "");
    return (
      this.isRetoldIn(wordsOfId(id)) ||
      [...this.firstSaid.keys()]
        .map(firstWordOf)
        .some((word) => word.length > 4 && letters.includes(word) && this.onlyItGave(` ${word} `))
    );
  }

  /** A name that only a taken-out turn wrote goes with it, unless the user says it in a picked one. */
  allowsName(name: string): boolean {
    const line = this.phrases.lineOf(name);
    const isSaid = (): boolean =>
      this.others.some(
        ({ text, moment }) => moment === ALWAYS && this.phrases.lineOf(text).includes(line),
      );
    return (this.keptNames.has(name) || isSaid()) && !this.isRetoldIn(name);
  }

  private onlyItGave(phrase: string): boolean {
    const first = this.firstSaid.get(phrase);
    if (!first) return false;
    let isOnlyOut = this.isOnlyOut.get(phrase);
    isOnlyOut ??= !this.others.some(
      ({ text, moment }) =>
        moment.position < first.position &&
        moment.revision < first.revision &&
        this.phrases.lineOf(text).includes(phrase),
    );
    this.isOnlyOut.set(phrase, isOnlyOut);
    return isOnlyOut;
  }

  private takeOut(text: string, moment: Moment): void {
    this.remember(this.phrases.tellingIn(text), moment);
  }

  private remember(phrases: string[], moment: Moment): void {
    for (const phrase of phrases) {
      const { position, revision } = this.firstSaid.get(phrase) ?? moment;
      this.firstSaid.set(phrase, {
        position: Math.min(position, moment.position),
        revision: Math.min(revision, moment.revision),
      });
    }
  }
}

function sentenceAround(text: string, [start, end]: Range): string {
  const stop = /[.!?](?!\S)|[\n。！？]/;
  const before = text
    .slice(Math.max(0, start - SENTENCE_CHARACTERS), start)
    .split(stop)
    .at(-1);
  const [after] = text.slice(end - 1, end + SENTENCE_CHARACTERS).split(stop);
  return before + text.slice(start, end - 1) + after;
}

/** A turn that was brought in reaches the model when it is mapped. */
function arrivalOf({ messageId, syncs, revision }: Turn): number {
  return messageId === undefined ? revision : (syncs[0]?.revision ?? Infinity);
}

function isBorrowed(operation: Operation): boolean {
  return operation.op === "upsert_claim" && operation.borrowed === true;
}

function withoutBorrowed(sync: Sync): Sync {
  return { ...sync, operations: sync.operations.filter((each) => !isBorrowed(each)) };
}

const written = new WeakMap<Sync, { names: string[]; prose: string }>();

function writtenIn(sync: Sync): { names: string[]; prose: string } {
  let known = written.get(sync);
  if (!known) {
    const prose = valuesIn(syncSchema, sync, "wording", "owner", "name", "remark").join("\n");
    written.set(sync, (known = { names: valuesIn(syncSchema, sync, "name"), prose }));
  }
  return known;
}
