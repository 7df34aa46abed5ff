// The real Claude Code in a home of its own, with the plugin installed as the manual says.
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { ROOT } from "../support/client.ts";
import { sharedClone } from "../support/clone.ts";
import { readJson, temporaryFolder } from "../support/folders.ts";
import { hostCommand } from "../support/real-host.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { MESSAGES_API } from "./messages-api.ts";

const STREAMING = ["-p", "--verbose", "--input-format=stream-json", "--output-format=stream-json"];

export async function startClaude({ workspace = temporaryFolder() } = {}) {
  const [home, model] = [temporaryFolder("home-"), await startScriptedModel(MESSAGES_API)];
  const env = prepareHome(home, model.origin);
  const { start, run, inTerminal } = hostCommand("claude", { cwd: workspace, env });
  return {
    workspace,
    env,
    model,
    ranNpm: () => existsSync(join(home, "ran-npm")),
    async install() {
      await run(["plugin", "marketplace", "add", sharedClone()]);
      await run(["plugin", "install", "vibe-canvas@vibe-canvas"]);
    },
    /** Adds the manual's one line to the user's settings. */
    allowTools() {
      const path = join(home, ".claude/settings.json");
      const [line] = /^"permissions".*/m.exec(readFileSync(join(ROOT, "docs/hosts.md"), "utf8"));
      writeFileSync(path, JSON.stringify({ ...readJson(path), ...JSON.parse(`{${line}}`) }));
    },
    /** A Claude Code process, and so one server, that takes messages until it is closed. */
    launch: (...flags) => talkTo(start([...STREAMING, ...flags]), model),
    /** The terminal UI, ready for a message. */
    async terminal(...flags) {
      skipFirstScreens(home, workspace);
      const terminal = await inTerminal(flags);
      await terminal.waitFor(/^❯/m);
      return terminal;
    },
  };
}

function prepareHome(home, modelOrigin) {
  const [bin, tmp] = ["bin", "tmp"].map((name) => join(home, name));
  for (const folder of [bin, tmp]) mkdirSync(folder);
  writeFileSync(join(bin, "npm"), `#!/bin/sh\ntouch "${home}/ran-npm"\n`, { mode: 0o755 });
  return {
    PATH: [bin, process.env.PATH].join(delimiter),
    HOME: home,
    TMPDIR: tmp,
    LANG: "C.UTF-8",
    ANTHROPIC_BASE_URL: modelOrigin,
    ANTHROPIC_API_KEY: "dummy",
    CLAUDE_CODE_MAX_RETRIES: "0",
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  };
}

function skipFirstScreens(home, workspace) {
  const path = join(home, ".claude.json");
  const answers = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: ["dummy"], rejected: [] },
    projects: { [workspace]: { hasTrustDialogAccepted: true } },
  };
  writeFileSync(path, JSON.stringify({ ...(existsSync(path) && readJson(path)), ...answers }));
}

function talkTo(child, model) {
  const [closed, stderr] = [once(child, "close"), text(child.stderr)];
  const close = () => (child.stdin.end(), closed);
  onTestFinished(close);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    close,
    /** Resolves to Claude Code's summary of the turn when it has ended. */
    async say(content, ...steps) {
      model.steps = steps;
      child.stdin.write(
        `${JSON.stringify({ type: "user", message: { role: "user", content } })}\n`,
      );
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const event = JSON.parse(line.value);
        if (event.type === "result") return event;
      }
      throw new Error(`claude ended in the middle of a turn\n${await stderr}`);
    },
  };
}
