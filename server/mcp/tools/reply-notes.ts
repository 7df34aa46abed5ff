// Notes in the reply: when a message gets a key, and how its notes reach the canvas.
import { CanvasError } from "../../../protocol/base/errors.ts";
import type { Session, Turn } from "../../../protocol/facts/session.ts";
import type { Canvas } from "../../canvas/canvas.ts";
import { readSyncCall, type SyncCall } from "../../canvas/intake/sync-call.ts";
import type { SyncOutcome } from "../../canvas/intake/turn-syncs.ts";
import { isOfTask, messagesOf, turnOfHost } from "../../canvas/intake/turn-text.ts";
import type { NoteLine } from "../../hosts/common/transcript.ts";
import type { Keyed } from "../../tasks/note-keys.ts";
import type { Task } from "../../tasks/task.ts";
import {
  BACK_TO_TOOL,
  BEFORE_THE_PLAN,
  eachTurn,
  howToNote,
  keyOfMessage,
  MISSED,
  NO_SYNC_YET,
  NOT_CLOSED,
  toNote,
  toSync,
} from "./wording.ts";

/** Only where the host hides them, unless the task was told otherwise, and only if we get to see the reply. */
function takesNotesInReply({ caller, recorder, notesIn }: Task): boolean {
  const isHidden = recorder.transcript?.isTerminal === true && !caller.showsNotes;
  return recorder.hasWordsOf() && (notesIn ? notesIn === "reply" : isHidden);
}

export function eachTurnIn(task: Task): string {
  const { recorder } = task;
  return eachTurn({
    hasHooks: recorder.hasHooks,
    hasWords: recorder.hasWordsOf(),
    isKeyed: takesNotesInReply(task),
  });
}

/** Tells the model that a message is captured, and how to send its notes. */
export function adviceOn(turn: Turn, canvas: Canvas, task: Task): string {
  const { keys, caller, recorder } = task;
  const { hostTurnId = "" } = turn;
  // A turn is not switched in its middle.
  const isUnderWay = keys.hostTurnId === hostTurnId;
  const wasKeyed = keys.isExplained;
  keys.isExplained = isUnderWay || takesNotesInReply(task);
  if (!keys.isExplained) {
    const advice = caller.isReadOnly ? `${turn.id}. ${NO_SYNC_YET}` : toSync(turn);
    return [advice, ...(wasKeyed ? [BACK_TO_TOOL, eachTurnIn(task)] : [])].join(" ");
  }
  const messages = messagesOf(turn);
  const key =
    (isUnderWay && !recorder.hasHooks && keys.latestKey) ||
    keys.issue(canvas.id, hostTurnId, messages.at(-1)?.text ?? "");
  return [
    toNote(turn, key),
    recorder.hasHooks && messages.length > 1 && keyOfMessage(messages.length),
    keys.hasMissed && MISSED,
    caller.isReadOnly && BEFORE_THE_PLAN,
    !wasKeyed && howToNote(key),
  ]
    .filter(Boolean)
    .join("\n");
}

/** Once a turn's reply is stored, so that its notes can quote it. */
export async function takeNotes(task: Task, ofLastMessage: NoteLine[] = []): Promise<void> {
  const redeemed = task.keys.redeem(task.recorder.writtenNotes, ofLastMessage);
  const canvas = redeemed.length > 0 ? task.findCanvas() : undefined;
  if (!canvas || !task.isRecording(canvas)) return;
  const own = redeemed
    .filter(({ canvasId }) => canvasId === canvas.id)
    .map((keyed) => ({ ...keyed, call: callOf(keyed.lines) }))
    // An `@ ignored` comes last, so that it is known whether its turn has anything else.
    .sort((a, b) => Number(isEmpty(a.call)) - Number(isEmpty(b.call)));
  for (const { call, ...keyed } of own) {
    // A damaged canvas must not cost the call that opens another.
    const session = canvas.readIfPossible();
    if (!session) return;
    const origin = { ...task.origin, hostTurnId: hostTurnOf(keyed, session, task.key) };
    const turn = turnOfHost(session, origin);
    if (!turn || turn.erased) continue;
    // The model must write something under each key, but one turn may hold several messages.
    const hasPoints = !isEmpty(call) || turn.syncs.some(({ operations }) => operations.length > 0);
    if (hasPoints && call.current?.aiPick === "ignored") call.current.aiPick = undefined;
    const outcome = await canvas.sync(call, origin).catch((error: unknown): SyncOutcome => {
      if (!(error instanceof CanvasError)) throw error;
      const warnings = [`They were not saved; tell the user. ${error.message}`];
      return { session, warnings, added: [], reworded: [], listed: [] };
    });
    task.keys.keep(outcome);
  }
}

/** With no whole line it says nothing of the turn, which is then offered again. */
function callOf(lines: NoteLine[]): SyncCall {
  const notes = lines.flatMap(({ note }) => note ?? []);
  const call = notes.length > 0 ? readSyncCall({ notes }) : { earlier: [], warnings: [] };
  return notes.length < lines.length ? { ...call, warnings: [...call.warnings, NOT_CLOSED] } : call;
}

function isEmpty({ current }: SyncCall): boolean {
  return !current?.lines.length;
}

/** At a new message: takes what the turn before left, and sends a model that keeps forgetting back to the tool. */
export async function closeKeyedTurn(task: Task): Promise<void> {
  const { keys, recorder } = task;
  const { hostTurnId } = keys;
  if (hostTurnId === undefined || (task.caller.turnId ?? hostTurnId) === hostTurnId) return;
  // Seldom: the turn's end went unseen, or had no notes. The new message is stored only after them.
  if (keys.latestKey !== undefined) {
    await recorder.catchUp("leave");
    await takeNotes(task);
  }
  const session = recorder.hasHooks ? undefined : task.findCanvas()?.readIfPossible();
  if (session && turnOfHost(session, { task: task.key, hostTurnId })?.reply) keys.markAnswered();
  if (keys.expire(task.caller.turnId, recorder.transcript)) await task.keepNotesIn("tool");
}

function hostTurnOf({ hostTurnId, steering }: Keyed, { turns }: Session, task: string): string {
  const holds = (turn: Turn): boolean =>
    isOfTask(turn, task) && messagesOf(turn).some(({ text }) => text.trim() === steering?.trim());
  return (steering !== undefined && turns.findLast(holds)?.hostTurnId) || hostTurnId;
}
