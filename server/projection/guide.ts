// How to keep a canvas, for a model that has not read the skill.
import { LIMITS } from "../../protocol/base/limits.ts";
import type { Project } from "../../protocol/wire/project.ts";
import { briefProject } from "./project.ts";

export const WHAT_TO_NOTE =
  "The user waits, so keep notes short: only points that a colleague would need, and no wording where the quote is clear alone. Never miss a decision, a reversal or a constraint. Reuse ids. A replaced choice is a new claim that supersedes the old. Alternatives are options, each option_for its question; each chosen one answers it. The pieces of one design are part_of it. A constraint limits this subject; a rule holds for the whole project. Link reasons with supports, opposes or depends_on, and views that clash with contradicts. Other tasks read a decision or rule alone, so word it to stand alone. What the user refuses is rejected, with no new decision. Never infer a choice or a rejection.";

export const OWN_REPLIES =
  "Your earlier replies are kept. Note a list in your last reply with `q options` or `q points`. When the user takes up, weighs or refuses something else that you offered, add `id proposed | your words` to that claim. If your prose answered their question, write `id fact proposed answers q: | your words`. Never map your whole answer.";

export const WELCOME = `The user has turned Vibe Canvas on for this project, so this task has a canvas and is recorded. Open no pane unless they ask. If they ask to stop recording, call vibe_canvas_open with recording: false.
On this and each later message or answer to your question tool, silently, before answering, call vibe_canvas_sync_turn once, without userText. An errand or small talk gets the one note \`@ ignored\`. Send a \`title: …\` with the first point that you note, and an \`overview: …\` when a main decision is made. ${WHAT_TO_NOTE}
${OWN_REPLIES}`;

/** All that a new task is told, apart from its link and what its first message brings up. */
export function openingOf(project: Project): string {
  return [WELCOME, briefProject(project, "", LIMITS.projectTokens)].filter(Boolean).join("\n");
}
