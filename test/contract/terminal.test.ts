// What reaches a real terminal, which util-linux's `script` provides.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { EXPORT_FORMATS } from "../../protocol/base/vocabulary.ts";
import { callCli } from "../support/call-cli.ts";
import { BUNDLE } from "../support/client.ts";
import { sessionPath, temporaryFolder } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { joinServer, runCli } from "../support/server.ts";

const PASTED = "pasted \x1b[2J \x9b31m \x07 \x7f \r \u202e \u202a \u2066 \u2069 text";
const RAW = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

/** Returns all that the terminal was sent, having checked it. */
async function atTerminal(args, { cwd, answer }) {
  const command = [process.execPath, BUNDLE, ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qec", command, "/dev/null"], { cwd });
  let shown = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    shown += chunk;
    if (shown.endsWith("[y/N] ")) child.stdin.write(`${answer}\n`);
  });
  await once(child, "close");
  shown = shown.replaceAll("\r\n", "\n");
  expect(shown).not.toMatch(RAW);
  return shown;
}

async function pastedCanvas() {
  const server = await joinServer(temporaryFolder(PASTED));
  const canvas = await server.open({ title: PASTED });
  await server.play(saying("a", PASTED));
  return { canvas, cwd: server.workspace };
}

describe.runIf(process.platform === "linux")("a terminal gets no raw control character", () => {
  test("from list, search or doctor, whose JSON keeps its value", async () => {
    const { cwd } = await pastedCanvas();
    const json = async (...args) => JSON.parse(await atTerminal([...args, "--json"], { cwd }));
    for (const args of [["list"], ["search", "pasted"], ["doctor"]])
      expect(await atTerminal(args, { cwd })).toContain("pasted \ufffd[2J \ufffd31m");
    expect(await json("list")).toMatchObject([{ title: PASTED }]);
    expect((await json("search", "pasted")).matches[0].text).toContain("\x9b31m");
    expect(
      (await json("doctor")).checks.find(({ name }) => name === "Data folder").detail,
    ).toContain(PASTED);
  });

  test.each(EXPORT_FORMATS)(
    "from a %s export, which a pipe or file gets exactly",
    async (format) => {
      const { canvas, cwd } = await pastedCanvas();
      const args = ["export", canvas.id, "--format", format];
      const exact = await canvas.export(format);
      const shown = await atTerminal(args, { cwd });
      expect(shown).toContain("pasted");
      if (format === "json" || format === "canvas")
        expect(JSON.parse(shown)).toEqual(JSON.parse(exact));
      expect((await callCli(args, { cwd })).stdout).toBe(exact);

      // Where it is written depends on no more than whether the format is JSON.
      if (format !== "json" && format !== "md") return;
      expect(await atTerminal([...args, "--output", "/dev/stdout"], { cwd })).toBe(shown);
      await atTerminal([...args, "--output", "out"], { cwd });
      expect(readFileSync(join(cwd, "out"), "utf8")).toBe(exact);
      expect((await runCli(args, { cwd })).stdout).toBe(exact);
    },
  );

  test.each([
    ["command", [PASTED]],
    ["flag", ["list", `--${PASTED}`]],
    ["limit", ["search", "x", "--limit", PASTED]],
    ["format", ["export", "x", "--format", PASTED]],
    ["id", ["export", PASTED]],
    ["file", ["replay", PASTED]],
  ])("from the error that echoes a bad %s", async (_, args) => {
    expect(await atTerminal(args, { cwd: temporaryFolder() })).toContain("pasted");
  });

  test("from the question before a delete", async () => {
    const { canvas, cwd } = await pastedCanvas();
    const answering = (answer) => atTerminal(["delete", canvas.id], { cwd, answer });
    expect(await answering("n")).toMatch(/pasted[^]*Nothing was deleted/);
    expect(existsSync(sessionPath(cwd, canvas.id))).toBe(true);
    expect(await answering("y")).toContain("Deleted");
    expect(existsSync(sessionPath(cwd, canvas.id))).toBe(false);
  });

  test("from a replay's warnings and progress", async () => {
    const cwd = temporaryFolder();
    const turns = [{ userText: "One", conceptOperations: [{ op: PASTED }] }, { userText: "Two" }];
    writeFileSync(join(cwd, "talk.json"), JSON.stringify({ turns }));
    expect(await atTerminal(["replay", "talk.json", "--exit"], { cwd })).toMatch(
      /turn 1: .*pasted[^]*Turn 2\/2/,
    );
  });
});
