// How to keep a canvas, for a model that has not read the skill. Only a task with a canvas pays for it.
import { notesHelp } from "../../protocol/operations/declarations.ts";
import type { Project } from "../../protocol/wire/project.ts";
import { briefProject } from "./project.ts";

export const NOTATION = `Notes have one line for each point or link:
${notesHelp()
  .map(([form, meaning]) => `${form} = ${meaning}`)
  .join("\n")}
Ids are one short word; reuse them. Write in the user's language. A quote is an exact span of the message that proves the point; "first words … last words" shortens a long one. Correcting, superseding, answering and a status need one. Links may join a claim's line: \`b option option_for q: | quote\`.`;

const WHAT_TO_NOTE = `Keep notes short: only points that a colleague would need, and no wording where the quote is clear alone. Other tasks read a decision or rule alone, so word it to stand alone. Never miss a decision, a reversal or a constraint. A replaced choice is a new claim that supersedes the old; what the user only refuses is rejected. Alternatives are options, each option_for its question; each chosen one answers it. The pieces of one design are part_of it. A constraint limits this subject; a rule holds for the whole project. Link reasons, and views that clash. Never infer a choice or a rejection. An errand or small talk gets \`@ ignored\`. Give a title with the first point, and an overview when a main decision is made.
Your replies are kept. When the user takes up, weighs or refuses what you offered, mark it proposed. If your prose answered their question, write \`id fact proposed answers q: | your words\`. Never map your whole answer.`;

export const GUIDE = `${NOTATION}\n${WHAT_TO_NOTE}`;

export const WELCOME = `The user has turned Vibe Canvas on for this project, so this task has a canvas and is recorded. Open no pane unless they ask. If they ask to stop recording, call vibe_canvas_open with recording: false.
The context of each message says how to send its notes.
${GUIDE}`;

/** For what holds. With the guide and a reminder, it must fit the 10,000 bytes that a host takes from a hook. */
export const WELCOME_TOKENS = 800;

/** All that a new task is told, apart from its link and what its first message brings up. */
export function openingOf(project: Project): string {
  return [WELCOME, briefProject(project, "", WELCOME_TOKENS)].filter(Boolean).join("\n");
}
