// What the user can change, as pure edits. The server commits them; the viewer shows them while pending.
import { CanvasError } from "../base/errors.ts";
import type { Mark, Theme } from "../base/vocabulary.ts";
import { isTakenOut, pickState } from "./picks.ts";
import type { Choice, Session, Stamp, Turn } from "./session.ts";

/** Returns the same session when nothing would change. */
export type Edit = (session: Session, stamp: Stamp) => Session;

export function stampAfter({ revision }: Session): Stamp {
  return { revision: revision + 1, at: new Date().toISOString() };
}

export function turnWithId(session: Session, turnId: string | undefined): Turn | undefined {
  return session.turns.findLast(({ id }) => id === turnId);
}

export function findTurn(session: Session, turnId: string): Turn {
  const turn = turnWithId(session, turnId);
  if (!turn) throw new CanvasError("not_found", `This canvas has no turn "${turnId}".`);
  return turn;
}

export function withTurn(session: Session, turn: Turn): Session {
  const index = session.turns.findLastIndex(({ id }) => id === turn.id);
  if (session.turns[index] === turn || session.turns[index]?.erased) return session;
  const turns = index < 0 ? [...session.turns, turn] : session.turns.with(index, turn);
  return { ...session, turns };
}

export function withChoice(session: Session, choice: Choice): Session {
  return { ...session, choices: [...session.choices, choice] };
}

export function themeOf({ choices }: Session): Theme {
  return choices.findLast((choice) => choice.kind === "theme")?.theme ?? "blue";
}

export function titleOf(session: Session): string {
  return titlesOf(session).at(-1) ?? "";
}

/** Oldest first. A request to rename is rightly an ignored turn, so only the user's own un-pick takes a title back. */
export function titlesOf(session: Session): string[] {
  const isTakenBack = (turnId?: string): boolean => {
    const turn = turnWithId(session, turnId);
    return turn !== undefined && isTakenOut(pickState(turn));
  };
  const titles = session.choices.filter((choice) => choice.kind === "title");
  return [session, ...titles.filter(({ turnId }) => !isTakenBack(turnId))].map(
    ({ title }) => title,
  );
}

/** Whether `task` records to this canvas; with no task, whether the last one to switch does. */
export function isRecording({ choices }: Session, task?: string): boolean {
  const switches = choices.filter((choice) => choice.kind === "recording");
  return switches.findLast((choice) => task === undefined || choice.task === task)?.on ?? true;
}

export function pickTurn(turnId: string, picked: boolean | null): Edit {
  return (session, stamp) => {
    const turn = findTurn(session, turnId);
    if (pickState(turn).manualPick === picked) return session;
    return withTurn(session, { ...turn, picks: [...turn.picks, { ...stamp, by: "user", picked }] });
  };
}

export function markClaim(claim: { id: string; mergedIds: string[] }, mark: Mark | null): Edit {
  const mergedIds = claim.mergedIds.length > 0 ? claim.mergedIds : undefined;
  return (session, stamp) =>
    withChoice(session, { ...stamp, kind: "mark", claimId: claim.id, mergedIds, mark });
}

export function setTheme(theme: Theme): Edit {
  return (session, stamp) =>
    themeOf(session) === theme ? session : withChoice(session, { ...stamp, kind: "theme", theme });
}

export function setTitle(title: string, turnId?: string): Edit {
  return (session, stamp) =>
    titleOf(session) === title
      ? session
      : withChoice(session, { ...stamp, kind: "title", title, turnId });
}

export function setRecording(task: string, on: boolean): Edit {
  return (session, stamp) =>
    isRecording(session, task) === on
      ? session
      : withChoice(session, { ...stamp, kind: "recording", task, on });
}

/** The user has left this canvas out of the project. */
export function isLeftOut({ choices }: Session): boolean {
  return choices.findLast((choice) => choice.kind === "project")?.isLeftOut ?? false;
}

export function leaveOut(leftOut: boolean): Edit {
  return (session, stamp) =>
    isLeftOut(session) === leftOut
      ? session
      : withChoice(session, { ...stamp, kind: "project", isLeftOut: leftOut });
}
