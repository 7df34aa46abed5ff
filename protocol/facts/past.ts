// Every fact is stamped with its revision, so the past is a filter.
import type { Session, Stamp, Turn } from "./session.ts";

export function lastChanged({ revision, picks, syncs, appends, replyParts }: Turn): number {
  const of = (facts?: Stamp[]): number => facts?.at(-1)?.revision ?? 0;
  return Math.max(revision, of(picks), of(syncs), of(appends), of(replyParts));
}

export function isRevisionOf(session: Session, value: number | undefined): value is number {
  return value !== undefined && Number.isInteger(value) && value >= 0 && value <= session.revision;
}

export function sessionAt(
  session: Session,
  revision: number,
  alsoKeeps?: (revision: number) => boolean,
): Session {
  if (revision >= session.revision) return session;
  const happened = (fact: Stamp): boolean =>
    fact.revision <= revision || Boolean(alsoKeeps?.(fact.revision));
  return {
    ...session,
    revision,
    choices: session.choices.filter(happened),
    turns: session.turns
      .filter(happened)
      .map((turn) => (lastChanged(turn) <= revision ? turn : turnWith(turn, happened))),
  };
}

function turnWith(turn: Turn, happened: (fact: Stamp) => boolean): Turn {
  return {
    ...turn,
    userText: turn.userText.slice(0, turn.appends?.find((added) => !happened(added))?.from),
    appends: turn.appends?.filter(happened),
    ...replyWith(turn, happened),
    picks: turn.picks.filter(happened),
    syncs: turn.syncs.filter(happened),
  };
}

function replyWith(
  { reply, replyParts = [] }: Turn,
  happened: (fact: Stamp) => boolean,
): Partial<Turn> {
  const later = replyParts.find((part) => !happened(part));
  if (!later) return {};
  return later.from === 0
    ? { reply: undefined, replyParts: undefined, replyCut: undefined }
    : {
        reply: reply?.slice(0, later.from),
        replyParts: replyParts.filter(happened),
        replyCut: undefined,
      };
}

/**
 * The canvas at a revision, with all that the user has done by hand since. A pick brings its turn up
 * to the time of the pick. It is cut from the present, so it holds nothing that has been erased, and
 * it is `session` itself while nothing is held back.
 */
export function sessionHeldAt(session: Session, revision: number): Session {
  const turns = session.turns.map((turn) => {
    const pickedAt = turn.picks.findLast(({ by }) => by !== "ai")?.revision ?? 0;
    const until = Math.max(revision, pickedAt);
    if (lastChanged(turn) <= until) return turn;
    // A later turn stays, un-picked: it has a number, mends follow it, and it may name a topic.
    if (turn.revision > until) return { ...turn, picks: [] };
    return turnWith(turn, (fact) => fact.revision <= until);
  });
  const choices = session.choices.filter(
    (choice) => choice.kind !== "title" || choice.revision <= revision,
  );
  const isWhole =
    choices.length === session.choices.length &&
    turns.every((turn, index) => turn === session.turns[index]);
  return isWhole ? session : { ...session, turns, choices };
}

/**
 * The canvas as it stood after its first `count` turns, just before the next one arrived. Turns that
 * were brought in arrived together, so each counts from when it was mapped.
 */
export function sessionAfterTurns(session: Session, count: number): Session {
  const next = session.turns[count];
  if (!next) return session;
  const turns = session.turns.slice(0, count);
  const arrival = (turn: Turn): number =>
    (turn.messageId ? (turn.syncs[0] ?? turn) : turn).revision;
  const revision = turns.reduce(
    (latest, turn) => Math.max(latest, arrival(turn)),
    arrival(next) - 1,
  );
  return sessionAt({ ...session, turns }, revision);
}

/** The revision that stood at a time. A turn that was brought in bears the time it was said, so it does not tell. */
export function revisionAt({ revision, turns, choices }: Session, time: number): number {
  const facts: Stamp[] = [
    ...choices,
    ...turns.flatMap((turn) => [
      ...(turn.messageId ? [] : [turn]),
      ...turn.picks,
      ...turn.syncs,
      ...(turn.replyParts ?? []),
    ]),
  ];
  return facts.reduce(
    (stood, fact) => (Date.parse(fact.at) > time ? Math.min(stood, fact.revision - 1) : stood),
    revision,
  );
}

/** A file restored from a backup counts the same revisions again, at other times. */
export function wasMadeAt(session: Session, revision: number, at: string): boolean {
  if (revision === session.revision) return at === session.updatedAt;
  const bearsIt = (fact: Stamp): boolean => fact.revision === revision && fact.at === at;
  // A message that came by the transcript bears the time when it was said, a little before.
  const wasSaidBy = (turn: Turn): boolean =>
    turn.revision === revision &&
    turn.textSource === "host" &&
    !turn.messageId &&
    turn.at <= at &&
    !hadPassed(session, revision, at);
  return (
    session.choices.some(bearsIt) ||
    session.turns.some(
      (turn) =>
        lastChanged(turn) >= revision &&
        (wasSaidBy(turn) ||
          [[turn], turn.picks, turn.syncs, turn.appends, turn.replyParts].some((facts) =>
            facts?.some(bearsIt),
          )),
    )
  );
}

/** Whether a later revision had been made before `at`. */
function hadPassed({ updatedAt, choices, turns }: Session, revision: number, at: string): boolean {
  const showsIt = (fact: Stamp): boolean => fact.revision > revision && fact.at < at;
  return (
    updatedAt < at ||
    choices.some(showsIt) ||
    turns.some(({ picks, syncs }) => picks.some(showsIt) || syncs.some(showsIt))
  );
}

/** An erasure or a correction rewrites earlier facts, so no revision before it can be compared with. */
export function rewrittenAt({ erasedAt = 0, correctedAt = 0 }: Session): number {
  return Math.max(erasedAt, correctedAt);
}
