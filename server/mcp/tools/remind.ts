// What the rest of the project has to say to a turn. A task is told each thing once.
import { clip, oneLine } from "../../../protocol/base/text.ts";
import { shareAnAnchor } from "../../../protocol/facts/anchors.ts";
import type { Operation, Turn } from "../../../protocol/facts/session.ts";
import { NOTHING_ELSEWHERE } from "../../../protocol/graph/elsewhere.ts";
import { claimsWithIds, type Claim, type Graph } from "../../../protocol/graph/graph.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { viewsOf, type Views } from "../../canvas/gate/views.ts";
import type { Workspace } from "../../canvas/workspace.ts";
import { mentionedIn } from "../../project/mentions.ts";
import { settledElsewhere } from "../../project/origins.ts";
import { projectOf } from "../../project/project.ts";
import { revivalsIn } from "../../project/revivals.ts";
import { fallenIn } from "../../project/ruled-out.ts";
import { Rulings, type Ruling } from "../../project/rulings.ts";
import { placeOf } from "../../project/twins.ts";
import { claimLine, flagsIn } from "../../projection/lines.ts";
import { fallenPartsLine, ON_REMINDERS, reminderLine } from "../../projection/project.ts";
import { remindedFile } from "../../store/side-files.ts";
import type { Task } from "../../tasks/task.ts";
import { keepBriefed } from "./brief.ts";

const AT_ONCE = 3;
const LISTED_PARTS = 12;

interface Notice {
  key: string;
  line: string;
  /** Another canvas's claim that the line has in full. */
  ref?: string;
}

/** The project must have been followed. `noted` are the claims that the model has just added. */
export async function remind(
  canvas: Canvas,
  task: Task,
  { turn, noted = [] }: { turn?: Turn; noted?: Claim[] },
): Promise<string[]> {
  const workspace = task.workspaceOf(canvas);
  const views = viewsOf(canvas);
  const file = remindedFile(canvas.folder, task.keyOn(canvas));
  const told = file.read() ?? [];
  const known = new Set(told);
  const untold = <Each extends { key: string }>(all: Each[]): Each[] =>
    [...new Map(all.map((each) => [each.key, each])).values()].filter(({ key }) => !known.has(key));

  const changes = [...changedElsewhere(views, told), ...untold(flagsFromElsewhere(views))].slice(
    0,
    AT_ONCE * 2,
  );
  const { lines: news, refs: newsRefs = [] } = await keepBriefed(
    canvas,
    task,
    changes.map(({ ref }) => ref),
  );
  const bestOf = (found: Ruling[]): Ruling[] => {
    const refs = new Set(found.map(({ item }) => item.ref));
    return untold(found)
      .filter(({ item }) => !(item.fellWithWhole && refs.has(item.wholeRef ?? "")))
      .filter(({ item }) => !newsRefs.includes(item.ref))
      .slice(0, AT_ONCE);
  };
  const found: Ruling[] =
    noted.length > 0 ? await revivalsIn(workspace, views.forModel, noted) : [];
  for (const ruling of turn ? await broughtUpBy(turn, workspace, known) : []) {
    found.push(ruling);
    // A part may yet give way to its whole.
    if (bestOf(found).filter(({ item }) => !item.fellWithWhole).length === AT_ONCE) break;
  }
  const reminders = bestOf(found).map(({ key, item }) => ({ key, line: reminderLine(item) }));
  const notices = [...changes, ...reminders];
  if (notices.length === 0) return news;
  await file.writeIfPossible([...told, ...notices.map(({ key }) => key)]);
  return [
    ...news,
    ...notices.map(({ line }) => line),
    ...(reminders.length > 0 ? [ON_REMINDERS] : []),
  ];
}

/** The parts, in other canvases, of what a sync has just replaced or taken back. The project must have been followed. */
export async function partsFelledBy(
  added: Operation[],
  graph: Graph,
  workspace: Workspace,
): Promise<string[]> {
  const felled = added.flatMap((each) => (each.op === "refer" ? each.anchors : []));
  const wholes = graph.refs.flatMap(({ anchors, toId }) =>
    shareAnAnchor(anchors, felled) ? toId : [],
  );
  if (wholes.length === 0) return [];
  const { ruledOut } = await projectOf(workspace, { isFollowed: true });
  const parts = ruledOut.filter(
    ({ fellWithWhole, wholeRef }) => fellWithWhole && wholes.includes(wholeRef),
  );
  return parts.length > 0 ? [fallenPartsLine(parts.slice(0, LISTED_PARTS))] : [];
}

async function broughtUpBy(
  { userText, at }: Turn,
  workspace: Workspace,
  told: Set<string>,
): Promise<Iterable<Ruling>> {
  const mentioned = mentionedIn(userText, await fallenIn(workspace)).filter(
    ({ key }) => !told.has(key),
  );
  if (mentioned.length === 0) return [];
  return (await Rulings.of(workspace)).standingAt(
    at,
    mentioned,
    (cues) => mentionedIn(userText, [{ cues }]).length > 0,
  );
}

/** Such a change is no revision of this canvas, so no projection of changes has it. Nor has its undoing. */
function changedElsewhere(
  { forModel: graph, forUser: whole, elsewhere }: Views,
  told: string[],
): Notice[] {
  const states = new Map(
    told.filter((key) => key.includes("=")).map((key) => [key.split("=")[0], key]),
  );
  if (states.size + elsewhere.incoming.length === 0) return [];
  return graph.claims.flatMap((claim) => {
    const place = placeOf(whole, claim.id);
    const key = `${place}=${claim.settledIn ? `${claim.status} ${claim.settledIn.at}` : ""}`;
    if (key === (states.get(place) ?? `${place}=`)) return [];
    const lead = claim.settledIn
      ? "Changed by the user in another canvas"
      : "No longer as another canvas had it";
    const [by] = claimsWithIds(graph, [claim.successorId ?? claim.answerIds.at(-1) ?? ""]);
    const now = by?.text ? ` (${by.id} is: ${oneLine(clip(by.text, 120))})` : "";
    return { key, ref: by?.id, line: `${lead}: ${claimLine(claim, 120)}${now}` };
  });
}

function flagsFromElsewhere({ forModel: graph, forUser: whole, elsewhere }: Views): Notice[] {
  if (elsewhere === NOTHING_ELSEWHERE) return [];
  return flagsIn(graph).flatMap(({ claimIds, line }) => {
    const all = claimsWithIds(graph, claimIds);
    const key = `flag ${all.map(({ id, home }) => home?.at ?? placeOf(whole, id)).join()}`;
    return all.some((claim) => claim.home ?? settledElsewhere(graph, claim)) ? { key, line } : [];
  });
}
