// The real Codex CLI in a home of its own, with the plugin installed as the README says.
import { EventEmitter, on, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { commitAll, sharedClone } from "../support/clone.ts";
import { temporaryFolder } from "../support/folders.ts";
import { hostCommand } from "../support/real-host.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { RESPONSES_API } from "./responses-api.ts";

export async function startCodex() {
  const [home, workspace, model] = [
    temporaryFolder("home-"),
    temporaryFolder(),
    await startScriptedModel(RESPONSES_API),
  ];
  const env = prepareHome(home, `${model.origin}/v1`);
  const { start, run, inTerminal } = hostCommand("codex", { cwd: workspace, env });

  let threadId;
  return {
    workspace,
    env,
    model,
    run,
    appServer: () => connectTo(start(["app-server"])),
    async install() {
      await run(["plugin", "marketplace", "add", "."], "", sharedClone());
      return JSON.parse(await run(["plugin", "add", "vibe-canvas@vibe-canvas", "--json"]));
    },
    /** As a user does under /hooks. */
    async trustHooks() {
      const server = await this.appServer();
      const { hooks } = (await server.call("hooks/list", { cwds: [workspace] })).data[0];
      const value = Object.fromEntries(
        hooks.map(({ key, currentHash }) => [key, { trusted_hash: currentHash }]),
      );
      await server.call("config/batchWrite", {
        edits: [{ keyPath: "hooks.state", mergeStrategy: "upsert", value }],
      });
      await server.close();
    },
    /** The terminal UI, ready for a message. */
    async terminal(...flags) {
      const terminal = await inTerminal([
        ...["-c", `projects={"${workspace}"={trust_level="trusted"}}`],
        // Or fast keys count as a paste, and the Enter after them as a line break.
        ...["-c", "disable_paste_burst=true"],
        ...flags,
      ]);
      // The status line names the folder once the thread has started.
      const isReady = `· ${workspace}`;
      const screen = await terminal.waitFor({
        test: (shown) => /Hooks need review/.test(shown) || shown.includes(isReady),
      });
      if (!screen.includes(isReady)) await terminal.press("Escape");
      await terminal.waitFor(isReady);
      return terminal;
    },
    /** A thread in a Codex that stays running, as in a graphical client. */
    async startThread() {
      const server = await this.appServer();
      return threadIn(server, model, await server.call("thread/start", { cwd: workspace }));
    },
    /** One turn of one thread, in a new Codex process and so a new server. Returns the tools' results. */
    async say(prompt, ...steps) {
      model.steps = steps;
      const resume = threadId ? ["resume", threadId] : [];
      const stdout = await run(
        ["exec", "--json", "--skip-git-repo-check", "-s", "workspace-write", ...resume, "-"],
        prompt,
      );
      const events = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      threadId = events.find(({ type }) => type === "thread.started").thread_id;
      return events
        .filter(({ type, item }) => type === "item.completed" && item.type === "mcp_tool_call")
        .map(
          ({ item }) =>
            item.result?.structured_content ?? item.result?.content[0].text ?? item.error,
        );
    },
  };
}

function threadIn(server, model, { thread }) {
  const threadId = thread.id;
  const call = (method, params) => server.call(method, { threadId, ...params });
  const complete = async (method, params) => {
    const completed = server.next("turn/completed", (event) => event.threadId === threadId);
    await call(method, params);
    return (await completed).turn;
  };
  let latestTurn;
  return {
    /** Resolves to the turn when it has ended. */
    say(text, ...steps) {
      model.steps = steps;
      latestTurn = server.next("turn/started", (event) => event.threadId === threadId);
      return complete("turn/start", { input: [{ type: "text", text }] });
    },
    interrupt: async () => call("turn/interrupt", { turnId: (await latestTurn).turn.id }),
    compact: () => complete("thread/compact/start"),
    fork: async () => threadIn(server, model, await call("thread/fork")),
    /** As when the user edits the message of that turn. */
    revert: ({ id }) => call("thread/revert", { beforeTurnId: id }),
    failedHooks: () =>
      server.heard
        .filter(
          ({ method, params }) => method === "hook/completed" && params.run.status !== "completed",
        )
        .map(({ params }) => params.run),
  };
}

function prepareHome(home, modelUrl) {
  const [codexHome, catalog, tmp] = [".codex", "catalog", "tmp"].map((name) => join(home, name));
  for (const folder of [codexHome, join(catalog, ".agents/plugins"), tmp])
    mkdirSync(folder, { recursive: true });
  // Codex fetches a plugin catalog at start. An empty local one spares it the wait.
  writeFileSync(
    join(catalog, ".agents/plugins/marketplace.json"),
    '{"name":"openai-curated","plugins":[]}',
  );
  commitAll(catalog);
  writeFileSync(
    join(home, ".gitconfig"),
    `[url "${pathToFileURL(catalog)}"]\ninsteadOf = https://github.com/openai/plugins.git\n`,
  );
  writeFileSync(
    join(codexHome, "config.toml"),
    `model_provider = "scripted"
chatgpt_base_url = "${modelUrl}/chatgpt/"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features = { apps = false, remote_plugin = false, daemon_auto_start = false, daemon_updates = false }

[model_providers.scripted]
name = "scripted"
base_url = "${modelUrl}"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`,
  );
  const proxy = { HTTPS_PROXY: new URL(modelUrl).origin, NO_PROXY: "127.0.0.1" };
  return {
    PATH: process.env.PATH,
    HOME: home,
    CODEX_HOME: codexHome,
    TMPDIR: tmp,
    LANG: "C.UTF-8",
    ...proxy,
  };
}

/** The JSON-RPC backend of Codex's graphical clients. */
async function connectTo(child) {
  const closed = once(child, "close");
  const close = () => (child.stdin.end(), closed);
  onTestFinished(close);
  child.stderr.resume();
  const [messages, heard] = [new EventEmitter(), []];
  createInterface({ input: child.stdout }).on("line", (line) => {
    const message = JSON.parse(line);
    heard.push(message);
    // An emitter throws an "error" event that has no listener.
    if (message.method !== "error") messages.emit(message.method ?? message.id, message);
  });
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const call = async (method, params) => {
    const id = crypto.randomUUID();
    send({ id, method, params });
    const [{ result, error }] = await once(messages, id);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
  await call("initialize", {
    clientInfo: { name: "test", version: "1" },
    capabilities: { experimentalApi: true },
  });
  send({ method: "initialized" });
  const next = async (method, matches) => {
    for await (const [{ params }] of on(messages, method)) if (matches(params)) return params;
  };
  return { call, close, next, heard };
}
