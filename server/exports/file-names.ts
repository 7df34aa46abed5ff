import { extname } from "node:path";
import { CanvasError } from "../../protocol/base/errors.ts";
import { cut } from "../../protocol/base/text.ts";
import { EXPORT_FORMATS, type ExportFormat } from "../../protocol/base/vocabulary.ts";

export const FILE_TYPES: Record<ExportFormat, [extension: string, mediaType: string]> = {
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

const OTHER_SPELLINGS = new Map<string, ExportFormat>([
  ["markdown", "md"],
  ["htm", "html"],
  ["mermaid", "mermaid"],
]);
/** A type of file is one word in one case. These words promise no type. */
const TYPE = /^(?:[a-z0-9]+|[A-Z0-9]+|[A-Z][a-z]+)$/;
const NO_TYPE = /^(?:txt|text|out|te?mp|bak|v?[0-9]*)$/;
const SLUG_LENGTH = 50;

/** Refuses a name that promises a type of file which no format is. */
export function formatForFile(path: string, asked?: ExportFormat): ExportFormat {
  const ending = extname(path).slice(1);
  const extension = ending.toLowerCase();
  const named = formatByEnding(path) ?? OTHER_SPELLINGS.get(extension);
  if (named || !TYPE.test(ending) || NO_TYPE.test(extension)) return asked ?? named ?? "md";
  const formats = EXPORT_FORMATS.map((format) => `${format} (.${FILE_TYPES[format][0]})`);
  throw new CanvasError(
    "bad_request",
    `Cannot write a .${ending} file, so nothing was written. The formats are ${formats.join(", ")}.`,
  );
}

/** The longest ending wins, so that `x.adr.md` is not taken for plain Markdown. */
function formatByEnding(path: string): ExportFormat | undefined {
  const endingOf = (format: ExportFormat): string => `.${FILE_TYPES[format][0]}`;
  return EXPORT_FORMATS.filter((format) => path.toLowerCase().endsWith(endingOf(format))).sort(
    (one, other) => endingOf(other).length - endingOf(one).length,
  )[0];
}

/** A title's first words. Vowel signs and joiners are part of a word in many scripts. */
export function slugOf(title: string, fallback = "canvas"): string {
  const slug =
    title
      .toLowerCase()
      .replace(/[\p{Variation_Selector}\p{Me}]/gu, "")
      .match(/[\p{L}\p{N}](?:[\p{L}\p{N}\p{M}]|\p{Join_Control})*/gu)
      ?.join("-") ?? "";
  const head = cut(slug, SLUG_LENGTH);
  if (head === slug) return slug || fallback;
  // The segmenter finds words in Thai too, which has no spaces.
  const words = new Intl.Segmenter(undefined, { granularity: "word" }).segment(slug);
  return head.slice(0, words.containing(head.length)?.index).replace(/-$/, "") || head || fallback;
}
