// Keeps what was erased out of later changes: a key for good, and any text out of the turn under way.
import { randomUUID } from "node:crypto";
import type { Session } from "../../../protocol/facts/session.ts";
import { asWords, finderOf } from "../gate/occurrences.ts";
import { erasedKeyFinder } from "./erased-keys.ts";
import { textsUnder, withMarks } from "./marks.ts";
import { scrub, type Eraser } from "./scrub.ts";

export function keyErasersOf({ erasures }: Session): Eraser[] {
  // The salt is not the canvas's id, which a copy does not share.
  return erasures?.[0] ? [{ find: erasedKeyFinder(erasures), salt: erasures[0].salt }] : [];
}

/** What a host or a model says, as the canvas would hold it. */
export function withoutErasedKeys(session: Session, said: string): string {
  return withMarks(
    said,
    keyErasersOf(session).flatMap(({ find }) => find(said)),
  ).text;
}

/** A word could be guessed from any hash of it, so it is remembered in memory alone. */
export class KeptOut {
  private readonly erasers: Eraser[] = [];

  /** For the turns that `session` has, and the host's turn if it is not among them yet. */
  add(eraser: Eraser, { revision }: Session, hostTurnId?: string): void {
    this.erasers.push({
      ...eraser,
      reaches: (turn) =>
        turn !== undefined &&
        (turn.revision <= revision || (hostTurnId !== undefined && turn.hostTurnId === hostTurnId)),
    });
  }

  /** Learns what another process has erased, from what the canvas has lost. */
  notice(before: Session, now: Session): void {
    if (now.erasedAt === undefined || now.erasedAt === before.erasedAt) return;
    const earlier = new Map(before.turns.map((turn) => [turn.id, turn]));
    const texts = now.turns.flatMap(({ id, userText, reply }) => [
      ...textsUnder(userText, earlier.get(id)?.userText),
      ...textsUnder(reply, earlier.get(id)?.reply),
    ]);
    const find = finderOf([...new Set(texts)].map(asWords));
    if (texts.length > 0)
      this.add({ find, salt: randomUUID() }, { ...now, revision: now.erasedAt });
  }

  /** `next` without whatever it brings of the erased texts. */
  from(next: Session, before: Session): Session {
    if (next.erasedAt !== before.erasedAt) return next;
    const erasers = [...keyErasersOf(next), ...this.erasers];
    return erasers.length > 0 ? scrub(next, erasers, before).session : next;
  }
}
