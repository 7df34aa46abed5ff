// Which canvas saved each file of `exports/`, and when.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import * as z from "zod";
import { digest } from "../base/digest.ts";
import type { DataFolder } from "./data-folder.ts";
import { flushFolderOf, removeFile } from "./files.ts";
import { SideFile } from "./side-files.ts";

const receiptSchema = z.object({
  /** Neither for an export of the whole project. */
  canvasId: z.string().optional(),
  revision: z.number().optional(),
  quotes: z.array(z.string()).optional(),
  at: z.string(),
});

export type Receipt = z.infer<typeof receiptSchema>;

export interface SavedExport {
  path: string;
  /** Undefined if no one canvas is known to have saved it. */
  canvasId?: string;
  revision?: number;
  /** The other canvases whose words it may have. */
  quotes?: string[];
}

/** It is written before its export, so that no kill leaves one unaccounted for. */
export function receiptFile(folder: DataFolder, path: string): SideFile<Receipt> {
  return new SideFile(folder, `state/export-${digest(basename(path).normalize())}`, receiptSchema);
}

export function savedExportsIn(folder: DataFolder): SavedExport[] {
  const exports = join(folder.path, "exports");
  const entries = existsSync(exports) ? readdirSync(exports, { withFileTypes: true }) : [];
  const ids = folder.canvasIds();
  return entries
    .filter((entry) => entry.isFile())
    .map(({ name }) => ({
      path: join(exports, name),
      ...(receiptFile(folder, name).read() ?? { canvasId: soleNamesake(name, ids) }),
    }));
}

export async function removeExport(folder: DataFolder, path: string): Promise<void> {
  await removeFile(path);
  await flushFolderOf(path);
  await receiptFile(folder, path).remove();
}

/** Earlier releases kept no receipts. They ended a name with the start of the canvas's id, and perhaps a number. */
function soleNamesake(name: string, canvasIds: string[]): string | undefined {
  const [stem = ""] = name.split(".");
  const stems = [stem, stem.replace(/-\d{1,4}$/, "")];
  const namesakes = canvasIds.filter((id) =>
    stems.some((each) => each.endsWith(`-${id.slice(0, 8)}`)),
  );
  return namesakes.length === 1 ? namesakes[0] : undefined;
}
