// What the tests in the real Codex and the real Claude Code share.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect } from "vitest";
import { callCli } from "./call-cli.ts";
import { dataFolder, readJson, sessionPath } from "./folders.ts";
import { openTerminal } from "./terminal.ts";

export function skipUnlessIsolated({ skip }) {
  const reason =
    "A host looks for outside servers at start, so it needs the Linux network namespace that `npm test` makes.";
  skip(!process.env.LOOPBACK_ONLY && !process.env.CI, reason);
}

export function hostCommand(command, { cwd: workspace, env }) {
  if (!process.env.LOOPBACK_ONLY)
    throw new Error(`${command} runs only in a loopback-only network namespace.`);
  const start = (args, cwd = workspace) => spawn(command, args, { cwd, env });

  async function run(args, input = "", cwd) {
    const child = start(args, cwd);
    child.stdin.end(input);
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    if (code !== 0)
      throw new Error(`${command} ${args.join(" ")} exited with ${code}\n${stdout}${stderr}`);
    return stdout;
  }
  const inTerminal = (args) => openTerminal([command, ...args], { cwd: workspace, env });
  return { start, run, inTerminal };
}

export const canvasIds = ({ workspace }) =>
  readdirSync(join(dataFolder(workspace), "sessions"))
    .filter((name) => /^[^.]+\.json$/.test(name))
    .map((name) => basename(name, ".json"));

export const storedTurns = ({ workspace }, id) => readJson(sessionPath(workspace, id)).turns;

export const exported = async ({ workspace }, id) =>
  JSON.parse((await callCli(["export", id, "--format", "json"], { cwd: workspace })).stdout);

/** Each turn of a canvas as `[the user's words, the reply]`. */
export const conversation = async (host, id) =>
  (await exported(host, id)).turns.map(({ userText, reply }) => [userText, reply]);

/** A hook of the user's own, which blocks any message that names Quillon. */
export const GUARD = {
  UserPromptSubmit: [
    { hooks: [{ type: "command", command: "if grep -q Quillon; then echo no >&2; exit 2; fi" }] },
  ],
};

/** In either host: two questions, one answered by a click and one in words. */
export async function expectStorageAnswers(turns) {
  await expect.poll(turns).toMatchObject([
    {
      userText: "Design the storage",
      reply: expect.stringMatching(/Where should notes live\?[^]*Plain files[^]*SQLite/),
    },
    { userText: expect.stringContaining("Plain files"), via: "answer", clicked: true },
    {
      userText: expect.stringContaining("Whenever I close it"),
      via: "answer",
      reply: "That settles it.",
    },
  ]);
  expect(turns()[2].clicked).toBeFalsy();
}
