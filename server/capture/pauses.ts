// Where a task's recording was stopped. What was said there is never brought in.
import type { Session } from "../../protocol/facts/session.ts";
import type { Exchange } from "../hosts/transcript.ts";
import type { Moment, Pause } from "../store/side-files.ts";

export function pausesAfter(pauses: Pause[], isOn: boolean, now: Moment): Pause[] {
  const last = pauses.at(-1);
  const isPaused = last !== undefined && last.to === undefined;
  if (isOn) return isPaused ? pauses.with(-1, { ...last, to: now }) : pauses;
  return isPaused ? pauses : [...pauses, { from: now }];
}

/** For a task whose tie has none, as release 1.0 wrote it: the canvas knows their times. */
export function pausesIn(session: Session | undefined, task: string): Pause[] {
  return (session?.choices ?? []).reduce<Pause[]>(
    (pauses, choice) =>
      choice.kind === "recording" && choice.task === task
        ? pausesAfter(pauses, choice.on, { at: choice.at })
        : pauses,
    [],
  );
}

/** The turns that asked to stop and to resume are left out too. */
export function outsidePauses(exchanges: Exchange[], pauses: Pause[]): Exchange[] {
  const byTime = ({ at }: Moment): number =>
    exchanges.findLastIndex((each) => (each.at ?? "") <= at);
  const isIn =
    ({ turnId }: Moment) =>
    (each: Exchange): boolean =>
      turnId !== undefined && each.hostTurnId === turnId;
  const spans = pauses.map(({ from, to }) => {
    const [first, last] = [
      exchanges.findIndex(isIn(from)),
      to ? exchanges.findLastIndex(isIn(to)) : Infinity,
    ];
    return { first: first < 0 ? byTime(from) : first, last: to && last < 0 ? byTime(to) : last };
  });
  return exchanges.filter((_, index) =>
    spans.every(({ first, last }) => index < first || index > last),
  );
}
