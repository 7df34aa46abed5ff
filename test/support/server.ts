// Servers that end with their test.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { BUNDLE, canvasAt, connect } from "./client.ts";
import { temporaryFolder } from "./folders.ts";

export async function startServer({ workspace = temporaryFolder(), ...options } = {}) {
  const server = await connect({ workspace, ...options });
  onTestFinished(() => server.close());
  return server;
}

/** A server with a canvas open, and `turns` synced into it. */
export async function startCanvas({ title = "Test", turns = [], ...options } = {}) {
  const server = await startServer(options);
  const canvas = await server.open({ title });
  for (const turn of turns) await server.play(turn);
  return { server, canvas, workspace: server.workspace };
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
