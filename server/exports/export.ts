import { readFile, rm, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { Graph } from "../../protocol/graph/types.ts";
import { cut } from "../../protocol/text.ts";
import { EXPORT_FORMATS, type ExportFormat, type Language } from "../../protocol/vocabulary.ts";
import { Views } from "../gates/views.ts";
import type { Canvas } from "../store/canvas.ts";
import { storageFailure } from "../store/data-folder.ts";
import { errorCode, OWNER_ONLY } from "../store/files.ts";
import { toAdr } from "./adr.ts";
import { toBrief } from "./brief.ts";
import { toHtml } from "./html.ts";
import { toJsonCanvas } from "./json-canvas.ts";
import { toJson } from "./json.ts";
import { toMarkdown } from "./markdown.ts";
import { toMermaid } from "./mermaid.ts";
import { toSvg } from "./svg.ts";
import { toTasks } from "./tasks.ts";
import { EXPORT_WORDS } from "./words.ts";

const FILE_TYPES: Record<ExportFormat, [extension: string, mediaType: string]> = {
  md: ["md", "text/markdown"],
  adr: ["adr.md", "text/markdown"],
  tasks: ["tasks.md", "text/markdown"],
  brief: ["brief.md", "text/markdown"],
  html: ["html", "text/html"],
  svg: ["svg", "image/svg+xml"],
  mermaid: ["mmd", "text/plain"],
  canvas: ["canvas", "application/json"],
  json: ["json", "application/json"],
};

interface Rendered {
  content: string;
  securityPolicy?: string;
}

export interface Export extends Rendered {
  fileName: string;
  mediaType: string;
}

export function formatOfFile(path: string): ExportFormat | undefined {
  return EXPORT_FORMATS.find(
    (format) => `.${FILE_TYPES[format][0]}` === extname(path).toLowerCase(),
  );
}

export function renderExport(views: Views, format: ExportFormat, language?: Language): Export {
  const { session, forOthers: graph } = views;
  const [extension, mediaType] = FILE_TYPES[format];
  const slug = cut(
    graph.title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "canvas",
    50,
  );
  // Every format but json is for other people's eyes, and never sees the rest of the graph.
  const rendered =
    format === "json"
      ? { content: toJson(views.forUser, session.skipped) }
      : render(graph, format, language);
  return { ...rendered, mediaType, fileName: `${slug}-${session.id.slice(0, 8)}.${extension}` };
}

/**
 * Writes into the data folder, where git does not see it, and returns the path. An earlier file may
 * have been edited, so a different content takes a numbered name. Erasing finds both by the id in them.
 */
export async function saveExport(
  canvas: Canvas,
  format: ExportFormat,
  language?: Language,
): Promise<string> {
  const { fileName, content } = renderExport(canvas.views(), format, language);
  try {
    const folder = await canvas.folder.prepareSubfolder("exports");
    for (let number = 1; ; number++) {
      const path = join(folder, number === 1 ? fileName : fileName.replace(".", `-${number}.`));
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
    await rm(path, { force: true });
    throw error;
  }
}

function render(
  graph: Graph,
  format: Exclude<ExportFormat, "json">,
  language = languageOf(graph),
): Rendered {
  const words = EXPORT_WORDS[language];
  const titled = { ...graph, title: graph.title || words.untitled };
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

function languageOf({ title, claims }: Graph): Language {
  const texts = [title, ...claims.map(({ text }) => text)];
  return texts.filter((text) => /\p{sc=Han}/u.test(text)).length * 2 >= texts.length ? "zh" : "en";
}
