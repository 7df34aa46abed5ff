// Lists what there is to import, and gives the conversations that the user chooses.
import { clip } from "../../protocol/base/text.ts";
import { HOST_NAMES } from "../../protocol/wire/past-chats.ts";
import { counted } from "../base/counted.ts";
import { dayOf } from "../base/day.ts";
import type { Workspace } from "../canvas/workspace.ts";
import { isTurn } from "../hosts/common/transcript.ts";
import { chosenNumbers } from "../import/choice.ts";
import { megabytes, titleOf, type Conversation, type Listener } from "../import/found.ts";
import { pastConversations, reportCompressed } from "../import/past.ts";
import { conversationsAt } from "../import/read-paths.ts";
import { ask, printProblem, printResult, showProgress, type JsonOption } from "./terminal.ts";

type Conversations = AsyncIterable<Conversation> | Conversation[];

interface Listed {
  number: number;
  title: string;
  turns: number;
  at?: string;
}

export const LISTED_TITLE = 100;
const MOST_RECENT = 20;

/** Undefined if it only listed them. Several are read twice, so that none need be held. */
export async function choose(
  paths: string[],
  choices: string[],
  options: JsonOption & { all?: boolean },
): Promise<Conversations | undefined> {
  if (options.all) return conversationsAt(paths, listener("Importing"));
  const listed: Listed[] = [];
  const pathsWithAny = new Set<string>();
  let only: Conversation[] = [];
  for await (const conversation of conversationsAt(paths, listener("Reading"))) {
    const { transcript, path } = conversation;
    pathsWithAny.add(path);
    const { length: turns, 0: first } = transcript.exchanges.filter(isTurn);
    listed.push({ number: listed.length + 1, title: titleOf(transcript), turns, at: first?.at });
    only = listed.length === 1 ? [conversation] : [];
  }
  if (listed.length === 0) throw nothingIn(paths);
  // To name a file of one conversation is to choose that conversation.
  if (choices.length === 0 && listed.length > pathsWithAny.size) {
    const asks = process.stdin.isTTY && !options.json;
    const hint =
      "\nNothing is imported yet. Run it again with numbers or a title after the file, or with --all.";
    const width = String(listed.length).length;
    const lines = listed.map(
      (each) => `${String(each.number).padStart(width)}  ${described(each)}`,
    );
    printResult(options, listed, asks ? lines : [...lines, hint]);
    if (!asks) return undefined;
    const answer = (await ask("Import which? Give numbers, a title, or all: ")).trim();
    if (!answer) throw new Error("Nothing was imported.");
    choices = [/^(?:--)?all$/i.test(answer) ? `1-${listed.length}` : answer];
  }
  const numbers =
    choices.length > 0
      ? chosenNumbers(
          choices,
          listed.map(({ title }) => title),
        )
      : new Set(listed.map(({ number }) => number));
  return only.length > 0 ? only : numbered(paths, numbers);
}

async function* numbered(paths: string[], numbers: Set<number>): AsyncGenerator<Conversation> {
  let number = 0;
  // The first reading has told the problems.
  for await (const conversation of conversationsAt(paths, {
    ...listener("Importing"),
    problem() {},
  })) {
    if (numbers.delete(++number)) yield conversation;
    if (numbers.size === 0) return;
  }
}

export async function listRecent(
  workspace: Workspace,
  root: string,
  options: JsonOption,
): Promise<void> {
  const recent: (Omit<Listed, "number"> & { path: string; format: string })[] = [];
  for await (const { path, format, transcript, at } of pastConversations(workspace)) {
    const turns = transcript.exchanges.filter(isTurn).length;
    if (recent.push({ path, format, title: titleOf(transcript), turns, at }) === MOST_RECENT) break;
  }
  await reportCompressed(printProblem);
  printResult(options, recent, [
    ...recent.map((each) => `${HOST_NAMES[each.format]}: ${described(each)}\n  ${each.path}`),
    recent.length > 0
      ? "\n`vibe-canvas import PATH` makes a canvas of one, and `vibe-canvas import --all` of every one."
      : noneFoundFor(root),
  ]);
}

export function noneFoundFor(root: string): string {
  return `No Codex or Claude Code conversation was found for ${root}. \`vibe-canvas import FILE\` also reads a ChatGPT or Claude.ai export.`;
}

function listener(doing: string): Listener {
  return {
    problem: printProblem,
    progress: (read, inAll) =>
      showProgress(() => `${doing}: ${megabytes(read)} of ${megabytes(inAll)}`),
  };
}

function described({ title, turns, at }: Omit<Listed, "number">): string {
  const day = at ? `, ${dayOf(at)}` : "";
  return `${clip(title, LISTED_TITLE)}  (${counted(turns, "turn")}${day})`;
}

export function nothingIn(paths: string[]): Error {
  const subject = paths.length === 1 ? `${paths[0]} has` : `Those ${paths.length} files have`;
  return new Error(`${subject} no conversation with a message of yours that can be imported.`);
}
