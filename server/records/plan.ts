// What an update would do to the folder. It writes nothing, so the preview is the update itself.
import { compare } from "../../protocol/base/text.ts";
import { digest } from "../base/digest.ts";
import { filesIn, isChanged, type FolderFile, type Revised } from "./folder.ts";
import { markedIn, partIn } from "./marked.ts";
import { isReadme, linkTo, README } from "./names.ts";
import { numbered, type Numbered } from "./numbering.ts";
import { reviseReadme } from "./readme.ts";
import { reviseRecords } from "./record-files.ts";
import { isFromHere, type Recordable } from "./recordable.ts";

export interface Plan {
  /** The README comes last, so that it never lists a file which is not there. */
  changes: Revised[];
  /** Files that should change, and cannot. */
  blocked: FolderFile[];
  /** Records that are not ours to write, and link to one that was withdrawn or renamed. */
  stranded: string[];
  /** Records that share a number with an earlier one, as after a merge of two branches. */
  doubled: string[];
  /** How many records and rules the folder then has, from anybody's canvases. */
  records: number;
  rules: number;
}

interface Scope {
  /** Without it, the plan only brings up to date what the folder has. */
  addsNew?: boolean;
  /** Which of the records' changes to make. The index follows those alone. */
  pick?: (changes: Revised[]) => Revised[];
}

export function planFor(
  project: Recordable,
  folder: string,
  { addsNew = true, pick = (all) => all }: Scope = {},
): Plan {
  const files = filesIn(folder);
  const readme = files.find(({ name }) => isReadme(name));
  const before = readme?.text ?? "";
  const wanted = pick(
    reviseRecords(project, files, partIn(before, "index"), addsNew).filter(isChanged),
  );
  const possible = wanted.filter(({ old }) => !old?.obstacle);
  const after = [
    ...files.filter((file) => !possible.some(({ old }) => old === file)),
    ...possible,
  ].sort((a, b) => compare(a.name, b.name));
  const text = reviseReadme(project, before, after, addsNew);
  const all = [
    ...wanted.sort((a, b) => a.name.localeCompare(b.name)),
    ...(text === before ? [] : [{ name: readme?.name ?? README, text, old: readme }]),
  ];
  const records = numbered(after);
  return {
    changes: all.filter(({ old }) => !old?.obstacle),
    blocked: all.flatMap(({ old }) => (old?.obstacle ? old : [])),
    stranded: strandedIn(project, records),
    doubled: records.flatMap(({ number, file, part }) =>
      part && records.find((each) => each.number === number)?.file !== file ? file.name : [],
    ),
    records: records.filter(({ part }) => part && part.fields.status !== "withdrawn").length,
    rules: markedIn(text).filter(({ kind }) => kind === "rule").length,
  };
}

function strandedIn(project: Recordable, records: Numbered<Revised>[]): string[] {
  return records.flatMap(({ file, part }) => {
    if (!part || isFromHere(project, part)) return [];
    const body = part.body.replaceAll("\\", "");
    const leadsOn = ([, label]: string[]): boolean =>
      records.some(
        ({ number, file: { name } }) =>
          number === Number(label) && body.includes(linkTo({ number, name }).url),
      );
    return [...body.matchAll(/\[ADR-(\d+)\]\(/g)].every(leadsOn) ? [] : file.name;
  });
}

export function fingerprintOfPlan(folder: string, { changes }: Plan): string {
  return digest(JSON.stringify([folder, changes]));
}
