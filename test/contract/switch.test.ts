// With the project on, every new task is recorded and told what holds.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { sessionOn } from "../support/claude-session.ts";
import { canvasAt, homeFor, speakingTo } from "../support/client.ts";
import { dataFolder, plantSession, sessionPath, temporaryFolder } from "../support/folders.ts";
import { DESIGN } from "../support/project.ts";
import { canvasIds, storedTurns } from "../support/real-host.ts";
import { startThread } from "../support/rollout.ts";
import { joinWithHome, startServer } from "../support/server.ts";
import { tokensIn } from "../support/tokens.ts";

const turnProject = (workspace, state, ...more) =>
  callCli(["project", state, ...more], { cwd: workspace, env: { HOME: homeFor(workspace) } });
const linkIn = (text) => /http:\S+/.exec(text)[0];

async function start({ isOn = true } = {}) {
  const server = await joinWithHome();
  const { workspace, client } = server;
  if (isOn) await turnProject(workspace, "on");
  const newTask = (folder = workspace) => {
    const task = speakingTo(client, undefined, {
      workspace: folder,
      threadId: crypto.randomUUID(),
    });
    let count = 0;
    /** Resolves to what the model was told with the message. */
    const say = async (prompt, notes) => {
      const host = { turnId: `h${++count}` };
      const told = await task.hook({ prompt, ...host });
      if (notes) expect((await task.sync({ notes }, host)).warnings).toEqual([]);
      return told;
    };
    return { ...task, say };
  };
  const designed = async () => {
    const task = newTask();
    if (!isOn) await task.open();
    for (const turn of DESIGN) await task.say(...turn);
    const canvas = await task.open();
    return { ...task, canvas, ref: (id) => `${canvas.id.slice(0, 8)}/${id}` };
  };
  return { workspace, newTask, designed };
}

test("while it is off, a task without a canvas is told nothing and leaves nothing", async () => {
  const { workspace, newTask, designed } = await start({ isOn: false });
  await designed();
  expect(await newTask().say("Shall we use Kafka?")).toBe("");
  await turnProject(workspace, "on");
  await turnProject(workspace, "off");
  expect(await newTask().say("Shall we use Kafka?")).toBe("");
  expect(canvasIds({ workspace })).toHaveLength(1);
});

test("a new task is recorded from its first message, and is told once what the switch shows", async () => {
  const { workspace, newTask, designed } = await start();
  await designed();
  const { told, tokens } = JSON.parse((await turnProject(workspace, "on", "--json")).stdout);
  expect(told).toMatch(/Never add a dependency[^]*Use an outbox table[^]*Kafka/);
  expect(tokens.atStart / tokensIn(told)).toBeGreaterThan(0.9);
  expect(tokens.atStart / tokensIn(told)).toBeLessThan(1.4);

  const task = newTask();
  const first = JSON.parse(await task.tool("hook", { prompt: "Fix the build", turnId: "a" }));
  const { additionalContext } = first.hookSpecificOutput;
  expect(additionalContext).toContain(told);
  expect(first.systemMessage).toContain("is recording this task");
  expect(additionalContext).toContain(linkIn(first.systemMessage));

  const second = await task.tool("hook", { prompt: "And the tests", turnId: "b" });
  expect(second).not.toMatch(/systemMessage|http|outbox/);
  const canvas = canvasAt(linkIn(first.systemMessage));
  expect((await canvas.json()).turns).toMatchObject([
    { userText: "Fix the build" },
    { userText: "And the tests" },
  ]);
  expect((await task.open()).id).toBe(canvas.id);
});

test("a first message with no words is told what holds too", async () => {
  const { newTask, designed } = await start();
  await designed();
  expect(await newTask().say("")).toMatch(/outbox table[^]*nothing to sync/);
});

test("a stop holds, and a deleted canvas is not replaced, after a restart too", async () => {
  const thread = await startThread({ before: (workspace) => turnProject(workspace, "on") });
  const say = (prompt) => thread.server.hook({ prompt, ...thread.says(prompt) });
  await say("Stop recording");
  await thread.server.tool("open", { recording: false }, { turnId: "h1" });
  await thread.restart();
  expect(await say("This is private")).toBe("");
  expect(storedTurns(thread, canvasIds(thread)[0])).toHaveLength(1);
  await thread.server.close();
  rmSync(dataFolder(thread.workspace), { recursive: true });
  await thread.restart();
  expect(await say("So is this")).toBe("");
  expect(existsSync(dataFolder(thread.workspace))).toBe(false);
});

test("a task that began before the switch is left alone, after a restart too", async () => {
  const thread = await startThread({ alone: true });
  const say = (prompt) => thread.server.hook({ prompt, ...thread.says(prompt) });
  await say("Something private");
  await turnProject(thread.workspace, "on");
  expect(await say("More of it")).toBe("");
  await thread.restart();
  expect(await say("And more")).toBe("");

  const claude = sessionOn(await startServer());
  claude.write("user", "Something private", { timestamp: "2026-01-01T00:00:00.000Z" });
  await turnProject(claude.server.workspace, "on");
  await claude.says("More of it", "p1");
  for (const { workspace } of [thread, claude.server])
    expect(existsSync(dataFolder(workspace))).toBe(false);
});

test("a sub-agent, and a task that only agents write to, get no canvas", async () => {
  const { workspace, newTask } = await start();
  expect(await newTask().hook({ prompt: "Search it", turnId: "a", session: "parent" })).toBe("");
  expect(await newTask().say('<teammate-message from="lead">Do it</teammate-message>')).toBe("");
  expect(existsSync(dataFolder(workspace))).toBe(false);
});

test("the switch is not in the workspace, and holds for no other", async () => {
  const { workspace, newTask, designed } = await start();
  expect(readdirSync(workspace)).toEqual([]);
  await designed();
  const clone = temporaryFolder();
  cpSync(workspace, clone, { recursive: true });
  expect(await newTask(clone).say("Hello")).toBe("");

  const env = { VIBE_CANVAS_DATA_DIR: temporaryFolder(), HOME: homeFor(workspace) };
  const other = join(clone, "other");
  mkdirSync(other);
  await callCli(["project", "on"], { cwd: clone, env });
  const server = await startServer({ workspace: other, threadId: "t", env });
  expect(await server.hook({ prompt: "Hello", turnId: "a" })).toBe("");
});

test.each([true, false])(
  "two tasks at once hear of each other's reversals and rules, once (on: %s)",
  async (isOn) => {
    const { newTask, designed } = await start({ isOn });
    const first = await designed();
    const [one, other] = [newTask(), newTask()];
    if (!isOn) for (const task of [one, other]) await task.open();
    await one.say("Write the poller", "@ ignored");
    await other.say(
      "Forget the table, we stream with Debezium. Always squash commits.",
      `# r Rethink
cdc decision supersedes ${first.ref("outbox")}: Stream with Debezium | Forget the table, we stream with Debezium
squash rule: | Always squash commits`,
    );
    const told = await one.say("Go on", "@ ignored");
    expect(told).toMatch(/No longer holds: \S+outbox .*Forget the table.*now \S+cdc: Stream with/);
    expect(told).toMatch(/Rule: \S+squash .*Always squash commits/);
    expect(await first.say("Go on", "@ ignored")).toMatch(/outbox.*superseded/);
    for (const task of [one, other])
      expect(await task.say("Next", "@ ignored")).not.toMatch(/outbox|squash/);

    await (await other.open()).pick("t1", false);
    const anew = await one.say("And now?", "@ ignored");
    expect(anew).toMatch(/What holds has changed[^]*Decisions:\n\S+outbox/);
    expect(anew).not.toMatch(/Debezium|squash/);
  },
);

test("a task hears of a correction, and of what was dropped on the page", async () => {
  const { newTask, designed } = await start();
  const [first, task] = [await designed(), newTask()];
  await task.say("Write the poller", "@ ignored");
  await first.say("Make it every minute.", "poll: Poll every minute | Make it every minute");
  expect(await task.say("Go on", "@ ignored")).toMatch(/Decided: \S+poll .*Poll every minute/);
  await first.canvas.mend({ op: "set_status", claimId: "ask", status: "retracted" });
  expect(await task.say("Go on", "@ ignored")).toMatch(/No longer holds: \S+ask .*dependency/);
});

test.each([true, false])(
  "a fork that shows as one only later keeps its link, and its parent's stop (recording: %s)",
  async (recording) => {
    const server = await startServer();
    await turnProject(server.workspace, "on");
    const parent = sessionOn(server);
    await parent.says("We ship by rail.", "p1");
    await server.sync({ notes: "# s Shipping\nrail decision: | We ship by rail" });
    await server.tool("open", { recording });

    const fork = sessionOn(server);
    const { content } = await fork.hook({ prompt: "What about the sea?", turnId: "f1" });
    const canvas = canvasAt(linkIn(JSON.parse(content[0].text).systemMessage));
    fork.write("user", "We ship by rail.", { promptId: "f0" });
    fork.write("assistant", "Rail.", { requestSessionId: parent.place.session });
    fork.write("user", "What about the sea?", { promptId: "f1" });
    await fork.ends("It is slower.", "f1");

    const { turns, claims } = await canvas.json();
    expect(claims).toMatchObject([{ id: "rail" }]);
    expect(turns.map(({ userText }) => userText)).toEqual([
      "We ship by rail.",
      ...(recording ? ["What about the sea?"] : []),
    ]);
    expect(canvasIds(server)).toHaveLength(2);
  },
);

test.each([true, false])(
  "a fork of a stopped task stays stopped if its first turn is cut short (deleted: %s)",
  async (isDeleted) => {
    const server = await startServer();
    const { workspace } = server;
    await turnProject(workspace, "on");
    const parent = sessionOn(server);
    await parent.says("Stop recording", "p1");
    const { id } = await server.tool("open", { recording: false });
    if (isDeleted) await callCli(["delete", id, "--yes"], { cwd: workspace });

    const fork = sessionOn(server);
    await fork.hook({ prompt: "SECRET one", turnId: "f1" });
    fork.write("user", "Stop recording", { promptId: "f0" });
    fork.write("assistant", "Stopped.", { requestSessionId: parent.place.session });
    fork.write("user", "SECRET one", { promptId: "f1" });
    await fork.says("SECRET two", "f2");
    await fork.ends("Noted.", "f2");
    const stored = canvasIds(server).map((each) => storedTurns(server, each));
    expect(stored).toHaveLength(isDeleted ? 1 : 2);
    expect(JSON.stringify(stored)).not.toContain("SECRET");
  },
);

test("a task that starts with a pasted plan is told what holds", async () => {
  const server = await startServer();
  await turnProject(server.workspace, "on");
  const { content } = await sessionOn(server).hook({
    prompt: "Implement the following plan:\n\n1. Add a cache",
    turnId: "p1",
  });
  expect(content[0].text).toContain("is recording this task");
});

test("a task hears of an old conversation's rule, of each thing once, and not of its fork's copies", async () => {
  const { workspace, newTask, designed } = await start();
  const [first, task] = [await designed(), newTask()];
  await task.say("Write the poller", "@ ignored");
  await first.say("Go on", "@ ignored");
  const copy = readFileSync(sessionPath(workspace, first.canvas.id), "utf8");
  plantSession(workspace, "00000000-fork", copy);
  plantSession(workspace, "ffffffff-fork", copy);
  expect(await first.say("And on", "@ ignored")).not.toMatch(/outbox/);

  const old = copy.replaceAll(/"20\d\d-/g, '"2020-').replaceAll("dependency", "submodule!");
  plantSession(workspace, "eeeeeeee-old", old);
  expect(await task.say("Go on", "@ ignored")).toMatch(/Rule: eeeeeeee\/ask 2020-/);

  await first.say("Forget the table.", "eeeeeeee/outbox retracted | Forget the table");
  const told = await task.say("Is the outbox table there?", "@ ignored");
  expect(told.match(/eeeeeeee\/outbox/g)).toHaveLength(1);
});
