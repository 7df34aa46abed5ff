import { constants } from "node:os";
import { clip } from "../../protocol/text.ts";
import { CanvasError, messageOf } from "../../protocol/wire/errors.ts";
import { chosenNumbers } from "../import/choice.ts";
import { megabytes, titleOf, type Conversation, type Listener } from "../import/found.ts";
import { Importer, type Imported } from "../import/importer.ts";
import { linkTo } from "../import/link.ts";
import { conversationsIn } from "../import/read-file.ts";
import { recentConversations } from "../import/recent.ts";
import { keepHeapSmall } from "../mcp/small-heap.ts";
import { Workspaces } from "../store/workspaces.ts";
import {
  ask,
  counted,
  printProblem,
  printResult,
  showProgress,
  type JsonOption,
} from "./terminal.ts";

type Conversations = AsyncIterable<Conversation> | Conversation[];

interface Listed {
  number: number;
  title: string;
  turns: number;
  at?: string;
}

const LISTED_TITLE = 100;

export async function importFile(
  root: string,
  file: string | undefined,
  choices: string[],
  options: JsonOption & { all?: boolean },
): Promise<void> {
  keepHeapSmall();
  const workspaces = new Workspaces();
  const workspace = workspaces.at(root);
  if (file === undefined) return listRecent(root, options);
  const conversations = options.all
    ? conversationsIn(file, listener("Importing"))
    : await choose(file, choices, options);
  if (!conversations) return;
  const imported = await importEach(conversations, new Importer(workspace));
  if (imported.length === 0) throw nothingIn(file);

  const onlyId = imported.length === 1 ? imported[0]?.id : undefined;
  // The canvases are stored, even where no port can be had.
  const link = options.json ? [] : await linkTo(workspaces, workspace, onlyId).catch(() => []);
  printResult(
    options,
    imported.map(({ id, title, turns }) => ({ id, title, turns })),
    [
      ...imported.map(importedLine),
      "",
      link,
      `\`vibe-canvas serve${onlyId ? ` ${onlyId}` : ""}\` shows ${onlyId ? "it" : "them"}. To have ${onlyId ? "it" : "one"} mapped, say in a chat in this workspace:`,
      `  Open the Vibe Canvas ${onlyId ?? "ID"}. Map the earlier turns.`,
    ].flat(),
  );
}

/** Undefined if it only listed them. A file of several is read twice, so that none need be held. */
async function choose(
  file: string,
  choices: string[],
  options: JsonOption,
): Promise<Conversations | undefined> {
  const listed: Listed[] = [];
  let only: Conversation[] = [];
  for await (const conversation of conversationsIn(file, listener("Reading"))) {
    const { transcript } = conversation;
    const { length: turns, 0: first } = transcript.exchanges;
    listed.push({ number: listed.length + 1, title: titleOf(transcript), turns, at: first?.at });
    only = listed.length === 1 ? [conversation] : [];
  }
  if (listed.length === 0) throw nothingIn(file);
  if (choices.length === 0 && listed.length > 1) {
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
      : new Set([1]);
  return only.length > 0 ? only : numbered(file, numbers);
}

async function* numbered(file: string, numbers: Set<number>): AsyncGenerator<Conversation> {
  let number = 0;
  // The first reading has told the problems.
  for await (const conversation of conversationsIn(file, {
    ...listener("Importing"),
    problem() {},
  })) {
    if (numbers.delete(++number)) yield conversation;
    if (numbers.size === 0) return;
  }
}

async function importEach(conversations: Conversations, importer: Importer): Promise<Imported[]> {
  const imported = new Map<string, Imported>();
  let writing: Promise<unknown> = Promise.resolve();
  // Ending the write in hand leaves no temporary file or lock behind.
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, () => {
      void writing.then(() => {
        printProblem("Interrupted. The canvases made so far are whole; run it again to go on.");
        process.exit(128 + constants.signals[signal]);
      });
    });
  for await (const conversation of conversations) {
    const adding = importer.add(conversation);
    writing = adding.catch(() => undefined);
    try {
      const result = await adding;
      const newTurns = result.newTurns + (imported.get(result.id)?.newTurns ?? 0);
      imported.set(result.id, { ...result, newTurns });
    } catch (error) {
      if (!(error instanceof CanvasError) || error.code === "storage_failed") throw error;
      printProblem(
        `"${clip(titleOf(conversation.transcript), LISTED_TITLE)}" was skipped: ${messageOf(error)}`,
      );
    }
  }
  return [...imported.values()];
}

async function listRecent(root: string, options: JsonOption): Promise<void> {
  const recent = await recentConversations(root);
  printResult(options, recent, [
    ...recent.map(
      (each) =>
        `${each.format === "codex" ? "Codex" : "Claude Code"}: ${described(each)}\n  ${each.path}`,
    ),
    recent.length > 0
      ? "\n`vibe-canvas import PATH` makes a canvas of one."
      : `No Codex or Claude Code conversation was found for ${root}. \`vibe-canvas import FILE\` also reads a ChatGPT or Claude.ai export.`,
  ]);
}

function listener(doing: string): Listener {
  return {
    problem: printProblem,
    progress: (read, inAll) =>
      showProgress(() => `${doing}: ${megabytes(read)} of ${megabytes(inAll)}`),
  };
}

function described({ title, turns, at }: Omit<Listed, "number">): string {
  const day = at ? `, ${new Date(at).toLocaleDateString("sv")}` : "";
  return `${clip(title, LISTED_TITLE)}  (${counted(turns, "turn")}${day})`;
}

function importedLine({ id, title, turns, newTurns }: Imported): string {
  const news = newTurns === turns ? "" : `, ${newTurns || "none"} new`;
  return `${id}  ${title}  (${counted(turns, "turn")}${news})`;
}

function nothingIn(file: string): Error {
  return new Error(`${file} has no conversation with a message of yours that can be imported.`);
}
