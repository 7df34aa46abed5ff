import { readdirSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { claim, evidence, saying, turn } from "../support/operations.ts";
import { runCli } from "../support/server.ts";
import { startCodex } from "./host.ts";
import { pluginToolsIn } from "./scripted-model.ts";

beforeEach(({ skip }) => {
  const reason =
    "Codex looks for outside hosts at start, so it needs the Linux network namespace that `npm test` makes.";
  skip(!process.env.LOOPBACK_ONLY && !process.env.CI, reason);
});

async function installed({ hooks }) {
  const codex = await startCodex();
  await codex.install();
  if (hooks) await codex.trustHooks();
  return codex;
}

const exported = async ({ workspace }, id) =>
  JSON.parse((await runCli(["export", id, "--format", "json"], { cwd: workspace })).stdout);
const lastInput = ({ model }) => JSON.stringify(model.requests.at(-1).input);

test("it installs from a fresh clone, and doctor follows each step", async () => {
  const codex = await startCodex();
  const doctor = async () => {
    const { stdout } = await runCli(["doctor", "--json"], { cwd: codex.workspace, env: codex.env });
    return JSON.parse(stdout).checks.map(({ status }) => status);
  };
  expect(await doctor()).toEqual(["ok", "failed", "warning", "ok"]);
  await codex.install();
  expect(JSON.parse(await codex.run(["plugin", "list", "--json"])).installed).toMatchObject([
    { pluginId: "vibe-canvas@vibe-canvas", enabled: true },
  ]);
  expect(await doctor()).toEqual(["ok", "ok", "warning", "ok"]);
  await codex.trustHooks();
  expect(await doctor()).toEqual(["ok", "ok", "ok", "ok"]);
});

test("an ordinary task sees the skill and six whole tools, and is left alone", async () => {
  const codex = await installed({ hooks: true });
  await codex.say("Fix the build");
  const { tools } = pluginToolsIn(codex.model.requests[0]);
  expect(tools).toHaveLength(6);
  const { properties } = tools.find(({ name }) => name === "vibe_canvas_sync_turn").parameters;
  expect(properties.userText.description).toContain("verbatim");
  expect(properties.conceptOperations.items.properties.op.enum).toContain("upsert_claim");
  expect(lastInput(codex)).toContain("vibe-canvas:vibe-canvas");
  expect(lastInput(codex)).not.toContain("Vibe Canvas captured");
  expect(readdirSync(codex.workspace)).toEqual([]);
});

test("without hooks, turns land across restarts with no id and no approval", async () => {
  const codex = await installed({ hooks: false });
  const [{ id, browserUrl }] = await codex.say("使用 $vibe-canvas 打开一个思考画板", [
    "open",
    { title: "定价" },
  ]);
  await codex.say("按席位收费", ["get_projection"], ["sync_turn", saying("seat", "按席位收费")]);
  const [projection, , reopened, saved] = await codex.say(
    "还是按席位",
    ["get_projection"],
    ["sync_turn", turn("还是按席位", [evidence("seat", "按席位")])],
    ["open"],
    ["export", { format: "md" }],
  );
  expect(projection).toContain("seat insight: 按席位收费");
  expect([reopened.browserUrl, saved.path]).toEqual([
    browserUrl,
    expect.stringContaining(codex.workspace),
  ]);
  expect(await exported(codex, id)).toMatchObject({
    turns: [{ userText: "按席位收费", textSource: "model" }, { userText: "还是按席位" }],
    claims: [{ evidence: [{ turnId: "t1" }, { turnId: "t2" }] }],
  });
});

test("with hooks, one call a turn lands the exact words across restarts, and a missed turn is kept", async () => {
  const codex = await installed({ hooks: true });
  const [{ id }] = await codex.say("Use $vibe-canvas to open a canvas", ["open"]);
  const userText = "I don’t want a server 😀\r\nIt costs ${price}.";
  await codex.say(userText, [
    "sync_turn",
    turn(undefined, [claim("a", "No server", "don't want a server")]),
  ]);
  expect(lastInput(codex)).toContain("Vibe Canvas captured t1");
  await codex.say("Never synced");
  await codex.say("Third", ["sync_turn"]);
  expect(lastInput(codex)).toMatch(/Unsynced turns[^"]*t2/);
  expect(await exported(codex, id)).toMatchObject({
    turns: [
      { userText, textSource: "host" },
      { userText: "Never synced", awaiting: true },
      { picked: true },
    ],
    claims: [{ evidence: [{ quote: "don’t want a server" }] }],
  });
});

test("with hooks, the model gets the whole projection again after compaction", async () => {
  const codex = await installed({ hooks: true });
  const server = await codex.appServer();
  const { thread } = await server.call("thread/start", { cwd: codex.workspace });
  const complete = (method, params) =>
    Promise.all([
      server.next("turn/completed"),
      server.call(method, { threadId: thread.id, ...params }),
    ]);
  const say = (text, ...calls) => {
    codex.model.calls = calls;
    return complete("turn/start", { input: [{ type: "text", text }] });
  };
  await say("Open a canvas", ["open"]);
  await say("Per seat", [
    "sync_turn",
    turn(undefined, [claim("seat", "Price by the seat", "Per seat")]),
  ]);
  await complete("thread/compact/start");
  await say("Go on");
  expect(lastInput(codex).match(/seat insight: Price by the seat/g)).toHaveLength(1);
});
