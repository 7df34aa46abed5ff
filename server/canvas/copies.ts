// The other files of the data folder that hold what an erasure removes.
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { heldBy, valuesIn } from "../../protocol/facts/map-fields.ts";
import { sessionSchema, type Range } from "../../protocol/facts/session.ts";
import { operationsIn } from "../../protocol/ledger/turn-view.ts";
import { EMBEDDED_GRAPH_ID } from "../../protocol/wire/routes.ts";
import { errorCode } from "../base/files.ts";
import { parseJson } from "../hosts/common/fields.ts";
import type { SavedExport } from "../store/saved-exports.ts";
import type { Canvas } from "./canvas.ts";
import type { Plan } from "./erasure/plan.ts";
import type { Place } from "./erasure/scrub.ts";
import { asWords, cutShortAt, finderOf, type Finder } from "./gate/occurrences.ts";

/** A file that has this much of a text holds it, and more would only be slow to look for. */
const TELLING_CHARACTERS = 300;
const TELLING_PIECE = 12;
const EMBEDDED_GRAPH = new RegExp(`id="${EMBEDDED_GRAPH_ID}">([^<]*)`);
const VIEWER = /<(script|style)\b[^]*?<\/\1>/g;

type Test = (texts: string[], path: string, revision?: number) => boolean;

/** Whether a file with these texts, made at `revision`, holds what the plan removes. */
export function holdingTestOf(plan: Plan): Test {
  const holdsTurn = turnTestOf(plan);
  const cutProse = plan.places.filter(({ source, range }) => cutShortAt(source).includes(range[1]));
  const findCutProse = finderOf(cutProse.map(({ source }) => asWords(source)));
  return (texts, path, revision = Infinity) => {
    const mayHoldTurn = plan.turn !== undefined && revision >= plan.turn.revision;
    return (
      [plan.eraser.find, findCutProse].some((find) => has(texts, path, find)) ||
      (mayHoldTurn && holdsTurn(texts, path))
    );
  };
}

/** The canvas's backups, unfinished writes and saved exports, and the project's and other canvases' exports that quote it. */
export function copiesOf({ folder, id }: Canvas, plan: Plan, saved: SavedExport[]): string[] {
  const beside = readdirSync(folder.sessions, { withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.startsWith(`${id}.json.`))
    .map(({ name }) => ({ path: join(folder.sessions, name) }));
  return holding(plan, [
    ...beside,
    ...saved.filter(({ canvasId }) => canvasId === id),
    // Its revision is another canvas's.
    ...saved.filter(({ quotes }) => quotes?.includes(id)).map(({ path }) => ({ path })),
  ]);
}

/** Files in `exports/` that no canvas is known to have saved, or whose canvas is gone. */
export function straysOf({ folder, id }: Canvas, plan: Plan, saved: SavedExport[]): string[] {
  const isStray = ({ canvasId, quotes }: SavedExport): boolean =>
    !quotes?.includes(id) && (canvasId === undefined || !folder.has(canvasId));
  return holding(plan, saved.filter(isStray));
}

function holding(plan: Plan, files: SavedExport[]): string[] {
  if (files.length === 0) return [];
  const holds = holdingTestOf(plan);
  return files
    .filter(({ path, revision }) => holds(textsIn(path), path, revision))
    .map(({ path }) => path);
}

/** A file holds a turn if it has the very message, or a text of it that the canvas no longer has. */
function turnTestOf({ turn, places, session }: Plan): (texts: string[], path: string) => boolean {
  if (!turn || turn.erased) return () => false;
  const isWhole = ({ range, source }: Place): boolean => range[1] - range[0] === source.length;
  const ofKinds = (...kinds: Place["kind"][]): string[] =>
    places
      .filter((place) => kinds.includes(place.kind) && isWhole(place))
      .map(({ source }) => source);
  const pieces = [
    ...operationsIn(turn)
      .flatMap((each) => heldBy(each, "quote"))
      .map((range) => turn.userText.slice(...range)),
    ...ofKinds("wording", "owner", "name"),
    // A word or two of these could as well be one of the export's own headings.
    ...ofKinds("message", "reply", "remark")
      .flatMap((text) => text.split(/\n|(?<=[.!?])\s|[。！？]/, 50))
      .filter(({ length }) => length >= TELLING_PIECE),
  ];
  const staying = valuesIn(sessionSchema, session, "message", "wording", "name", "remark").join(
    "\0",
  );
  const telling = [...new Set(pieces)]
    .map((piece) => piece.slice(0, TELLING_CHARACTERS).replace(/(?<=^.{280,})\s\S*$/s, ""))
    .filter((piece) => piece.length > 3 && !staying.toLowerCase().includes(piece.toLowerCase()));
  const find = finderOf(telling.map(asWords));
  return (texts, path) => texts.includes(turn.userText) || has(texts, path, find);
}

function has(texts: string[], path: string, find: Finder): boolean {
  const content = texts.join("\0");
  const ellipses = Array.from(content.matchAll(/…/g), ({ index }) => index);
  return (
    tellingRanges(content, find, ellipses).length + rangesInName(basename(path), find).length > 0
  );
}

/** An export is named for its title's first words, and then for part of an id. */
export function rangesInName(name: string, find: Finder): Range[] {
  const title = name.replace(/(?:-[\da-f]{8}(?:-\d+)?)?\..*/, "");
  return tellingRanges(title, find, [title.length]);
}

/** An export cuts texts at any length, so only a long start counts: "plan" is no piece of "Planck". */
function tellingRanges(text: string, find: Finder, cuts: number[]): Range[] {
  return [
    ...find(text),
    ...find(text, cuts).filter(([start, end]) => end - start >= TELLING_PIECE),
  ];
}

/** The words of a file, without the markup and code around them. */
function textsIn(path: string): string[] {
  const content = contentOf(path);
  const parsed = parseJson(content);
  if (parsed !== undefined) return stringsIn(parsed);
  const withoutTags = (text: string): string =>
    text.replace(/<\/?tspan[^>]*>|<br\/?>/g, "").replace(/<[^>]*>/g, "\0");
  switch (extname(path)) {
    case ".html":
      return [
        ...stringsIn(parseJson(EMBEDDED_GRAPH.exec(content)?.[1] ?? "")),
        withoutTags(content.replace(VIEWER, "")),
      ];
    case ".svg":
      return [withoutTags(content.replace(VIEWER, ""))];
    case ".mmd":
      return [
        content.replace(/#(\w+;)/g, (_, code: string) =>
          /^\d/.test(code) ? `&#${code}` : `&${code}`,
        ),
      ];
    default:
      return [content];
  }
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

function contentOf(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch (error) {
    // Another writer's unfinished file comes and goes.
    if (errorCode(error) === "ENOENT") return "";
    throw error;
  }
}
