// Both voices reach the canvas from the host, and nothing else does.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sessionPath } from "../support/folders.ts";
import { claim, saying, turn } from "../support/operations.ts";
import { startThread } from "../support/rollout.ts";
import { startCanvas, startServer } from "../support/server.ts";

const threadId = "task";
const pairs = async (canvas) =>
  (await canvas.json()).turns.map(({ userText, reply }) => [userText, reply]);

async function openedThread(options) {
  const thread = await startThread(options);
  thread.says("Before the canvas");
  thread.replies("Not asked for");
  const canvas = await thread.server.open({}, thread.says("Open a canvas"));
  thread.replies("Here is the link");
  return { thread, canvas };
}

test("without hooks, words, missed turns and the last reply come from the rollout", async () => {
  const { thread, canvas } = await openedThread();
  thread.says("Never synced");
  thread.replies("First reply");
  const host = thread.says(" I don’t want\r\na server ");
  expect(await thread.server.projection({}, host)).toMatch(
    /t2: sync it, without userText[^]*Unsynced.*\nt1/,
  );
  thread.steers("Nor a cloud");
  expect(
    await thread.server.sync(turn(undefined, [claim("a", "No cloud", "Nor a cloud")]), host),
  ).toMatchObject({ turnId: "t2", warnings: [] });
  thread.replies("Second reply");
  await expect
    .poll(() => pairs(canvas))
    .toEqual([
      ["Never synced", "First reply"],
      [" I don’t want\r\na server \n\nNor a cloud", "Second reply"],
    ]);
});

test("the last reply is stored even if the host stops the server at once", async () => {
  const { thread, canvas } = await openedThread({ alone: true });
  await thread.server.sync({}, thread.says("Ship it"));
  thread.replies("Shipped");
  await thread.server.close();
  expect(readFileSync(sessionPath(thread.workspace, canvas.id), "utf8")).toContain("Shipped");
});

test("what is said while recording is stopped is not fetched on resuming", async () => {
  const { thread, canvas } = await openedThread({ alone: true });
  await thread.server.sync({}, thread.says("On the record"));
  thread.replies("Noted");
  await thread.server.open({ recording: false }, thread.says("Stop. Secret one"));
  thread.replies("Secret two");
  await thread.server.projection({}, thread.says("Secret three"));
  thread.replies("Secret four");
  await thread.restart();
  await thread.server.open({ recording: true }, thread.says("Resume"));
  thread.replies("Resumed");
  await thread.server.sync({}, thread.says("Back on"));
  expect(await pairs(canvas)).toEqual([
    ["On the record", "Noted"],
    ["Back on", ""],
  ]);
});

test("with hooks, a reply to the request to stop is not kept, nor fetched later", async () => {
  const { thread, canvas } = await openedThread();
  const say = async (prompt) => {
    const host = thread.says(prompt);
    await thread.server.hook({ prompt, ...host });
    return host;
  };
  const stop = await say("Stop recording");
  await thread.server.open({ recording: false }, stop);
  thread.replies("Secret");
  await thread.server.hook({ ...stop, reply: "Secret" });
  await thread.server.open({ recording: true }, await say("Resume"));
  const last = await say("Go on");
  thread.replies("Only in the rollout");
  expect(await thread.server.hook({ ...last, reply: null })).toBe("");
  expect(await pairs(canvas)).toEqual([
    ["Stop recording", ""],
    ["Go on", "Only in the rollout"],
  ]);
});

test("a reverted message stops counting, and the model is told", async () => {
  const { thread, canvas } = await openedThread();
  await thread.server.sync(
    turn(undefined, [claim("a", "Sell it", "Sell")]),
    thread.says("Sell it"),
  );
  thread.replies("Sure");
  thread.rollsBack(1);
  expect(await thread.server.projection({}, thread.says("Keep it"))).toContain("withdrew t1");
  expect(await canvas.json()).toMatchObject({
    turns: [
      { withdrawn: true, picked: false },
      { userText: "Keep it", withdrawn: false },
    ],
    claims: [],
  });
});

test.each(["", "<task-notification>\nDone\n</task-notification>"])(
  "the prompt %j makes no turn, and breaks nothing",
  async (prompt) => {
    const { server, canvas } = await startCanvas();
    expect(await server.hook({ prompt, turnId: "h1" })).toContain("nothing to sync");
    expect((await server.sync({}, { turnId: "h1" })).warnings).toEqual([
      expect.stringContaining("no words"),
    ]);
    await server.hook({ turnId: "h1", reply: "A nice picture" });
    await server.hook({ prompt: "Next", turnId: "h2" });
    expect(await pairs(canvas)).toEqual([["Next", ""]]);
  },
);

test("a sub-agent reads its parent's canvas, and records nothing", async () => {
  const { server, canvas } = await startCanvas({ threadId, turns: [saying("a", "First")] });
  const metadata = {
    thread_source: "subagent",
    parent_thread_id: threadId,
    forked_from_thread_id: threadId,
  };
  const child = { thread: "child", turnId: "c1", metadata };
  expect(
    await server.hook(
      { prompt: "Look into it", turnId: "c1", session: threadId },
      { thread: "child" },
    ),
  ).toBe("");
  expect(await server.projection({}, child)).toContain("First");
  for (const tool of ["sync_turn", "open"])
    await expect(server.tool(tool, { userText: "Look into it" }, child)).rejects.toThrow(
      "sub-agent",
    );
  expect(await canvas.get("/revision")).toEqual({ revision: 1 });
});

test("a fork carries on in a copy", async () => {
  const { server, canvas } = await startCanvas({ threadId, turns: [saying("a", "First")] });
  const fork = { thread: "fork", turnId: "f1", metadata: { forked_from_thread_id: threadId } };
  await server.sync(saying("b", "Second"), fork);
  const copy = await server.open({}, fork);
  expect([await pairs(canvas), await pairs(copy)]).toEqual([
    [["First", ""]],
    [
      ["First", ""],
      ["Second", ""],
    ],
  ]);
});

test.each(["task", crypto.randomUUID()])(
  "the canvas follows %s to another folder, across a restart",
  async (id) => {
    const { server, canvas, workspace } = await startCanvas({ threadId: id });
    const folder = join(workspace, "elsewhere");
    mkdirSync(folder);
    await server.sync({ userText: "One" }, { folder });
    await server.close();
    const restarted = await startServer({ workspace, threadId: id });
    expect(await restarted.sync({ userText: "Two" }, { folder })).toMatchObject({ turnId: "t2" });
    expect((await restarted.open({}, { folder })).id).toBe(canvas.id);
  },
);

test("a task whose folder is gone keeps its canvas after a restart", async () => {
  const id = crypto.randomUUID();
  const { server, workspace } = await startCanvas({ threadId: id });
  await server.close();
  const restarted = await startServer({ workspace, threadId: id });
  const gone = { folder: join(workspace, "removed") };
  expect(await restarted.sync({ userText: "On" }, gone)).toMatchObject({ turnId: "t1" });
  expect(await restarted.tool("search", {}, gone)).toContain("1 turns");
});

test("an unknown tool is a protocol error", async () => {
  await expect((await startServer()).call("frobnicate")).rejects.toMatchObject({ code: -32602 });
});
