// What the model is told outside the skill. A typed `$vibe-canvas` does not load the skill, and
// compaction drops it, so these texts must be enough to start and to carry on.

/** Shown in every task, with or without a canvas. */
export const INSTRUCTIONS = `Vibe Canvas maps the user's thinking beside the chat. Use it only when asked ($vibe-canvas, 思考画板): start with vibe_canvas_open. Leave other tasks alone.
Once a canvas is open in this task, on every user message, silently, before you answer: read what changed (injected "Vibe Canvas" context, or else vibe_canvas_get_projection), then call vibe_canvas_sync_turn once. Never open a second canvas unasked, or sync words the user did not write.`;

/** Returned by `open`, so only tasks with a canvas pay for it. */
export const guide = (
  hasUsersWords: boolean,
): string => `Show browserUrl in the right pane if you have codex_app__open_in_codex (target {type:"browser",url}, placement "right"), and always give the link.
If this message holds thoughts of its own, sync it now. On each later message, silently, before answering:
1. If "Vibe Canvas" context came with it, you are up to date. If not, call vibe_canvas_get_projection with sinceRevision = the last revision you saw; leave that out about every tenth turn or if you have lost track. Add query when the user returns to something not in view.
2. Call vibe_canvas_sync_turn once, ${hasUsersWords ? "without userText: the message is captured" : "with the whole message as userText"}. Make one claim per point, in the user's language, each with the shortest sourceQuote that supports it. Reuse ids: a repeated point is id + sourceQuote, a corrected detail is the same id with new text. A choice or belief replaced by another is a new claim that supersedes the old. An answer answers its question. Mark what the user takes back retracted, and what they finish done. Opposing views that both stand are contradicts. Link reasons with supports or depends_on, and unlink a flagged pair that no longer applies.
3. Your earlier replies are kept. When the user takes up, weighs or refuses something you offered, give that claim a replyQuote (your exact words) as well as their sourceQuote. If your last reply answered their question, add a claim with only a replyQuote that answers it; if it finished a task, set_status done with a replyQuote. Never map your whole answer.`;

export const WORDLESS = "This message has no words of the user's, so there is nothing to sync.";

export const PAUSED =
  "Recording is stopped in this task. Sync nothing until the user asks to resume; then call vibe_canvas_open with recording: true.";
