import { findTurn, isRecording } from "../../../protocol/facts/choices.ts";
import type { Session } from "../../../protocol/facts/session.ts";
import { graphOf } from "../../../protocol/graph/derive.ts";
import { lookup } from "../../../protocol/graph/lookup.ts";
import { viewOf } from "../../../protocol/graph/turn-view.ts";
import type { Claim } from "../../../protocol/graph/types.ts";
import { CanvasError } from "../../../protocol/wire/errors.ts";
import { Registry } from "../../intake/registry.ts";
import { turnOfHost } from "../../intake/turn-text.ts";
import { describeCanvas, describeClaim, describeTurn, pageOf } from "../../projection/details.ts";
import { projectionOf } from "../../projection/projection.ts";
import { selectedLine } from "../../projection/selection.ts";
import type { Task } from "../task.ts";
import type { Arguments } from "../tools.ts";
import { PAUSED } from "../wording.ts";

export function handleProjection(
  args: Arguments<"vibe_canvas_get_projection">,
  task: Task,
): string {
  const canvas = task.canvas(args);
  const session = canvas.read();
  return projectionOf(session, {
    sinceRevision: args.sinceRevision,
    query: args.query,
    selected: selectedLine(canvas),
    currentTurnId: turnOfHost(session, task.host.turnId)?.id,
    heading: isRecording(session, task.key) ? undefined : `Revision ${session.revision}. ${PAUSED}`,
  });
}

export function handleGet(
  { claimId, turnId, page = 1, ...place }: Arguments<"vibe_canvas_get">,
  task: Task,
): string {
  const session = task.canvas(place).read();
  if (claimId !== undefined)
    return pageOf(describeClaim(graphOf(session), findClaim(session, claimId)), page);
  if (turnId === undefined) return pageOf(describeCanvas(graphOf(session)), page);
  const turn = findTurn(session, turnId);
  return pageOf(describeTurn(viewOf(turn, session.turns.indexOf(turn))), page);
}

/** By any id it has had, folded or merged. */
function findClaim(session: Session, id: string): Claim {
  const registry = Registry.take(session);
  registry.keepFor(session);
  const entry = registry.picked.claims.find(registry.claims.canonical(id) ?? id);
  const claim = entry && lookup(graphOf(session)).claims.get(entry.id);
  if (!claim)
    throw new CanvasError("not_found", `No picked turn holds a claim with the id "${id}".`);
  return claim;
}
