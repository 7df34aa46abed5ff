import * as z from "zod";
import { LIMITS } from "../../../protocol/base/limits.ts";
import { clip } from "../../../protocol/base/text.ts";
import { AI_PICKS, type AiPick } from "../../../protocol/base/vocabulary.ts";
import { turnWithId, withTurn } from "../../../protocol/facts/choices.ts";
import { pickState } from "../../../protocol/facts/picks.ts";
import type { Session, Stamp, Turn } from "../../../protocol/facts/session.ts";
import type { Ledger } from "../../../protocol/ledger/ledger.ts";
import { operationsIn } from "../../../protocol/ledger/turn-view.ts";
import { tidyFields } from "./tidy-fields.ts";

const updateSchema = z.object({ turnId: z.string(), aiPick: z.enum(AI_PICKS) });

/** Lets the model settle earlier candidates, and nothing that it or the user has settled already. */
export function settleCandidates(
  session: Session,
  stamp: Stamp,
  updates: unknown[],
  warnings: string[],
): Session {
  if (updates.length > LIMITS.operationsPerCall) {
    warnings.push(
      `candidateUpdates: those past the limit of ${LIMITS.operationsPerCall} a call skipped.`,
    );
  }
  return updates.slice(0, LIMITS.operationsPerCall).reduce<Session>((settled, sent) => {
    const skip = (problem: string): Session => {
      warnings.push(`candidateUpdates entry skipped: ${problem}.`);
      return settled;
    };
    const update = updateSchema.safeParse(tidyFields(sent)).data;
    if (!update) return skip(`it needs a turnId and an aiPick of ${AI_PICKS.join(", ")}`);
    const turn = turnWithId(settled, update.turnId);
    if (!turn)
      return skip(
        `no turn has the id "${clip(update.turnId, 60)}"; use one of the projection's candidates`,
      );
    const { aiPick, manualPick, withdrawn } = pickState(turn);
    if (manualPick !== null || withdrawn) return skip(`the user has settled ${turn.id}`);
    if (aiPick !== "candidate") return skip(`${turn.id} is already settled as ${aiPick}`);
    if (update.aiPick === "candidate") return settled;
    return withTurn(settled, {
      ...turn,
      picks: [...turn.picks, { ...stamp, by: "ai", pick: update.aiPick }],
    });
  }, session);
}

/** The model may think again about a turn, but not so as to take a pinned claim off the map. */
export function withAiPick(
  turn: Turn,
  stamp: Stamp,
  sent: AiPick | undefined,
  { session, ledger }: { session: Session; ledger: Ledger },
  warnings: string[],
): Turn {
  const earlier = turn.picks.findLast((change) => change.by === "ai")?.pick;
  const pick = sent ?? earlier ?? "picked";
  if (pick === earlier) return turn;

  const pinnedId =
    earlier === "picked" &&
    pickState(turn).manualPick === null &&
    pinnedIdIn(turn, ledger.follow(session));
  if (!pinnedId) return { ...turn, picks: [...turn.picks, { ...stamp, by: "ai", pick }] };
  warnings.push(`aiPick ignored: the user pinned "${pinnedId}", which ${turn.id} says.`);
  return turn;
}

function pinnedIdIn(turn: Turn, { claims, marks }: Ledger): string | undefined {
  return operationsIn(turn)
    .flatMap((operation) => (operation.op === "upsert_claim" ? operation.id : []))
    .find((id) => marks.markOf(id, claims.mergedWith(id)) === "pinned");
}
