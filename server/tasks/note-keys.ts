// The keys under which a task's model may write its notes into its answer. Each is good once, for one message.
import { randomInt } from "node:crypto";
import type { Session } from "../../protocol/facts/session.ts";
import type { SyncOutcome } from "../canvas/intake/turn-syncs.ts";
import {
  hostTurnOf,
  type Exchange,
  type NoteLine,
  type Transcript,
} from "../hosts/common/transcript.ts";
import { isSameMessage } from "./reconcile/holders.ts";

const MISSES_ALLOWED = 2;

export interface Keyed {
  key: string;
  canvasId: string;
  hostTurnId: string;
  /** Of a message sent during a turn, which the host may yet make a turn of its own. */
  steering?: string;
}

export class NoteKeys {
  /** The model has been told how to write such notes, and still has that in its context. */
  isExplained = false;
  private live: Keyed[] = [];
  private turn?: { hostTurnId: string; isAnswered?: boolean; isNoted?: boolean };
  private misses = 0;
  private outcomes: SyncOutcome[] = [];

  /** The host turn for which keys were last given, until the next begins. */
  get hostTurnId(): string | undefined {
    return this.turn?.hostTurnId;
  }

  /** Its last answer had no notes. */
  get hasMissed(): boolean {
    return this.misses > 0;
  }

  get latestKey(): string | undefined {
    return this.live.at(-1)?.key;
  }

  issue(canvasId: string, hostTurnId: string, message: string): string {
    const key = `vc${randomInt(100_000, 1_000_000)}`;
    this.live.push({ key, canvasId, hostTurnId, steering: this.turn && message });
    this.turn ??= { hostTurnId };
    return key;
  }

  /** `last` are the lines of the last message, which the transcript may or may not have among the `written`. */
  redeem(written: readonly NoteLine[], last: NoteLine[]): (Keyed & { lines: NoteLine[] })[] {
    const redeemed = this.live.flatMap((keyed) => {
      const own = (all: readonly NoteLine[]): NoteLine[] =>
        all.filter(
          ({ key, hostTurnId = keyed.hostTurnId }) =>
            key === keyed.key && hostTurnId === keyed.hostTurnId,
        );
      const [earlier, latest] = [own(written), own(last)];
      const isWritten = latest.every(({ note }, at) => {
        const counterpart = earlier[earlier.length - latest.length + at];
        return counterpart !== undefined && counterpart.note === note;
      });
      const lines = isWritten ? earlier : [...earlier, ...latest];
      return lines.length > 0 ? { ...keyed, lines } : [];
    });
    this.live = this.live.filter(({ key }) => !redeemed.some((each) => each.key === key));
    if (this.turn && redeemed.length > 0) this.turn.isNoted = true;
    return redeemed;
  }

  /** Returns whether there were any. */
  dropAllBut(canvasId: string | undefined): boolean {
    const isAnothers = this.live.some((each) => each.canvasId !== canvasId);
    if (isAnothers) [this.live, this.turn] = [[], undefined];
    return isAnothers;
  }

  /** A turn that was interrupted is not the model's slip. */
  markAnswered(): void {
    if (this.turn) this.turn.isAnswered = true;
  }

  /**
   * Ends the keys of the turn before, but for those whose message was held over to `next`, or is
   * still waiting. Returns whether the model has now missed too many in a row.
   */
  expire(next: string | undefined, transcript: Transcript | undefined): boolean {
    if (this.turn?.isNoted) this.misses = 0;
    else if (this.turn?.isAnswered) this.misses++;
    this.live = this.live.flatMap((keyed) => {
      if (next === undefined || !transcript || keyed.steering === undefined) return [];
      const said = deliveryOf(keyed.steering, keyed.hostTurnId, transcript);
      if (!said) return keyed;
      return hostTurnOf(said) === next ? { ...keyed, hostTurnId: next } : [];
    });
    const isUnderWay = next !== undefined && this.live.some((each) => each.hostTurnId === next);
    this.turn = isUnderWay ? { hostTurnId: next } : undefined;
    if (this.misses < MISSES_ALLOWED) return false;
    this.misses = 0;
    return true;
  }

  /** The model learns what became of its notes only with the next message. */
  keep(outcome: SyncOutcome): void {
    this.outcomes.push(outcome);
  }

  /** One from before an erasure may quote what was erased. */
  takeOutcomes({ id, erasedAt }: Session): SyncOutcome[] {
    return this.outcomes
      .splice(0)
      .filter(({ session }) => session.id === id && session.erasedAt === erasedAt);
  }
}

/** Where the host gave the model a message that was typed during this turn. */
function deliveryOf(
  message: string,
  typedIn: string,
  { exchanges }: Transcript,
): Exchange | undefined {
  const start = exchanges.findIndex((each) => hostTurnOf(each) === typedIn);
  return start < 0
    ? undefined
    : exchanges.slice(start).find((each) => isSameMessage(message, each));
}
