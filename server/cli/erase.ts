import { WORDS } from "../../protocol/graph/words.ts";
import type { ErasedPlace, ErasureReport, ErasureRequest } from "../../protocol/wire/sharing.ts";
import { counted } from "../base/counted.ts";
import { printable } from "../base/printable.ts";
import { Erasure, STILL_ELSEWHERE } from "../canvas/erase.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { eraseWithRecords, previewErasure } from "../records/erasure.ts";
import { STILL_IN_HISTORY } from "../records/records.ts";
import { ask, confirm, printResult, type JsonOption } from "./terminal.ts";

interface EraseOptions extends JsonOption {
  turn?: string;
  text?: string;
  word?: string[];
  everywhere?: boolean;
  yes?: boolean;
}

export async function eraseFromCanvas(
  root: string,
  id: string,
  options: EraseOptions,
): Promise<void> {
  const workspace = new Workspaces().at(root);
  const canvas = workspace.canvas(id);
  const { turn, text, word: words = [], everywhere } = options;
  // The page numbers turns by their place.
  const turnId = /^\d+$/.test(turn ?? "")
    ? (canvas.read().turns[Number(turn) - 1]?.id ?? turn)
    : turn;
  const request: ErasureRequest = { turnId, text, words, everywhere };
  const preview = (): Promise<ErasureReport> =>
    previewErasure(workspace, new Erasure(workspace, canvas, request));

  let shown = await preview();
  if (!options.yes) {
    show(shown);
    if (!process.stdin.isTTY)
      throw new Error(`${warningOf(shown, request)} Nothing was erased: pass --yes to go ahead.`);
    if (shown.remaining?.length) {
      const chosen = await ask("Type any of those words to erase them too, or press Enter: ");
      const typed = chosen.toLowerCase().split(/[\s,]+/);
      const added = shown.remaining
        .map(({ word }) => word)
        .filter((word) => typed.includes(word.toLowerCase()));
      words.push(...added);
      if (added.length > 0) show((shown = await preview()));
    }
    const others = [
      ...(shown.canvases.length > 0 ? ["other canvases"] : []),
      ...(shown.records.length > 0 ? ["records"] : []),
    ];
    if (others.length > 0 && !everywhere) {
      request.everywhere = await confirm(`Erase it in those ${others.join(" and ")} too?`);
      if (request.everywhere) shown = await preview();
    }
    if (!(await confirm(`${warningOf(shown, request)} Erase?`)))
      throw new Error("Nothing was erased.");
    request.seen = shown.seen;
  }

  const erased = await eraseWithRecords(workspace, new Erasure(workspace, canvas, request));
  const isDone = erased.places + erased.files > 0;
  printResult(options, erased, [
    isDone ? `Erased ${extentOf(erased)}.` : "This canvas holds none of that.",
    ...listed(
      request.everywhere
        ? "Erased in these canvases too:"
        : "These canvases still hold it (erase it there by their ids):",
      canvasLines(erased),
    ),
    ...listed(
      request.everywhere
        ? "Erased in these records too:"
        : "These records still hold it, until you run `vibe-canvas records`:",
      erased.records,
    ),
    ...listed("These files still hold it:", erased.otherPaths),
    ...listed(
      "These words of it remain (erase them with --text):",
      options.yes ? (shown.remaining ?? []).map(({ word }) => word) : [],
    ),
    ...(isDone ? [STILL_ELSEWHERE] : []),
    ...(request.everywhere && erased.records.length > 0 ? [STILL_IN_HISTORY] : []),
  ]);
}

function show(preview: ErasureReport): void {
  const { contexts = [], remaining = [], places, paths, otherPaths } = preview;
  const unlisted =
    places > contexts.length ? [`and ${counted(places - contexts.length, "more place")}`] : [];
  const lines = [
    ...listed("This goes:", [...contexts.map(placeLine), ...unlisted]),
    ...listed("These files are deleted:", paths),
    ...listed(
      "It stays inside these longer words or numbers:",
      (preview.inLongerWords ?? []).map(placeLine),
    ),
    ...listed(
      "These words of the turn stay elsewhere, unless you add them with --word:",
      remaining.flatMap(({ word, places }) => [
        word,
        ...places.map((place) => `  ${placeLine(place)}`),
      ]),
    ),
    ...listed("These canvases hold it too, and lose it with --everywhere:", canvasLines(preview)),
    ...listed("These records hold it too, and lose it with --everywhere:", preview.records),
    ...listed("These files hold it too, and stay:", otherPaths),
  ];
  if (lines.length > 0) console.error(printable(lines.join("\n")));
}

function listed(heading: string, lines: string[]): string[] {
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : [];
}

function placeLine({ kind, turnId, before, text, after }: ErasedPlace): string {
  return `${turnId ?? "canvas"} ${kind}: ${before}«${text}»${after}`;
}

function canvasLines({ canvases }: ErasureReport): string[] {
  return canvases.flatMap((each) => [
    `${each.id}  ${each.title || WORDS.en.untitled}  (${extentOf(each)})`,
    ...each.paths.map((path) => `  ${path}`),
  ]);
}

function extentOf({ places, files }: Pick<ErasureReport, "places" | "files">): string {
  return (
    counted(places, "place") +
    (files > 0 ? `, and ${counted(files, "saved export or backup file")}` : "")
  );
}

function warningOf(preview: ErasureReport, { everywhere }: ErasureRequest): string {
  const others = everywhere
    ? preview.canvases.map((each) => `; in ${each.id}, ${extentOf(each)}`)
    : [];
  if (everywhere && preview.records.length > 0)
    others.push(`; and in ${counted(preview.records.length, "file")} of the records`);
  return `This erases ${extentOf(preview)}${others.join("")}. It cannot be undone.`;
}
