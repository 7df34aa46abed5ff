import { CanvasError, parseOrRefuse } from "../../../protocol/base/errors.ts";
import { clip } from "../../../protocol/base/text.ts";
import { turnWithId } from "../../../protocol/facts/choices.ts";
import { unmappedCount } from "../../../protocol/facts/picks.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { viewsOf } from "../../canvas/gate/views.ts";
import { splitByCanvas } from "../../canvas/intake/addressed.ts";
import { readSyncCall, type SyncCall } from "../../canvas/intake/sync-call.ts";
import { tidyFields } from "../../canvas/intake/tidy-fields.ts";
import { turnOfHost, type Origin } from "../../canvas/intake/turn-text.ts";
import { typedWords } from "../../hosts/common/typed-words.ts";
import { unmappedTurns } from "../../import/unmapped.ts";
import { followProject } from "../../project/shelf.ts";
import { rememberSynced } from "../../projection/projection.ts";
import type { Task } from "../../tasks/task.ts";
import { MEND_FIRST, whatIsLeft } from "./map-project.ts";
import { syncAddressed } from "./sync-addressed.ts";
import { joined, notedBy, reportOn, type SyncReport } from "./sync-report.ts";
import { changesFor, noticesFor, retell, toldOf, wasCompacted } from "./tell.ts";
import { placeSchema } from "./tools.ts";
import { PAUSED, WORDLESS } from "./wording.ts";

type SyncReply = Partial<SyncReport> & {
  revision?: number;
  turnId?: string;
  awaiting?: number;
  changes?: string;
};

export async function handleSync(
  args: Record<string, unknown>,
  task: Task,
): Promise<Record<string, unknown>> {
  task.refuseSubagent();
  const { held } = task.recorder;
  // Where the host names no turn, a turn that left another canvas belongs to the next sync.
  const hostTurnId =
    task.caller.turnId ?? (held?.toldId && held.messages[0] ? held.hostTurnId : undefined);
  const fields = tidyFields(args);
  const isTold =
    held?.toldId !== undefined && held.hostTurnId === hostTurnId && held.toldId === fields.turnId;
  const call = readSyncCall(isTold ? { ...args, turnId: undefined } : args);
  if (call.current?.turnId?.includes("/"))
    [call.earlier, call.current] = [[...call.earlier, call.current], undefined];
  const { own, others, unclear } = splitByCanvas(call.earlier, task.tie() !== undefined);
  if (others.length === 0) return syncOwn(call, fields, task, hostTurnId);

  call.warnings.push(
    ...unclear.map(
      (id) =>
        `\`@${clip(id, 60)}\` skipped, with its lines: give its whole address, or put this task's own turns first.`,
    ),
  );
  const workspace = task.workspaceAt(parseOrRefuse(placeSchema, fields));
  const reports = await syncAddressed(others, workspace, task);
  // The rest is this task's own, and must not land on a canvas that it is only mapping.
  const rest: SyncReply =
    call.current || own.length > 0
      ? await syncOwn(
          { ...call, earlier: own },
          { ...fields, sessionId: undefined },
          task,
          hostTurnId,
        ).catch((error: unknown) => ({ warnings: [...call.warnings, onlyAddressedSaved(error)] }))
      : { warnings: call.warnings };
  const left = whatIsLeft(await unmappedTurns(workspace));
  const hasWarnings = reports.some(({ warnings }) => warnings?.length);
  return {
    ...rest,
    ...joined([...reports, rest]),
    next: hasWarnings ? `${MEND_FIRST} ${left}` : left,
  };
}

function onlyAddressedSaved(error: unknown): string {
  if (!(error instanceof CanvasError)) throw error;
  const cause =
    error.code === "no_canvas"
      ? "This task has no canvas and needs none: send notes alone, with every line below an address."
      : error.message;
  return `Only what stands below an address was saved. ${cause}`;
}

async function syncOwn(
  call: SyncCall,
  fields: Record<string, unknown>,
  task: Task,
  hostTurnId: string | undefined,
): Promise<SyncReply> {
  const { recorder } = task;
  const isCurrent = call.current !== undefined && call.current.turnId === undefined;
  await recorder.catchUp(isCurrent ? "claim" : "keep");

  const canvas = task.canvas(parseOrRefuse(placeSchema, fields));
  if (!task.isRecording(canvas))
    throw new CanvasError("not_recording", `Nothing was saved. ${PAUSED}`);
  if (isCurrent) await recorder.release(canvas, hostTurnId);
  const origin = { ...task.origin, hostTurnId };
  const isBlank =
    typeof fields.userText === "string" && !typedWords(fields.userText).userText.trim();
  if (isCurrent && (isBlank || recorder.isWordless()) && !turnOfHost(canvas.read(), origin)) {
    call.current = undefined;
    call.warnings.push(WORDLESS);
  }

  const isToldHere = isCurrent && !recorder.hasHooks && task.tie()?.sessionId === canvas.id;
  const changes = isToldHere && (await changesBefore(canvas, task, origin));
  const outcome = await canvas.sync(call, origin);
  const { session, turnId } = outcome;
  const workspace = task.workspaceOf(canvas);
  await followProject(workspace);
  const views = viewsOf(canvas, session);
  rememberSynced(views);
  const awaiting = call.earlier.length > 0 ? unmappedCount(session) : 0;
  const turn = isCurrent ? turnWithId(session, turnId) : undefined;
  const project = await noticesFor(canvas, task, turn, notedBy(outcome, views));
  return {
    revision: session.revision,
    turnId,
    ...joined([{ project }, await reportOn(outcome, views, workspace)]),
    ...(awaiting > 0 && { awaiting }),
    ...(changes && { changes }),
  };
}

/** With no hooks, this spares the model a call to read the canvas first. */
async function changesBefore(canvas: Canvas, task: Task, origin: Origin): Promise<string> {
  if (wasCompacted(canvas, task)) return retell(canvas, task);
  await followProject(task.workspaceOf(canvas));
  const [session, told] = [canvas.read(), toldOf(canvas, task)];
  const turn = turnOfHost(session, origin);
  const request = {
    heading: "",
    query: told?.turnId === turn?.id ? undefined : turn?.userText,
    currentTurnId: turn?.id,
  };
  return (await changesFor(canvas, task, session, request)).trim();
}
