import { resolve } from "node:path";
import type { RecordChange, RecordsReport } from "../../protocol/wire/records.ts";
import { counted } from "../base/counted.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { recordsFolderOf, rememberFolder } from "../records/location.ts";
import { README } from "../records/names.ts";
import { noticesAfter, previewRecords, problemsIn, updateRecords } from "../records/records.ts";
import { printProblem, printResult, type JsonOption } from "./terminal.ts";

interface RecordsOptions extends JsonOption {
  check?: boolean;
}

export async function keepRecords(
  root: string,
  named: string | undefined,
  options: RecordsOptions,
): Promise<void> {
  if (named?.trim() === "") throw new Error("The folder's name is empty. Name one, or give none.");
  const { check = false } = options;
  const workspace = new Workspaces().at(root);
  const folder = named === undefined ? recordsFolderOf(workspace) : resolve(root, named);
  const report = await (check ? previewRecords : updateRecords)(workspace, folder);
  if (named !== undefined && !check) await rememberFolder(workspace, folder).catch(printProblem);

  const { records, rules, changes, blocked } = report;
  const isCurrent = blocked.length === 0 && !(check && changes.length > 0);
  const [problems, notices] = [problemsIn(report), check ? [] : noticesAfter(report)];
  const files = changes.map(({ name, kind, oldName }) => ({ name, kind, oldName }));
  const isFirst = !check && changes.some(({ name, kind }) => name === README && kind === "added");
  problems.forEach(printProblem);
  printResult(options, { folder, isCurrent, records, rules, changes: files, notices, problems }, [
    ...changes.map(lineOf),
    summaryOf(report, isCurrent, named),
    ...notices,
    ...(isFirst
      ? [
          `To point agents there, add to AGENTS.md or CLAUDE.md: Follow the rules and accepted decisions in ${report.folder}/README.md.`,
        ]
      : []),
  ]);
  if (!isCurrent) process.exitCode = 1;
}

function lineOf({ kind, name, oldName }: RecordChange): string {
  return `  ${kind.padEnd("superseded".length)}  ${name}${oldName ? ` (was ${oldName})` : ""}`;
}

function summaryOf(report: RecordsReport, isCurrent: boolean, named: string | undefined): string {
  const { folder, records, rules, changes, blocked } = report;
  if (blocked.length > 0) return `The records in ${folder} are out of date.`;
  if (!isCurrent)
    return `The records in ${folder} are out of date. Run \`vibe-canvas records${named ? ` ${named}` : ""}\`.`;
  if (records + rules + changes.length === 0) return "There is no decision or rule to record yet.";
  const size = `${counted(records, "record")} and ${counted(rules, "rule")}`;
  return changes.length > 0
    ? `Wrote ${counted(changes.length, "file")} in ${folder}, which has ${size}. Nothing was committed.`
    : `${folder} is up to date, with ${size}.`;
}
