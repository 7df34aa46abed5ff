import equal from "fast-deep-equal";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ExportFormat, Language } from "../../protocol/base/vocabulary.ts";
import { Graph } from "../../protocol/graph/graph.ts";
import { overviewOf } from "../../protocol/graph/overview.ts";
import { jsonExportSchema } from "../../protocol/wire/json-export.ts";
import { PROJECT_LISTS } from "../../protocol/wire/project.ts";
import { errorCode } from "../base/files.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { viewsOf, type Views } from "../canvas/gate/views.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { projectOf } from "../project/project.ts";
import { followProject, stateOfShelf } from "../project/shelf.ts";
import { storageFailure, type DataFolder } from "../store/data-folder.ts";
import { OWNER_ONLY, removeFile } from "../store/files.ts";
import { receiptFile, removeExport, type Receipt } from "../store/saved-exports.ts";
import { toAdr } from "./adr.ts";
import { toBrief } from "./brief.ts";
import { FILE_TYPES, slugOf } from "./file-names.ts";
import { toHtml } from "./html.ts";
import { toJsonCanvas } from "./json-canvas.ts";
import { languageOf, languageOfTexts } from "./language.ts";
import { toMarkdown } from "./markdown.ts";
import { toMermaid } from "./mermaid.ts";
import { toProjectBrief, toProjectTasks } from "./project.ts";
import { toSvg } from "./svg.ts";
import { toTasks } from "./tasks.ts";
import { EXPORT_WORDS } from "./words.ts";

interface Rendered {
  content: string;
  securityPolicy?: string;
}

interface Export extends Rendered {
  fileName: string;
  mediaType: string;
}

export function renderExport(views: Views, format: ExportFormat, language?: Language): Export {
  const { session, forOthers: graph } = views;
  const [extension, mediaType] = FILE_TYPES[format];
  // Every format but json is for other people's eyes, and never sees the rest of the graph.
  const rendered =
    format === "json"
      ? { content: toJson(views.forUser, session.skipped) }
      : render(graph, format, language);
  return {
    ...rendered,
    mediaType,
    fileName: `${slugOf(graph.title)}-${session.id.slice(0, 8)}.${extension}`,
  };
}

/**
 * Writes into the data folder, where git does not see it, and returns the path. An earlier file may
 * have been edited, so a different content takes a numbered name.
 */
export async function saveExport(
  workspace: Workspace,
  canvas: Canvas,
  format: ExportFormat,
  language?: Language,
): Promise<string> {
  await followProject(workspace);
  const views = viewsOf(canvas);
  const rendered = renderExport(views, format, language);
  const path = await writeExport(canvas.folder, rendered, {
    ...receiptFor(views),
    canvasId: canvas.id,
  });
  // An erasure commits and then looks for exports, so either it sees this file or we see it here.
  await followProject(workspace);
  if (canvas.read().erasedAt === views.session.erasedAt && canvas.elsewhere === views.elsewhere)
    return path;
  await removeExport(canvas.folder, path);
  return saveExport(workspace, canvas, format, language);
}

/** The same for the whole project. `unreadable` names the canvases that it lacks. */
export async function saveProjectExport(
  workspace: Workspace,
  format: "brief" | "tasks",
): Promise<{ path: string; unreadable: string[] }> {
  const state = stateOfShelf(workspace);
  const project = await projectOf(workspace);
  const texts = PROJECT_LISTS.flatMap((list) => project[list].map(({ text }) => text));
  const write = format === "brief" ? toProjectBrief : toProjectTasks;
  const content = write(project, EXPORT_WORDS[languageOfTexts(texts)]);
  const fileName = `project.${FILE_TYPES[format][0]}`;
  const receipt = { quotes: workspace.canvasIds() };
  const path = await writeExport(workspace.folder, { fileName, content }, receipt);
  if (stateOfShelf(workspace) === state || equal(await projectOf(workspace), project))
    return { path, unreadable: project.failures.map(({ message }) => message) };
  await removeExport(workspace.folder, path);
  return saveProjectExport(workspace, format);
}

function receiptFor({ session, forUser: { claims, guests } }: Views): Omit<Receipt, "at"> {
  const quoted = [...claims, ...guests].flatMap(
    (each) => (each.home ?? each.settledIn)?.canvasId ?? [],
  );
  return { revision: session.revision, quotes: [...new Set(quoted)] };
}

async function writeExport(
  folder: DataFolder,
  { fileName, content }: Pick<Export, "fileName" | "content">,
  source: Omit<Receipt, "at">,
): Promise<string> {
  const receipt = { ...source, at: new Date().toISOString() };
  try {
    const exports = await folder.prepareSubfolder("exports");
    for (let number = 1; ; number++) {
      const path = join(exports, number === 1 ? fileName : fileName.replace(".", `-${number}.`));
      if (!existsSync(path)) await receiptFile(folder, path).write(receipt, { flush: true });
      else if ((receiptFile(folder, path).read() ?? receipt).canvasId !== receipt.canvasId)
        continue;
      if (await writeUnlessTaken(path, Buffer.from(content))) return path;
    }
  } catch (error) {
    throw storageFailure(fileName, error);
  }
}

/** Whether `path` now holds `content`. */
async function writeUnlessTaken(path: string, content: Buffer): Promise<boolean> {
  try {
    await writeFile(path, content, { flag: "wx", mode: OWNER_ONLY, flush: true });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST")
      return readFile(path).then(
        (earlier) => earlier.equals(content),
        () => false,
      );
    await removeFile(path);
    throw error;
  }
}

function render(
  graph: Graph,
  format: Exclude<ExportFormat, "json">,
  language = languageOf(graph),
): Rendered {
  const words = EXPORT_WORDS[language];
  const titled = new Graph({ ...graph, title: graph.title || words.untitled });
  if (format === "html") return toHtml(titled, language);
  const toText = {
    md: toMarkdown,
    adr: toAdr,
    tasks: toTasks,
    brief: toBrief,
    svg: toSvg,
    mermaid: toMermaid,
    canvas: toJsonCanvas,
  }[format];
  return { content: toText(titled, words) };
}

/** The schema keeps the published fields and drops the graph's working ones. */
function toJson(graph: Graph, skipped: string[] | undefined): string {
  const guests = graph.guests.length > 0 ? graph.guests : undefined;
  return `${JSON.stringify(jsonExportSchema.parse({ ...graph, overview: overviewOf(graph), guests, skipped }), null, 2)}\n`;
}
