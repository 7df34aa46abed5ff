import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../protocol/base/limits.ts";
import { cut } from "../../protocol/base/text.ts";
import type { Language } from "../../protocol/base/vocabulary.ts";
import { languageOfLocale } from "../../protocol/graph/words.ts";
import { counted } from "../base/counted.ts";
import { SAMPLES_FOLDER } from "../base/plugin-paths.ts";
import type { Canvas } from "../canvas/canvas.ts";
import { addReply } from "../canvas/intake/reply-text.ts";
import { readSyncCall } from "../canvas/intake/sync-call.ts";
import { Workspaces } from "../canvas/workspaces.ts";
import { ViewerServer } from "../http/viewer-server.ts";
import { readConversation, type Conversation } from "./conversation.ts";
import { playEarlierSample } from "./earlier-sample.ts";
import { printProblem, printResult, untilStopped, type JsonOption } from "./terminal.ts";

interface ReplayOptions extends JsonOption {
  instant?: boolean;
  exit?: boolean;
  brainstorm?: boolean;
  lang?: Language;
}

const PAUSE_MS = 1_800;

export async function replay(
  root: string | undefined,
  file: string | undefined,
  options: ReplayOptions,
): Promise<void> {
  const stopping = new AbortController();
  const stopped = untilStopped().then(() => stopping.abort());
  const language = options.lang ?? languageOfLocale(Intl.DateTimeFormat().resolvedOptions().locale);
  const path = conversationPath(file, options.brainstorm ? "brainstorm" : language);
  let conversation = readConversation(path);

  const workspaces = new Workspaces();
  const workspace = workspaces.at(root ?? temporaryFolder());
  // Among real canvases, the sample's rules would be told to real tasks as the user's own.
  if (file === undefined && !options.brainstorm && workspace.canvasIds().length === 0)
    conversation = await playEarlierSample(workspace, language, conversation);
  const canvas = await workspace.create(
    cut(conversation.title ?? basename(path, ".json"), LIMITS.nameCharacters),
  );
  const isTemporary = root === undefined && !process.env.VIBE_CANVAS_DATA_DIR;
  const viewer = new ViewerServer(workspaces, isTemporary ? "temporary" : "terminal");
  const url = await viewer.urlOf(workspace, canvas.id);
  printResult(options, { id: canvas.id, url }, [url]);
  if (isTemporary)
    console.error("This canvas and its saved exports are temporary. --workspace DIR keeps them.");

  if (workspace.canvasIds().length > 1)
    console.error("“All canvases”, at the left of the page's header, opens the whole project.");

  const played = await play(canvas, conversation, options.instant ? 0 : PAUSE_MS, stopping.signal);
  console.error(
    `Played ${counted(played, "turn")}.${options.exit ? "" : " Ctrl+C stops the server."}`,
  );
  if (!options.exit) await stopped;
  await viewer.close();
}

function conversationPath(file: string | undefined, sample: string): string {
  if (file === undefined) return join(SAMPLES_FOLDER, `${sample}.json`);
  // `npm start` runs in the package's folder, wherever it was typed.
  return resolve(
    process.env.npm_lifecycle_event === "start" ? (process.env.INIT_CWD ?? ".") : ".",
    file,
  );
}

function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "vibe-canvas-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Returns how many turns were played before the end or the signal. */
async function play(
  canvas: Canvas,
  { turns }: Conversation,
  pauseMs: number,
  signal: AbortSignal,
): Promise<number> {
  let reportedAt = Date.now();
  for (const [index, turn] of turns.entries()) {
    if (pauseMs > 0 && index > 0)
      await sleep(pauseMs, undefined, { signal }).catch(() => undefined);
    if (signal.aborted) return index;
    const { turnId, warnings } = await canvas.sync(readSyncCall(turn), {
      hostTurnId: `replay-${index + 1}`,
    });
    if (turnId && turn.reply) await canvas.edit(addReply(turnId, turn.reply));
    for (const warning of warnings) printProblem(`turn ${index + 1}: ${warning}`);
    if (Date.now() - reportedAt < 1_000) continue;
    reportedAt = Date.now();
    console.error(`Turn ${index + 1}/${turns.length}`);
  }
  return turns.length;
}
