// How the project reads to the model: as dated quotes of the user's, each with its ref.
import { LIMITS } from "../../protocol/base/limits.ts";
import { clip, oneLine } from "../../protocol/base/text.ts";
import { hasFallen } from "../../protocol/base/vocabulary.ts";
import { printId } from "../../protocol/operations/notes/notation.ts";
import {
  PROJECT_LISTS,
  type Project,
  type ProjectItem,
  type ProjectList,
} from "../../protocol/wire/project.ts";
import { dayOf } from "../base/day.ts";
import { printable } from "../base/printable.ts";
import { tokensIn } from "./tokens.ts";

export const HEADINGS: Record<ProjectList, string> = {
  rules: "Rules",
  decisions: "Decisions",
  ruledOut: "Ruled out",
  questions: "Open questions",
  tasks: "Tasks",
};

const STANDING =
  "What the user said in this project's other canvases, as dated quotes. Keep to it. Where their present words differ, say so; then those win.";
const HOW_TO_CHANGE =
  "When they change one, note it by its ref: `new supersedes REF`, `a answers REF`, `REF retracted | quote`; also contradicts, depends_on, done, active.";

const MEANWHILE =
  "Meanwhile the user said this in other tasks of this project. Keep to it, and tell them if it bears on this one. To change it, note its ref.";

const NEWS_AT_ONCE = 8;
const BRIEF_CHARACTERS = 140;
/** Of the room, while decisions want some too. */
const RULES_SHARE = 0.7;
const COUNT_TOKENS = 50;
const RULED_OUT_AT_OPENING = 12;

function itemLine(item: ProjectItem, characters: number = LIMITS.textCharacters): string {
  const { ref, at, text, quote, fellIn, reasons, heir, wholeRef, owner, due } = item;
  const short = (words: string): string => oneLine(clip(words, characters));
  const listed = (others: { text: string }[]): string =>
    short(others.map((other) => other.text).join("; "));
  const isQuoteEnough = !fellIn && short(quote).includes(oneLine(text));
  const said = [!isQuoteEnough && short(text), quote && `"${short(quote)}"`].filter(Boolean);
  const remarks = [
    fellIn &&
      (item.fellWithWhole
        ? `not refused itself, but fell with ${printId(wholeRef ?? "")}`
        : item.status),
    fellIn && reasons.length > 0 && `because: ${short(reasons.join("; "))}`,
    heir && `now ${printId(heir.ref)}: ${short(heir.text)}`,
    !fellIn && wholeRef && `part of ${printId(wholeRef)}`,
    !fellIn &&
      item.fallenPremises &&
      `rests on what no longer holds: ${listed(item.fallenPremises)}`,
    !fellIn && item.conflicts && `conflicts with ${listed(item.conflicts)}`,
    item.isAssistants && !fellIn && "the assistant's",
    owner && `@${short(owner)}`,
    due && `due ${due}`,
  ].filter(Boolean);
  return printable(
    `${printId(ref)} ${dayOf(at)} ${said.join(" | ")}${remarks.length > 0 ? ` (${remarks.join("; ")})` : ""}`,
  );
}

export function describeProject(project: Project): string {
  const lists = PROJECT_LISTS.filter((list) => project[list].length > 0).flatMap((list) => [
    `${HEADINGS[list]}:`,
    ...project[list].map((item) => itemLine(item)),
  ]);
  return [
    ...(lists.length > 0
      ? [STANDING.replace("other ", ""), HOW_TO_CHANGE, ...lists]
      : ["Nothing is decided or open in this project."]),
    ...project.failures.map(({ message }) => `Could not be read: ${message}`),
    ...project.missing,
  ].join("\n");
}

/** The other canvases' rules and main decisions. Empty if they hold nothing. */
export function briefProject(project: Project, ownId: string, maxTokens: number): string {
  const others = (list: ProjectList): ProjectItem[] =>
    project[list].filter(({ canvasId }) => canvasId !== ownId);
  const [failure, ...moreFailures] = project.failures;
  const unread = failure
    ? [
        `Could not be read${moreFailures.length > 0 ? `, like ${moreFailures.length} more` : ""}: ${clip(failure.message, 200)}`,
      ]
    : [];
  const caveats = project.leftOut.includes(ownId) ? [...unread, LEFT_OUT] : unread;
  if (PROJECT_LISTS.every((list) => others(list).length === 0)) return caveats.join("\n");

  const lines = [STANDING, HOW_TO_CHANGE];
  let room = maxTokens - tokensIn([...lines, ...caveats].join("\n")) - COUNT_TOKENS;
  const shown: Partial<Record<ProjectList, number>> = {};
  const costOf = (items: ProjectItem[]): number =>
    items.reduce((sum, item) => sum + tokensIn(itemLine(item, BRIEF_CHARACTERS)) + 1, 0);
  const add = (list: ProjectList, items: ProjectItem[], reserved = 0): void => {
    const fitting: string[] = [];
    for (const item of items) {
      const line = itemLine(item, BRIEF_CHARACTERS);
      const cost = tokensIn(line) + 1;
      if (room - cost < reserved) break;
      room -= cost;
      fitting.push(line);
    }
    shown[list] = fitting.length;
    if (fitting.length > 0) lines.push(`${HEADINGS[list]}:`, ...fitting);
  };
  const standing = new Set(project.decisions.map(({ ref }) => ref));
  const main = others("decisions").filter(({ wholeRef = "" }) => !standing.has(wholeRef));
  add("rules", others("rules"), Math.min(costOf(main.slice(0, 10)), room * (1 - RULES_SHARE)));
  const hasRoomForParts = others("decisions").length < 50 && costOf(others("decisions")) < room;
  add("decisions", hasRoomForParts ? others("decisions") : main);
  add(
    "ruledOut",
    others("ruledOut")
      .filter(({ wholeRef }) => !wholeRef)
      .slice(0, RULED_OUT_AT_OPENING),
  );
  add("questions", others("questions"));
  add("tasks", others("tasks"));

  const counts = PROJECT_LISTS.flatMap((list) => {
    const count = others(list).length - (shown[list] ?? 0);
    return count > 0 ? `${HEADINGS[list].toLowerCase()} ${count}` : [];
  });
  const rest =
    counts.length > 0
      ? [`Not shown: ${counts.join(", ")}. vibe_canvas_get project: true has all.`]
      : [];
  return [...lines, ...rest, ...caveats].join("\n");
}

/** Reversals first. Undefined if there is so much that the whole briefing says it better. */
export function newsLines(items: ProjectItem[]): string[] | undefined {
  const refs = new Set(items.map(({ ref }) => ref));
  const told = items.filter(({ wholeRef = "" }) => !refs.has(wholeRef));
  const fallen = told.filter((item) => item.fellIn !== undefined || hasFallen(item));
  const heirs = new Set(fallen.map(({ heir }) => heir?.ref));
  const standing = told.filter((item) => !fallen.includes(item) && !heirs.has(item.ref));
  const lines = [
    ...fallen.map((item) => `No longer holds: ${itemLine(item, BRIEF_CHARACTERS)}`),
    ...standing.map(
      (item) => `${item.type === "rule" ? "Rule" : "Decided"}: ${itemLine(item, BRIEF_CHARACTERS)}`,
    ),
  ];
  if (lines.length > NEWS_AT_ONCE) return undefined;
  return lines.length > 0 ? [MEANWHILE, ...lines] : [];
}

export function toldAnew(briefing: string): string {
  return briefing
    ? `What holds has changed. Go by this, and not by what you were told before.\n${briefing}`
    : "What you were told of the other canvases no longer holds. Do not go by it.";
}

export function reminderLine(item: ProjectItem): string {
  return `Ruled out before, in "${oneLine(clip((item.fellIn ?? item).canvasTitle, 40))}": ${itemLine(item, BRIEF_CHARACTERS)}`;
}

export const ON_REMINDERS =
  "If that is coming back and the user may have forgotten, tell them when and why it went. If they do want it, note `ITS_REF active | quote`, or `ITS_REF supersedes HEIR_REF | quote` if what replaced it goes. That restores it whole; only an option that they had never chosen also needs a new decision.";

const LEFT_OUT =
  "The user has left this canvas out of the project, so nothing in it counts in the others.";

/** The user may have meant to keep some, and the model cannot see another canvas's parts. */
export function fallenPartsLine(parts: ProjectItem[]): string {
  const listed = parts.map(({ ref, text }) => `${printId(ref)} ${oneLine(clip(text, 60))}`);
  return `Its parts fell with it: ${listed.join("; ")}. If the user keeps one, note \`REF active | quote\`.`;
}
