// Every fact is stamped with its revision, so both the past and the difference from it are filters.
import { PROTOCOL_VERSION, type Facts } from "./routes.ts";
import type { Session, Stamp, Turn } from "./session.ts";

function lastChanged({ revision, picks, syncs, appends }: Turn): number {
  const of = (facts?: Stamp[]): number => facts?.at(-1)?.revision ?? 0;
  return Math.max(revision, of(picks), of(syncs), of(appends));
}

export function isRevisionOf(session: Session, value: number | undefined): value is number {
  return value !== undefined && Number.isInteger(value) && value >= 0 && value <= session.revision;
}

export function sessionAt(session: Session, revision: number): Session {
  if (revision >= session.revision) return session;
  const happened = (fact: Stamp): boolean => fact.revision <= revision;
  const turnThen = (turn: Turn): Turn =>
    lastChanged(turn) <= revision
      ? turn
      : {
          ...turn,
          userText: turn.userText.slice(0, turn.appends?.find((added) => !happened(added))?.from),
          appends: turn.appends?.filter(happened),
          picks: turn.picks.filter(happened),
          syncs: turn.syncs.filter(happened),
        };
  return {
    ...session,
    revision,
    choices: session.choices.filter(happened),
    turns: session.turns.filter(happened).map(turnThen),
  };
}

/** The canvas as it stood after its first `count` turns, just before the next one arrived. */
export function sessionAfterTurns(session: Session, count: number): Session {
  const next = session.turns[count];
  return next ? sessionAt(session, next.revision - 1) : session;
}

/** What changed after `since`, or everything if that is no revision of this session. */
export function factsSince(session: Session, since?: number): Facts {
  const whole: Facts = { protocolVersion: PROTOCOL_VERSION, since: null, ...session };
  if (!isRevisionOf(session, since)) return whole;
  return {
    ...whole,
    since,
    skipped: undefined,
    choices: session.choices.filter(({ revision }) => revision > since),
    turns: session.turns.filter((turn) => lastChanged(turn) > since),
  };
}

/** The inverse of `factsSince`. Unchanged turns keep their identity. */
export function applyFacts(known: Session | undefined, facts: Facts): Session {
  const { formatVersion, id, title, revision, createdAt, updatedAt, since } = facts;
  const header = { formatVersion, id, title, revision, createdAt, updatedAt };
  if (!known || since === null) {
    return { ...header, skipped: facts.skipped, choices: facts.choices, turns: facts.turns };
  }
  if (revision <= known.revision) return known;
  const turns = new Map([...known.turns, ...facts.turns].map((turn) => [turn.id, turn]));
  const newChoices = facts.choices.filter((choice) => choice.revision > known.revision);
  return {
    ...known,
    ...header,
    choices: [...known.choices, ...newChoices],
    turns: [...turns.values()],
  };
}
