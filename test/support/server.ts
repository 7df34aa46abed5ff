// Servers that end with their test.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished } from "vitest";
import { taskKeyOf } from "../../server/tasks/tie.ts";
import { BUNDLE, canvasAt, connect, homeFor, speakingTo } from "./client.ts";
import { plantSession, sessionPath, temporaryFolder, workerFolder } from "./folders.ts";

/** A process that lives for one test gains little from collecting garbage often. */
const nodeFlags = ["--min-semi-space-size=16", "--single-threaded-gc"];

export async function startServer({ workspace = temporaryFolder(), ...options } = {}) {
  const server = await connect({ workspace, nodeFlags, ...options });
  onTestFinished(() => server.close());
  return server;
}

/** One for each worker, with which it ends. */
let shared;
/** The file that a long conversation made, which is planted for the next test that has the same. */
const played = new Map();
const FEW_TURNS = 5;

/** A task of its own, in a workspace of its own, on a server that other tests use too. */
export async function joinServer(workspace = temporaryFolder()) {
  const server = await (shared ??= connect({ workspace: workerFolder(), threadId: "none" }));
  const task = { workspace, threadId: crypto.randomUUID() };
  const refuse = () => expect.fail("This test needs a server of its own: pass `alone: true`.");
  return { ...speakingTo(server.client, undefined, task), close: refuse };
}

/** The same, for a test that puts something in its workspace's home for the server to find. */
export async function joinWithHome() {
  const task = await joinServer();
  const home = homeFor((await shared).workspace);
  mkdirSync(home, { recursive: true });
  symlinkSync(home, homeFor(task.workspace), "junction");
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  return task;
}

/** A canvas that is open, with `turns` synced into it. Any other option gives it a server of its own. */
export async function startCanvas({ title = "Test", turns = [], ...options } = {}) {
  const isAlone = Object.keys(options).length > 0;
  const server = await (isAlone ? startServer(options) : joinServer());
  const { workspace, threadId } = server;
  const key = !isAlone && JSON.stringify([title, turns]);
  if (played.has(key)) {
    const sessionId = crypto.randomUUID();
    plantSession(workspace, sessionId, played.get(key).replaceAll("TASK_KEY", taskKeyOf(threadId)));
    return { server, workspace, canvas: await server.open({ sessionId }) };
  }
  const canvas = await server.open({ title });
  for (const turn of turns) await server.play(turn);
  if (key && turns.length > FEW_TURNS)
    played.set(
      key,
      readFileSync(sessionPath(workspace, canvas.id), "utf8").replaceAll(
        taskKeyOf(threadId),
        "TASK_KEY",
      ),
    );
  return { server, canvas, workspace };
}

export function runCli(args, { command = [process.execPath, BUNDLE], ...options } = {}) {
  return new Promise((resolve) => {
    const [file, ...lead] = command;
    execFile(
      file,
      [...lead, ...args],
      { maxBuffer: Infinity, ...options },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A command that prints a URL and serves on. */
export async function startCli(args, { command = [process.execPath, BUNDLE], ...options } = {}) {
  const child = spawn(command[0], [...command.slice(1), ...args], { detached: true, ...options });
  const closed = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  const stop = () => {
    // The whole group, since npm does not pass a signal on.
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    return closed;
  };
  onTestFinished(stop);
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith("http")) return { ...canvasAt(line), stop, stderr: () => stderr };
  }
  throw new Error(`It printed no URL.\n${stderr}`);
}

/** Collects a canvas's server-sent events as text. */
export async function listenTo({ api }) {
  const stopping = new AbortController();
  onTestFinished(() => stopping.abort());
  const response = await fetch(`${api}/events`, { signal: stopping.signal });
  const stream = { response, text: "", close: () => stopping.abort() };
  const sink = new WritableStream({ write: (chunk) => void (stream.text += chunk) });
  response.body
    .pipeThrough(new TextDecoderStream())
    .pipeTo(sink)
    .catch(() => undefined);
  return stream;
}
