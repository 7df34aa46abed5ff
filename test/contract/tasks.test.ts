// A message belongs to its task, whichever canvas that task turns to.
import { renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { dataFolder, sessionPath } from "../support/folders.ts";
import { claim, saying, turn } from "../support/operations.ts";
import { joinServer, startCanvas, startServer } from "../support/server.ts";

const threadId = "task";
const [h1, h2, h3] = ["h1", "h2", "h3"].map((turnId) => ({ turnId }));
const say = (server, prompt, host) => server.hook({ prompt, turnId: host.turnId }, host);

/** Read through the tools, since a canvas's address may not outlive its server. */
async function turnsOf({ workspace }, { id }) {
  const page = await (await joinServer(workspace)).open({ sessionId: id });
  return (await page.json()).turns;
}

async function restarted(server) {
  await server.close();
  return startServer({ workspace: server.workspace, threadId });
}

describe.each([
  ["in one server", (server) => server],
  ["across a restart", restarted],
])("%s", (_, carryOn) => {
  test.each(["a new", "a resumed"])("a stopped task stays stopped on %s canvas", async (kind) => {
    let { server } = await startCanvas({ threadId });
    const other = await server.open({}, { thread: "other" });
    await server.open({ recording: false });
    server = await carryOn(server);
    const canvas = await server.open(
      kind === "a new" ? { another: true } : { sessionId: other.id },
    );
    server = await carryOn(server);

    await say(server, "Off the record", h1);
    const refusal = await server.call("sync_turn", { userText: "Off the record" }, h1);
    expect.soft(refusal.content[0]?.text).toMatch(/^Error:.*recording/i);
    await server.open({ recording: true }, h1);
    await say(server, "On the record", h2);
    await server.sync({}, h2);
    await server.sync({ sessionId: canvas.id, userText: "From another task" }, { thread: "other" });
    expect((await turnsOf(server, canvas)).map(({ userText }) => userText)).toEqual([
      "On the record",
      "From another task",
    ]);
  });

  test("the message that asks for another canvas is a turn of the new one", async () => {
    const opened = await startCanvas({ threadId, turns: [saying("a", "Per seat")] });
    const userText = "New canvas for hiring: we need a designer";
    await say(opened.server, userText, h1);
    const server = await carryOn(opened.server);
    const canvas = await server.open({ another: true }, h1);
    const { conceptOperations } = turn(userText, [claim("d", "Hire", "we need a designer")]);
    await server.sync({ conceptOperations }, h1);

    expect(await canvas.json()).toMatchObject({
      turns: [{ userText, textSource: "host", picked: true, awaiting: false }],
      claims: [{ evidence: [{ quote: "we need a designer" }] }],
    });
    const left = await turnsOf(server, opened.canvas);
    expect(left.filter(({ picked, awaiting }) => picked || awaiting)).toMatchObject([
      { userText: "Per seat" },
    ]);
  });

  test("a turn id from the canvas just left does not amend the resumed one", async () => {
    const { server: first } = await startCanvas({ threadId });
    const monday = { thread: "monday" };
    const hiring = await first.open({ title: "Hiring" }, monday);
    await first.sync({ ...saying("d", "We need a designer"), summary: "A designer" }, monday);
    const [before] = (await hiring.json()).turns;

    expect(await say(first, "Continue the hiring canvas", h1)).toMatch(/\bt1\b/);
    let server = await carryOn(first);
    await server.open({ sessionId: hiring.id }, h1);
    await server.call("sync_turn", { turnId: "t1", aiPick: "ignored", summary: "Resume" }, h1);
    expect.soft((await turnsOf(server, hiring))[0]).toEqual(before);

    server = await carryOn(server);
    await say(server, "That first point is about staff", h2);
    await server.sync({ turnId: "t1", summary: "Staff" }, h2);
    expect((await turnsOf(server, hiring))[0].summary).toBe("Staff");
  });

  test("a task hears of its own missed turn, and not of another task's live one", async () => {
    const opened = await startCanvas({ threadId, turns: [saying("a", "Per seat")] });
    const other = { thread: "other", turnId: "o1" };
    await opened.server.open({ sessionId: opened.canvas.id }, { thread: "other" });
    expect(await say(opened.server, "Still being answered", h1)).toMatch(/\bt2\b/);
    const server = await carryOn(opened.server);

    expect.soft(await server.projection({}, other)).not.toMatch(/\bt2\b/);
    expect.soft(await say(server, "Meanwhile", other)).not.toMatch(/\bt2\b/);
    for (const told of [await say(server, "Next", h2), await server.projection({}, h2)]) {
      expect(told).toMatch(/\bt2\b/);
      expect.soft(told).not.toMatch(/\bt3\b/);
    }
  });
});

test.each([
  ["the data folder", dataFolder],
  ["the folder of canvases", (workspace, id) => dirname(sessionPath(workspace, id))],
  ["the canvas's file", sessionPath],
])("while %s is moved away, the hook says that a message was not saved", async (_, pathOf) => {
  const { server, canvas, workspace } = await startCanvas({ threadId });
  await say(server, "Before", h1);
  await server.sync({}, h1);
  const [path, away] = [pathOf(workspace, canvas.id), join(workspace, "away")];
  renameSync(path, away);
  expect.soft(await say(server, "Meanwhile", h2)).toMatch(/not (be |been )?saved?\b/i);
  expect(await say(server, "No canvas here", { thread: "other", turnId: "o1" })).toBe("");

  renameSync(away, path);
  await say(server, "After", h3);
  expect((await canvas.json()).turns.map(({ userText }) => userText)).toEqual(
    expect.arrayContaining(["Before", "After"]),
  );
});

test("a stop that another process makes holds in this one", async () => {
  const { server, canvas, workspace } = await startCanvas({ alone: true });
  await (await startServer({ workspace })).open({ sessionId: canvas.id, recording: false });
  await expect(server.sync({ userText: "Private" })).rejects.toThrow(/stopped/);
});

test("a stop holds on its canvas after the task has gone on in another", async () => {
  const { server, canvas } = await startCanvas();
  await server.open({ recording: false });
  await server.open({ another: true, recording: true });
  await expect(server.sync({ sessionId: canvas.id, userText: "Private" })).rejects.toThrow(
    /stopped/,
  );
});
