// An erasure that also names the records which hold the thing, and with `everywhere` writes them anew.
import { basename, dirname, join } from "node:path";
import { CanvasError, messageOf } from "../../protocol/base/errors.ts";
import type { ErasureReport } from "../../protocol/wire/sharing.ts";
import type { Erasure } from "../canvas/erase.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { removesText } from "./changes.ts";
import { filesIn, whileHolding, writeRevised, type FolderFile, type Revised } from "./folder.ts";
import { foldersEverUsed } from "./location.ts";
import { markedIn, partIn, withoutMarkers } from "./marked.ts";
import { isOurName, isReadme, numberIn, withoutTitle } from "./names.ts";
import { numbered } from "./numbering.ts";
import { planFor } from "./plan.ts";
import { isFromHere, recordableIn } from "./recordable.ts";
import { editsIn, sealedIn } from "./seal.ts";

interface Holders {
  /** Those in which our part holds it. */
  records: string[];
  /** Those in which other people's words do. */
  others: string[];
}

export async function previewErasure(
  workspace: Workspace,
  erasure: Erasure,
): Promise<ErasureReport> {
  const holders = await holdersOf(workspace, erasure);
  return withHolders(erasure.preview(holders.records), holders);
}

/** `hostTurnId` is the turn under way, if the canvas may not have it yet. */
export async function eraseWithRecords(
  workspace: Workspace,
  erasure: Erasure,
  hostTurnId?: string,
): Promise<ErasureReport> {
  const holders = await holdersOf(workspace, erasure);
  const report = await erasure.carryOut(hostTurnId, holders.records);
  if (!erasure.request.everywhere) return withHolders(report, holders);

  const records: string[] = [];
  for (const folder of new Set(holders.records.map(dirname))) {
    const holds = ({ old }: Revised): boolean =>
      old !== undefined && holders.records.includes(join(folder, old.name));
    await whileHolding(folder, async () => {
      const { changes } = planFor(await recordableIn(workspace), folder, {
        addsNew: false,
        pick: (all) => withLinked(all.filter(holds), all),
      });
      for (const change of changes) {
        if (isReadme(change.name) && !holds(change) && !changesIndex(change)) continue;
        await writeRevised(folder, change);
        records.push(join(folder, change.old?.name ?? change.name));
      }
    }).catch((error: unknown) => {
      const message = `It is erased from the canvases, but not from the records. ${messageOf(error)}`;
      throw new CanvasError("storage_failed", message);
    });
  }
  const left = await holdersOf(workspace, erasure);
  return withHolders(report, { records, others: [...left.records, ...left.others] });
}

/** For a caller without the library's key. A record is named for its decision, which may be another canvas's. */
export function withoutNames(workspace: Workspace, report: ErasureReport): ErasureReport {
  const { canvases, records } = report;
  const unnamed = { unnamedCanvases: canvases.length, records: records.map(withoutTitle) };
  const otherPaths = withoutRecordTitles(workspace, report.otherPaths);
  return { ...report, ...unnamed, otherPaths, canvases: [] };
}

/** Among other files, a record is told by its number. One that has none could not be found by it. */
export function withoutRecordTitles(workspace: Workspace, paths: string[]): string[] {
  const folders = foldersEverUsed(workspace);
  const isRecord = (path: string): boolean =>
    folders.includes(dirname(path)) && numberIn(basename(path)) !== undefined;
  return paths.map((path) => (isRecord(path) ? withoutTitle(path) : path));
}

/** A renamed file and those that link to it change together, so that no link breaks. */
function withLinked(wanted: Revised[], all: Revised[]): Revised[] {
  const follows = (from: Revised, { name, old }: Revised): boolean =>
    old !== undefined &&
    old.name !== name &&
    (from.text.includes(name) || from.old?.text.includes(old.name) === true);
  const picked = new Set(wanted);
  for (const one of picked)
    for (const other of all) if (follows(one, other) || follows(other, one)) picked.add(other);
  return [...picked];
}

function changesIndex({ text, old }: Revised): boolean {
  return partIn(text, "index")?.body !== partIn(old?.text ?? "", "index")?.body;
}

async function holdersOf(workspace: Workspace, erasure: Erasure): Promise<Holders> {
  const holders: Holders = { records: [], others: [] };
  const folders = foldersWithRecords(workspace);
  if (folders.length === 0) return holders;
  const project = await recordableIn(workspace);
  for (const folder of folders) {
    // Nothing says any longer what an erased turn held, but the records that have it are out of date.
    const outdated = erasure.isOfErasedTurn
      ? planFor(project, folder, { addsNew: false }).changes.filter(removesText)
      : [];
    const files = filesIn(folder);
    // A copy has our comments too, but is never written.
    const originals = new Set(numbered(files).flatMap(({ file, part }) => (part ? file.name : [])));
    for (const { name, text, obstacle } of files) {
      const isOurs = !obstacle && (isReadme(name) || originals.has(name));
      const parts = markedIn(text).filter(
        (part) => isOurs && (part.kind === "index" || isFromHere(project, part)),
      );
      // A block that a person edited stays, as does a name that they gave.
      const rest = parts.reduceRight(
        (left, { start, end, body, seal }) =>
          left.slice(0, start) + editsIn(body, seal) + left.slice(end),
        text,
      );
      const ours = parts.map(({ body, seal }) => sealedIn(body, seal)).join("\n");
      const hasOurName = parts.some(
        ({ kind, fields }) => kind === "index" || isOurName(name, fields.name),
      );
      const isInOurs =
        outdated.some(({ old }) => old?.name === name) ||
        (parts.length > 0 && erasure.isIn(ours, hasOurName ? name : ""));
      if (isInOurs) holders.records.push(join(folder, name));
      if (erasure.isIn(withoutMarkers(rest), hasOurName ? "" : name))
        holders.others.push(join(folder, name));
    }
  }
  return holders;
}

function foldersWithRecords(workspace: Workspace): string[] {
  const isMarked = ({ text }: FolderFile): boolean => markedIn(text).length > 0;
  return foldersEverUsed(workspace).filter((folder) => {
    try {
      return filesIn(folder).some(isMarked);
    } catch {
      // A folder that cannot be read is no reason to leave a secret in the canvas.
      return false;
    }
  });
}

function withHolders(report: ErasureReport, { records, others }: Holders): ErasureReport {
  return { ...report, records, otherPaths: [...new Set([...report.otherPaths, ...others])] };
}
