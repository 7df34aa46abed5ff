import { isRecording } from "../../../protocol/facts/choices.ts";
import { isAwaiting } from "../../../protocol/facts/picks.ts";
import { lookup } from "../../../protocol/graph/lookup.ts";
import type { Claim } from "../../../protocol/graph/types.ts";
import { CanvasError } from "../../../protocol/wire/errors.ts";
import { Views } from "../../gates/views.ts";
import { turnOfHost } from "../../intake/turn-text.ts";
import { describeAwaiting } from "../../projection/awaiting.ts";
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
  const current = turnOfHost(session, task.origin);
  const isOn = isRecording(session, task.key);
  const isCaptured = isOn && current?.textSource === "host" && isAwaiting(current);
  return projectionOf(canvas.views(session), {
    task: task.key,
    sinceRevision: args.sinceRevision,
    query: args.query,
    selected: selectedLine(canvas),
    currentTurnId: current?.id,
    advice: !isOn
      ? PAUSED
      : isCaptured
        ? `Captured ${current.id}: sync it, without userText.`
        : undefined,
  });
}

export function handleGet(
  { claimId, turnId, awaiting, page = 1, ...place }: Arguments<"vibe_canvas_get">,
  task: Task,
): string {
  const views = task.canvas(place).views();
  const graph = views.forModel;
  if (awaiting) return describeAwaiting(graph, page, turnOfHost(views.session, task.origin)?.id);
  if (claimId !== undefined) return pageOf(describeClaim(graph, findClaim(views, claimId)), page);
  if (turnId === undefined) return pageOf(describeCanvas(graph), page);
  const turn = graph.turns.findLast(({ id }) => id === turnId);
  if (!turn) throw new CanvasError("not_found", `This canvas has no turn "${turnId}".`);
  return pageOf(describeTurn(turn), page);
}

function findClaim(views: Views, id: string): Claim {
  const claim = lookup(views.forModel).claims.get(views.claimIdOf(id) ?? id);
  if (!claim)
    throw new CanvasError("not_found", `No picked turn holds a claim with the id "${id}".`);
  return claim;
}
