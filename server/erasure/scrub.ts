// Takes text out of every fact that may hold it, and moves the ranges around it.
import type {
  Choice,
  Operation,
  Range,
  ReplyRange,
  Session,
  Sync,
  Turn,
} from "../../protocol/facts/session.ts";
import { ERASED } from "../../protocol/vocabulary.ts";
import { digest } from "../digest.ts";
import { Mask } from "../gates/mask.ts";
import { rangesOf } from "./erased-text.ts";

const PROSE_FIELDS = [
  "text",
  "title",
  "question",
  "owner",
  "due",
  "assistantTakeaway",
  "summary",
  "overview",
];
const ID_FIELD = /^(?!turnId$|mendId$)(?:id|alias|\w+Ids?)$/;

/** Where the text stands in a string of each kind. */
export interface Finder {
  inSaid: (text: string) => Range[];
  inReply: (text: string) => Range[];
  inProse: (text: string) => Range[];
  inId: (id: string) => Range[];
}

export class Scrub {
  places = 0;
  private readonly replyMasks = new Map<string, Mask>();

  constructor(
    private readonly finder: Finder,
    /** Makes a replaced id the same each time. */
    private readonly salt: string,
  ) {}

  /** Facts that `clean` has as they are need no second look. Returns the same session if nothing is found. */
  session(session: Session, clean?: Session): Session {
    const known = new Set<Turn | Choice>([...(clean?.turns ?? []), ...(clean?.choices ?? [])]);
    const userMasks = new Map<string, Mask>();
    const turns = session.turns.map((turn) =>
      known.has(turn) ? turn : this.turn(turn, userMasks),
    );
    const choices = session.choices.map((choice) =>
      known.has(choice) ? choice : this.choice(choice, userMasks),
    );
    const header = {
      title: this.prose(session.title),
      skipped: session.skipped?.map((note) => this.prose(note)),
    };
    return this.places === 0 ? session : { ...session, ...header, choices, turns };
  }

  private turn(turn: Turn, userMasks: Map<string, Mask>): Turn {
    const [said, reply] = [
      this.mask(turn.userText),
      this.mask(turn.reply ?? "", this.finder.inReply),
    ];
    userMasks.set(turn.id, said);
    this.replyMasks.set(turn.id, reply);
    const moved = <Part extends { from: number }>(
      parts: Part[] | undefined,
      mask: Mask,
    ): Part[] | undefined =>
      parts?.map((part) => ({ ...part, from: mask.moved([part.from, part.from])[0] }));
    const scrubbed: Turn = {
      ...turn,
      userText: said.text,
      appends: moved(turn.appends, said),
      hostWrappers: turn.hostWrappers?.map((wrapper) => this.mask(wrapper).text),
      reply: turn.reply && reply.text,
      replyParts: moved(turn.replyParts, reply),
      syncs: turn.syncs.map((sync): Sync => ({
        ...this.fields(sync),
        operations: sync.operations.map((operation) => this.operation(operation, said)),
      })),
    };
    // An earlier reply may have moved under this turn's proposals.
    return this.places === 0 ? turn : scrubbed;
  }

  private choice(choice: Choice, userMasks: Map<string, Mask>): Choice {
    if (choice.kind !== "mend") return this.fields(choice);
    const { operation } = choice;
    return {
      ...choice,
      operation: this.operation(
        operation,
        userMasks.get("turnId" in operation ? operation.turnId : ""),
      ),
    };
  }

  private operation(operation: Operation, said: Mask | undefined): Operation {
    const scrubbed: Record<string, unknown> = this.fields(operation);
    const { quote, quoteStart } = scrubbed as { quote?: Range; quoteStart?: number };
    if (quote && said) scrubbed.quote = said.moved(quote);
    if (quoteStart !== undefined && said)
      scrubbed.quoteStart = said.moved([quoteStart, quoteStart])[0];
    for (const field of ["proposal", "report"]) {
      const place = scrubbed[field] as ReplyRange | undefined;
      const mask = place && this.replyMasks.get(place.turnId);
      if (place && mask) scrubbed[field] = { ...place, range: mask.moved(place.range) };
    }
    return scrubbed as Operation;
  }

  private fields<Fact extends object>(fact: Fact): Fact {
    const entries = Object.entries(fact).map(([name, value]: [string, unknown]) => {
      if (typeof value === "string" && PROSE_FIELDS.includes(name))
        return [name, this.prose(value)];
      if (value === undefined || !ID_FIELD.test(name)) return [name, value];
      return [
        name,
        Array.isArray(value) ? value.map((id) => this.id(id)) : this.id(value as string),
      ];
    });
    return Object.fromEntries(entries) as Fact;
  }

  private id(id: string): string {
    if (this.finder.inId(id).length === 0) return id;
    this.places++;
    return `_${digest(this.salt + id).slice(0, 8)}`;
  }

  private prose(text: string): string {
    return this.mask(text, this.finder.inProse).text;
  }

  private mask(text: string, find = this.finder.inSaid): Mask {
    const mask = new Mask(text, find(text), [], ERASED);
    this.places += mask.gapCount;
    return mask;
  }
}

export function scrubFor({ erasures = [] }: Session): Scrub {
  const find = (text: string): Range[] => rangesOf(erasures, text);
  // Not the canvas's id, which a copy does not share.
  const salt = erasures[0]?.salt ?? "";
  return new Scrub({ inSaid: find, inReply: find, inProse: find, inId: find }, salt);
}

/** Whatever a change brings of a text that was erased earlier is erased with it. */
export function withoutErased(session: Session, clean?: Session): Session {
  return session.erasures ? scrubFor(session).session(session, clean) : session;
}
