import { writeFile } from "node:fs/promises";
import type { ExportFormat, Language } from "../../protocol/vocabulary.ts";
import { formatOfFile, renderExport } from "../exports/export.ts";
import { Workspaces } from "../store/workspaces.ts";
import "./terminal.ts";

interface ExportOptions {
  format?: ExportFormat;
  output?: string;
  lang?: Language;
}

export async function exportCanvas(
  root: string,
  id: string,
  { output, format = formatOfFile(output ?? "") ?? "md", lang }: ExportOptions,
): Promise<void> {
  const { content } = renderExport(new Workspaces().at(root).canvas(id).views(), format, lang);
  if (output === undefined || output === "-") process.stdout.write(content);
  else await writeFile(output, content);
}
