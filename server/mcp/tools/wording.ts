// What the model is told outside the skill. A typed `$vibe-canvas` does not load the skill, and
// compaction drops it, so these texts must be enough to start and to carry on.
import type { Turn } from "../../../protocol/facts/session.ts";
import { APPROVED } from "../../hosts/common/questions.ts";

/** Shown in every task, with or without a canvas. */
export const INSTRUCTIONS = `Vibe Canvas maps the user's thinking. Use it only when asked ($vibe-canvas, 思考画板), or told that this task has a canvas. Start with vibe_canvas_open; to map this project's conversations, with vibe_canvas_get project and awaiting.
With a canvas, silently sync each user message once before answering, unless told to put the notes in your answer.`;

export const SHOW_THE_PAGE = `Show browserUrl in the right pane if you have codex_app__open_in_codex (target {type:"browser",url}, placement "right"), and always give the link.`;

export const SYNC_NOW = "If this message holds thoughts of its own, sync it now.";
export const KEY_IS_VOID = "Its key was for the other canvas, so write no notes in this answer.";

const BESIDE_A_CALL = "in the same response as your first other tool call, if you make one";
const EACH_MESSAGE = "On each later message or answer to your question tool,";

export function eachTurn(way: { hasHooks: boolean; hasWords: boolean; isKeyed: boolean }): string {
  if (way.hasHooks)
    return `${EACH_MESSAGE} its "Vibe Canvas" context says how to send the notes. That and your own earlier notes are all you need.`;
  if (way.isKeyed)
    return `${EACH_MESSAGE} silently call vibe_canvas_get_projection with sinceRevision = the last revision you saw, ${BESIDE_A_CALL}. Its reply says how to send the notes.`;
  return `${EACH_MESSAGE} silently call vibe_canvas_sync_turn once before you answer, ${BESIDE_A_CALL}; ${way.hasWords ? "without userText: the message is captured" : "with the whole message as userText"}. Its reply has what else changed, so call vibe_canvas_get_projection only if you have lost track, or with query for something old.`;
}

/** With no hook, nothing tells a task that it goes on from this one. */
export const afterClearing = (id: string): string =>
  `When you propose a plan, tell the user: after clearing the context, say "Open the Vibe Canvas ${id}" to go on recording.`;

/** For the user, once in a task that got its canvas unasked. */
export const recordedNotice = (url: string): string =>
  `Vibe Canvas is recording this task: ${url}\nSay "Stop recording" to stop.`;

export const onNotice = (url: string, isShown: boolean): string =>
  isShown
    ? `The user has been told so, and has its link: ${url}`
    : `End your first answer with one line that says that Vibe Canvas is recording this task, with its link: ${url}`;

export const WORDLESS = "This message has no words of the user's, so there is nothing to sync.";

/** A click has no words in the model's own context. */
function named({ id, userText, via }: Turn): string {
  return userText === APPROVED.userText && via ? `${id}, a click that reads "${userText}"` : id;
}

export const toSync = (turn: Turn): string =>
  `${named(turn)}: sync it, without userText, before you answer or beside your first tool call.`;

export const toNote = (turn: Turn, key: string): string =>
  `${named(turn)}: do not sync it. End your final answer with its notes, each as \`[${key}]: <note>\`; at least \`[${key}]: <@ ignored>\`.`;

/** Several that were typed during one answer reach the model together. It names no words, since another hook may block them. */
export const keyOfMessage = (number: number): string =>
  `This key is for the user's message ${number} of that turn alone. Keys come in the order of their messages; note each message under its own.`;

export const howToNote = (
  key: string,
): string => `Such lines are not for the user, so never mention them. Put a blank line before each, and none in a code fence, a file or a tool call:

[${key}]: <# host Hosting>

[${key}]: <vm decision: Run on a plain VM | we go with a VM>

Each message has a new key. Write them however many tools came first, and after a closing question too. Inside one, write \\< and \\> for < and >. They may quote this very answer: \`q options | first words … last words\`. What became of them comes with the next message.`;

export const STILL_TO_NOTE = "If you are in the middle of a turn, end its answer with its notes.";

export const MISSED =
  "Your last answer had none under its key, outside code. Add them last, below `@` and that turn's id.";

export const NOT_CLOSED =
  "A line was cut off or lacked its < >, and was skipped. Send what is missing.";

export const BACK_TO_TOOL =
  "Write no more notes in your answers, unless a message comes with a key. Sync with the tool, the unsynced turns too.";

export const BEFORE_THE_PLAN = "If you present a plan, write them just before that call.";

export const NO_REPLIES =
  'notesIn: "reply" needs hooks or a transcript, and this task has neither. Use the tool.';

const CLICK = `Vibe Canvas captured this click as a turn that reads "${APPROVED.userText}"`;
const sendIt = (key?: string): string =>
  key ? `note it at the end of your answer, under ${key}` : "sync it, without userText";

export const answeredIn = (key?: string): string =>
  `Vibe Canvas captured the answer as a turn: ${sendIt(key)}. Quote your question and options as proposed.`;

export const planApproved = (key?: string): string =>
  `${CLICK}: ${sendIt(key)}. Quote your plan as proposed.`;

export const NO_SYNC_YET =
  "Do not sync in plan mode, where each sync would ask the user. The turns are kept, and offered again afterwards.";

export const PAUSED =
  "Recording is stopped in this task. Sync and note nothing until the user asks to resume; then call vibe_canvas_open with recording: true.";

export const NO_TRANSCRIPT =
  "This task has no readable transcript, so its earlier messages cannot be brought in. Tell the user, and do not retype them.";

/** `missing` earlier messages are not on the canvas, and `unmapped` are on it but not on its map. */
export function adviceOnEarlier(missing: number, unmapped: number): string {
  const offer = `This task has ${missing} earlier message${missing === 1 ? "" : "s"} that the canvas lacks. Offer to bring them in, with vibe_canvas_open earlier: true.`;
  const map = `Turns that await mapping: ${unmapped}. Unless the user wants otherwise, map them now: vibe_canvas_get with awaiting: true says how.`;
  return [missing > 0 && offer, unmapped > 0 && map].filter(Boolean).join("\n");
}
