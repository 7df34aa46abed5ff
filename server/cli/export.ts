import { open } from "node:fs/promises";
import { isatty } from "node:tty";
import type { ExportFormat, Language } from "../../protocol/base/vocabulary.ts";
import { printable, printableJson } from "../base/printable.ts";
import { credentialNote } from "../canvas/gate/left-out.ts";
import { viewsOf } from "../canvas/gate/views.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { renderExport } from "../exports/export.ts";
import { formatForFile } from "../exports/file-names.ts";
import { onceFree } from "../store/files.ts";
import { printProblem } from "./terminal.ts";

interface ExportOptions {
  format?: ExportFormat;
  output?: string;
  lang?: Language;
}

export async function exportCanvas(
  root: string,
  id: string,
  { output, format: asked, lang }: ExportOptions,
): Promise<void> {
  const format = formatForFile(output ?? "", asked);
  const views = viewsOf(new Workspaces().at(root).canvas(id));
  const { content, mediaType } = renderExport(views, format, lang);
  const note = credentialNote(views, format);
  if (note) printProblem(note);
  const forTerminal = mediaType === "application/json" ? printableJson : printable;
  const contentFor = ({ fd }: { fd: number }): string =>
    isatty(fd) ? forTerminal(content) : content;
  if (output === undefined || output === "-") {
    process.stdout.write(contentFor(process.stdout));
    return;
  }
  // A path such as /dev/stdout may be a terminal too.
  const file = await onceFree(() => open(output, "w"));
  await file.writeFile(contentFor(file)).finally(() => file.close());
}
