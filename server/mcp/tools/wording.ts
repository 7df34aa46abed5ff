// What the model is told outside the skill. A typed `$vibe-canvas` does not load the skill, and
// compaction drops it, so these texts must be enough to start and to carry on.
import type { Turn } from "../../../protocol/facts/session.ts";
import { APPROVED } from "../../hosts/common/questions.ts";
import { OWN_REPLIES, WHAT_TO_NOTE } from "../../projection/guide.ts";

/** Shown in every task, with or without a canvas. */
export const INSTRUCTIONS = `Vibe Canvas maps the user's thinking beside the chat. Use it only when asked ($vibe-canvas, 思考画板), or told that this task has a canvas. Start with vibe_canvas_open; to map this project's conversations, with vibe_canvas_get project and awaiting.
Once a canvas is open in this task, on every user message, silently, before you answer: call vibe_canvas_sync_turn once. Call vibe_canvas_get_projection first only if no "Vibe Canvas" context came with the message. Never open a second canvas unasked, or sync words the user did not write.`;

/** Returned by `open`, so only tasks with a canvas pay for it. */
export const guide = (
  hasUsersWords: boolean,
): string => `Show browserUrl in the right pane if you have codex_app__open_in_codex (target {type:"browser",url}, placement "right"), and always give the link.
If this message holds thoughts of its own, sync it now. On each later message or answer to your question tool, silently, before answering:
1. If "Vibe Canvas" context came with it, that and your own earlier notes are all you need. If not, call vibe_canvas_get_projection with sinceRevision = the last revision you saw; leave that out about every tenth turn or if you have lost track. Add query when the user returns to something not in view.
2. Call vibe_canvas_sync_turn once, ${hasUsersWords ? "without userText: the message is captured" : "with the whole message as userText"}. ${WHAT_TO_NOTE}
3. ${OWN_REPLIES}`;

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
export function toSync({ id, userText, via }: Turn): string {
  const words = userText === APPROVED.userText && via ? `, a click that reads "${userText}"` : "";
  return `${id}${words}: sync it, without userText.`;
}

export const ANSWERED =
  "Vibe Canvas captured the answer as a turn: sync it, without userText. Quote your question and options as proposed.";

export const PLAN_APPROVED = `Vibe Canvas captured this click as a turn that reads "${APPROVED.userText}": sync it, without userText. Quote your plan as proposed.`;

export const NO_SYNC_YET =
  "Do not sync in plan mode, where each sync would ask the user. The turns are kept, and offered again afterwards.";

export const PAUSED =
  "Recording is stopped in this task. Sync nothing until the user asks to resume; then call vibe_canvas_open with recording: true.";

export const NO_TRANSCRIPT =
  "This task has no readable transcript, so its earlier messages cannot be brought in. Tell the user, and do not retype them.";

/** `missing` earlier messages are not on the canvas, and `unmapped` are on it but not on its map. */
export function adviceOnEarlier(missing: number, unmapped: number): string {
  const offer = `This task has ${missing} earlier message${missing === 1 ? "" : "s"} that the canvas lacks. Offer to bring them in, with vibe_canvas_open earlier: true.`;
  const map = `Turns that await mapping: ${unmapped}. Unless the user wants otherwise, map them now: vibe_canvas_get with awaiting: true says how.`;
  return [missing > 0 && offer, unmapped > 0 && map].filter(Boolean).join("\n");
}
