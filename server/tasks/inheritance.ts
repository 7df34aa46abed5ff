// What a fork's copy keeps of its parent's canvas.
import { heldBy } from "../../protocol/facts/map-fields.ts";
import { mendsOf } from "../../protocol/facts/mends.ts";
import type { Choice, Operation, Session, Turn } from "../../protocol/facts/session.ts";
import { Ledger } from "../../protocol/ledger/ledger.ts";
import { operationsIn } from "../../protocol/ledger/turn-view.ts";
import { asMessages } from "../canvas/intake/reply-text.ts";
import { BETWEEN_MESSAGES, isOfTask } from "../canvas/intake/turn-text.ts";
import { isTurn, type Transcript } from "../hosts/common/transcript.ts";
import { messageAtTimeOf } from "./reconcile/holders.ts";
import { runsOf } from "./reconcile/runs.ts";
import { asErasedIn } from "./reconcile/without-erased.ts";

/** Without those that the parent said after the fork, whose transcript this is. */
export function inheritedTurns(
  session: Session,
  parentKey: string,
  { exchanges: said, missingUntil = "" }: Transcript,
): Turn[] {
  const ids = new Set(said.map(({ hostTurnId }) => hostTurnId));
  // Inherited messages may have lost their ids, and with them which made one turn.
  const words = asMessages(
    asErasedIn(session, runsOf(said, session, parentKey))
      .flatMap(({ exchanges }) => exchanges.filter(isTurn))
      .map(({ userText }) => userText.trim())
      .join(BETWEEN_MESSAGES),
  );
  const last = session.turns.findLastIndex(
    (turn) =>
      !isOfTask(turn, parentKey) ||
      turn.at <= missingUntil ||
      ids.has(turn.hostTurnId ?? "") ||
      words.includes(asMessages(turn.userText.trim())),
  );
  // A time is too weak a sign to bring other turns along, but the placeholder keeps its message out.
  return session.turns.filter(
    (turn, index) => index <= last || (turn.erased && messageAtTimeOf(turn, said)),
  );
}

/**
 * What the user did to the inherited turns and claims holds, whenever they did it. What rests on a
 * turn left behind goes, or it would befall the fork's own turn or claim that next takes that id.
 */
export function inheritedChoices(session: Session, turns: Turn[]): Choice[] {
  if (turns.length === session.turns.length) return session.choices;
  const turnIds = new Set(turns.map(({ id }) => id));
  const { claims, topics } = new Ledger().follow({ ...session, turns, choices: [] }).names;
  // A quote that was split off comes with its turn.
  const splitOffBy = (mended: Operation): string[] =>
    mended.op === "detach_quote" && mended.intoId && turnIds.has(mended.turnId)
      ? [mended.intoId]
      : [];
  const splitIds = new Set(mendsOf(session).flatMap(({ operation }) => splitOffBy(operation)));
  const isInherited = (claimId: string): boolean =>
    claims.canonical(claimId) === claimId || splitIds.has(claimId);
  const changedLater = new Set(
    session.turns.flatMap((turn) =>
      turnIds.has(turn.id) ? [] : operationsIn(turn).flatMap((each) => heldBy(each, "claimId")),
    ),
  );
  const stillFits = (mended: Operation): boolean =>
    heldBy(mended, "claimId").every((id) => isInherited(id) && !changedLater.has(id)) &&
    heldBy(mended, "topicId").every((id) => topics.canonical(id)) &&
    heldBy(mended, "turnId").every((id) => turnIds.has(id));

  const mendIds = new Set<string>();
  return session.choices.flatMap((choice): Choice | [] => {
    switch (choice.kind) {
      case "title":
        return choice.turnId === undefined || turnIds.has(choice.turnId) ? choice : [];
      case "mark": {
        const [claimId, ...others] = [choice.claimId, ...(choice.mergedIds ?? [])].filter(
          isInherited,
        );
        const mergedIds = others.length > 0 ? others : undefined;
        return claimId === undefined ? [] : { ...choice, claimId, mergedIds };
      }
      case "mend": {
        const after = turnIds.has(choice.after)
          ? choice.after
          : (splitOffBy(choice.operation).length > 0 || stillFits(choice.operation)) &&
            turns.at(-1)?.id;
        if (!after) return [];
        mendIds.add(choice.id);
        return { ...choice, after };
      }
      case "undo":
        return mendIds.has(choice.mendId) ? choice : [];
      default:
        return choice;
    }
  });
}
