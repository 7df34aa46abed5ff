import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { sessionPath } from "../support/folders.ts";
import { claim, evidence, turn } from "../support/operations.ts";
import {
  canvasIds,
  conversation,
  exported,
  GUARD,
  skipUnlessIsolated,
} from "../support/real-host.ts";
import { runCli } from "../support/server.ts";
import { startCodex } from "./host.ts";
import { pluginToolsIn } from "./responses-api.ts";

beforeEach(skipUnlessIsolated);

async function installed({ hooks }) {
  const codex = await startCodex();
  await codex.install();
  if (hooks) await codex.trustHooks();
  return codex;
}

async function withCanvas(options) {
  const codex = await installed(options);
  const thread = await codex.startThread();
  await thread.say("Open a canvas", ["open"], "It is open.");
  return { codex, thread, id: canvasIds(codex)[0] };
}

const sync = (...operations) => ["sync_turn", turn(undefined, operations)];
const lastInput = ({ model }) => JSON.stringify(model.requests.at(-1).input);

test("it installs from a fresh clone, and doctor follows each step", async () => {
  const codex = await startCodex();
  const doctor = async () => {
    const { stdout } = await runCli(["doctor", "--json"], { cwd: codex.workspace, env: codex.env });
    const { checks } = JSON.parse(stdout);
    const statusOf = (name) => checks.find((check) => name.test(check.name)).status;
    return [/^(codex )?plugin/i, /^(codex )?hooks/i].map(statusOf);
  };
  expect(await doctor()).not.toContain("ok");
  await codex.install();
  expect(JSON.parse(await codex.run(["plugin", "list", "--json"])).installed).toMatchObject([
    { pluginId: "vibe-canvas@vibe-canvas", enabled: true },
  ]);
  expect(await doctor()).toEqual(["ok", "warning"]);
  await codex.trustHooks();
  expect(await doctor()).toEqual(["ok", "ok"]);
});

test("an ordinary task sees the skill and seven whole tools, and is left alone", async () => {
  const codex = await installed({ hooks: true });
  await codex.say("Fix the build");
  const { tools } = pluginToolsIn(codex.model.requests[0]);
  expect(tools).toHaveLength(7);
  const { properties } = tools.find(({ name }) => name === "vibe_canvas_sync_turn").parameters;
  expect(properties.userText.description).toContain("verbatim");
  expect(lastInput(codex)).toContain("vibe-canvas:vibe-canvas");
  expect(lastInput(codex)).not.toContain("Vibe Canvas captured");
  expect(readdirSync(codex.workspace)).toEqual([]);
});

test("without hooks, both halves land across restarts with no id, no retyping and no approval", async () => {
  const codex = await installed({ hooks: false });
  const [{ id, browserUrl }] = await codex.say("使用 $vibe-canvas 打开一个思考画板", [
    "open",
    { title: "定价" },
  ]);
  const userText = "按席位收费 😀\r\n每月 ${price}";
  await codex.say(userText, sync(claim("seat", "按席位收费", "按席位收费")), "也可以按用量。");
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
    turns: [
      { userText, textSource: "host", reply: "也可以按用量。" },
      { userText: "还是按席位", textSource: "host" },
    ],
    claims: [{ evidence: [{ turnId: "t1" }, { turnId: "t2" }] }],
  });
});

test("with hooks, one call a turn lands both halves across restarts, and a missed turn is kept", async () => {
  const codex = await installed({ hooks: true });
  const [{ id }] = await codex.say("Use $vibe-canvas to open a canvas", ["open"]);
  const userText = "I don’t want a server 😀\r\nIt costs ${price}.";
  await codex.say(
    userText,
    ["sync_turn", turn(undefined, [claim("a", "No server", "don't want a server")])],
    "Then use **files**.",
  );
  expect(lastInput(codex)).toContain("Vibe Canvas captured t1");
  await codex.say("Never synced");
  await codex.say("Third", ["sync_turn"]);
  expect(lastInput(codex)).toMatch(/Unsynced turns[^"]*t2/);
  expect(await exported(codex, id)).toMatchObject({
    turns: [
      { userText, textSource: "host", reply: "Then use **files**." },
      { userText: "Never synced", awaiting: true, reply: "Noted." },
      { picked: true },
    ],
    claims: [{ evidence: [{ quote: "don’t want a server" }] }],
  });
});

test("with hooks, the rollout supplies a reply that they miss, and compaction brings the projection back", async () => {
  const { codex, thread, id } = await withCanvas({ hooks: true });
  const seat = sync(claim("seat", "Price by the seat", "Per seat"));
  await thread.say("Per seat", { say: "Said before the call.", call: seat }, {});
  const expected = [["Per seat", "Said before the call."]];
  await expect.poll(() => conversation(codex, id)).toEqual(expected);

  const interrupt = () => new Promise(() => thread.interrupt());
  const { status } = await thread.say(
    "And tiers?",
    { say: "Three tiers, of", call: sync() },
    interrupt,
  );
  expect(status).toBe("interrupted");
  expected.push(["And tiers?", "Three tiers, of"]);
  await expect.poll(() => conversation(codex, id)).toEqual(expected);

  await thread.compact();
  await thread.say("Go on");
  expect(lastInput(codex).match(/seat insight: Price by the seat/g)).toHaveLength(1);
  // The summary that the model wrote for itself is no reply.
  await expect.poll(() => conversation(codex, id)).toEqual([...expected, ["Go on", "Noted."]]);
  expect(thread.failedHooks()).toEqual([]);
});

test.for([{ hooks: true }, { hooks: false }])(
  "the last reply arrives, a sub-agent only reads, a fork gets a copy and a revert withdraws (hooks: $hooks)",
  async (options) => {
    const { codex, thread, id } = await withCanvas(options);
    await thread.say("Per seat", sync(claim("seat", "Price by the seat", "Per seat")), "Agreed.");
    const shared = [["Per seat", "Agreed."]];
    await expect.poll(() => conversation(codex, id)).toEqual(shared);

    const { model } = codex;
    model.subAgentSteps = [
      ["get_projection"],
      ["sync_turn", turn("Study rivals", [claim("rivals", "Rivals matter", "rivals")])],
      "They charge by use.",
    ];
    const spawn = { hostCall: ["spawn_agent", { task_name: "rivals", message: "Study rivals" }] };
    const wait = { hostCall: ["wait_agent", {}] };
    await thread.say("Look at rivals", sync(), spawn, wait, "By use, mostly.");
    const [read, write] = model.subAgentRequests
      .at(-1)
      .input.filter(({ output }) => output)
      .slice(-2);
    expect(JSON.stringify(read)).toContain("Price by the seat");
    expect(JSON.stringify(write)).toMatch(/sub-agent/i);
    shared.push(["Look at rivals", "By use, mostly."]);
    await expect.poll(() => conversation(codex, id)).toEqual(shared);
    expect(canvasIds(codex)).toEqual([id]);

    const parentFile = readFileSync(sessionPath(codex.workspace, id), "utf8");
    const fork = await thread.fork();
    await fork.say("Try by use", sync(claim("use", "Price by use", "by use")), "Trying it.");
    const copy = canvasIds(codex).find((other) => other !== id);
    await expect
      .poll(() => conversation(codex, copy))
      .toEqual([...shared, ["Try by use", "Trying it."]]);
    expect(readFileSync(sessionPath(codex.workspace, id), "utf8")).toBe(parentFile);

    await thread.revert(await thread.say("Make it free", sync(claim("free", "Free", "free"))));
    await thread.say("Make it cheap", sync(claim("cheap", "Cheap", "cheap")));
    expect(await exported(codex, id)).toMatchObject({
      turns: [
        { picked: true },
        { picked: true },
        { userText: "Make it free", withdrawn: true, picked: false },
        { userText: "Make it cheap", picked: true },
      ],
      claims: [{ id: "seat" }, { id: "cheap" }],
    });
    expect(thread.failedHooks()).toEqual([]);
  },
);

test("a message that the user's own hook blocks is removed, and no model is pointed to it", async () => {
  const codex = await installed({ hooks: false });
  writeFileSync(join(codex.env.CODEX_HOME, "hooks.json"), JSON.stringify({ hooks: GUARD }));
  await codex.trustHooks();
  const thread = await codex.startThread();
  await thread.say("Open a canvas", ["open"], "It is open.");
  await thread.say("Quillon is ill");
  await thread.say("Next", "Fine.");
  const [id] = canvasIds(codex);
  expect(readFileSync(sessionPath(codex.workspace, id), "utf8")).not.toContain("Quillon");
  expect(lastInput(codex)).not.toContain("Unsynced");
  expect(await conversation(codex, id)).toEqual([["Next", "Fine."]]);
});
