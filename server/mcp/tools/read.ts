import { CanvasError } from "../../../protocol/base/errors.ts";
import { isAwaiting } from "../../../protocol/facts/picks.ts";
import type { Claim, Graph, TurnView } from "../../../protocol/graph/graph.ts";
import type { Show } from "../../../protocol/wire/routes.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { viewsOf, type Views } from "../../canvas/gate/views.ts";
import { canvasIdAt, readAddress } from "../../canvas/intake/addressed.ts";
import { readRef } from "../../canvas/intake/refs.ts";
import { turnOfHost } from "../../canvas/intake/turn-text.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { requestShow } from "../../http/show.ts";
import type { ViewerServer } from "../../http/viewer-server.ts";
import { projectOf } from "../../project/project.ts";
import { followProject } from "../../project/shelf.ts";
import { describeAwaiting } from "../../projection/awaiting.ts";
import {
  describeCanvas,
  describeClaim,
  describeNews,
  describeTurn,
  pageOf,
  selectedLine,
} from "../../projection/details.ts";
import { describeProject } from "../../projection/project.ts";
import { projectionOf } from "../../projection/projection.ts";
import type { Task } from "../../tasks/task.ts";
import type { CanvasAddress } from "../../tasks/whereabouts.ts";
import { introduceMapping, nextToMap } from "./map-project.ts";
import { adviceOn } from "./reply-notes.ts";
import { markTold, noticesFor, retell, wasCompacted } from "./tell.ts";
import type { Arguments } from "./tools.ts";
import { PAUSED } from "./wording.ts";

export async function handleProjection(
  args: Arguments<"vibe_canvas_get_projection">,
  task: Task,
): Promise<string> {
  const canvas = task.canvas(args);
  await followProject(task.workspaceOf(canvas));
  const session = canvas.read();
  const current = turnOfHost(session, task.origin);
  const isOn = task.isRecording(canvas);
  const isTold = isOn && !task.caller.isSubagent;
  const isOwn = isTold && !task.recorder.hasHooks && task.tie()?.sessionId === canvas.id;
  const isCompacted = isOwn && wasCompacted(canvas, task);
  if (isCompacted) task.keys.isExplained = false;
  const isCaptured = isOwn && current?.textSource === "host" && isAwaiting(current);
  const advice = !isOn
    ? PAUSED
    : isCaptured
      ? `Captured ${adviceOn(current, canvas, task)}`
      : undefined;
  if (isCompacted) return retell(canvas, task, advice);
  const projection = projectionOf(viewsOf(canvas, session), {
    fromProject: isTold ? await noticesFor(canvas, task, current) : [],
    task: task.key,
    sinceRevision: args.sinceRevision,
    query: args.query ?? (isCaptured ? current.userText : undefined),
    selected: selectedLine(canvas),
    currentTurnId: current?.id,
    advice,
  });
  if (isOwn) await markTold(canvas, task, session, current?.id);
  return projection;
}

export async function handleGet(
  {
    claimId: sentId,
    turnId: address,
    awaiting,
    since,
    show,
    project,
    page: sentPage,
    ...place
  }: Arguments<"vibe_canvas_get">,
  task: Task,
  viewer: ViewerServer,
): Promise<string> {
  const page = sentPage ?? 1;
  const { start, turnId } = address === undefined ? {} : readAddress(address.replace(/^@/, ""));
  if (project && awaiting)
    return (sentPage === undefined ? introduceMapping : nextToMap)(task.workspaceAt(place), task);
  if (project && start === undefined)
    return pageOf(describeProject(await projectOf(task.workspaceAt(place))), page);
  const [canvas, claimId] =
    start === undefined
      ? holderOf(sentId, place, task)
      : [canvasAt(start, task.workspaceAt(place))];
  await followProject(task.workspaceOf(canvas));
  const views = viewsOf(canvas);
  const graph = views.forModel;
  const shown = async (kind: Show["kind"], id: string, text: string): Promise<string> => {
    if (!show) return pageOf(text, page);
    await requestShow(canvas, { kind, id });
    const url = await viewer.urlOf(task.workspaceOf(canvas), canvas.id);
    return `Open pages now show it. Its link: ${url}&${new URLSearchParams({ [kind]: id })}\n${pageOf(text, page)}`;
  };
  if (claimId !== undefined) {
    const claim = findClaim(views, claimId);
    return shown("claim", claim.id, describeClaim(graph, claim));
  }
  if (turnId !== undefined) return shown("turn", turnId, describeTurn(findTurnView(graph, turnId)));
  if (show) throw new CanvasError("bad_request", "show needs a claimId or a turnId.");
  if (awaiting) return describeAwaiting(graph, page, turnOfHost(views.session, task.origin)?.id);
  return pageOf(since === undefined ? describeCanvas(graph) : describeNews(views, since), page);
}

/** A ref names a claim of another canvas, even in a task that has none. */
function holderOf(sentId: string | undefined, place: CanvasAddress, task: Task): [Canvas, string?] {
  if (!sentId?.includes("/")) return [task.canvas(place), sentId];
  const own = task.findCanvas(place);
  const workspace = own ? task.workspaceOf(own) : task.workspaceAt(place);
  const isOwn = own && viewsOf(own).claimIdOf(sentId) !== undefined;
  const named = isOwn ? undefined : readRef(sentId, workspace.canvasIds());
  const [canvasId, another] = named?.canvasIds ?? [];
  return canvasId && !another
    ? [workspace.peek(canvasId), named?.claimId]
    : [task.canvas(place), sentId];
}

function canvasAt(start: string, workspace: Workspace): Canvas {
  return workspace.peek(canvasIdAt(start, workspace.canvasIds()));
}

function findTurnView({ turns }: Graph, turnId: string): TurnView {
  const turn = turns.findLast(({ id }) => id === turnId);
  if (!turn) throw new CanvasError("not_found", `This canvas has no turn "${turnId}".`);
  return turn;
}

function findClaim(views: Views, id: string): Claim {
  const claim = views.forModel.lookup.claims.get(views.claimIdOf(id) ?? id);
  if (!claim)
    throw new CanvasError("not_found", `No picked turn holds a claim with the id "${id}".`);
  return claim;
}
