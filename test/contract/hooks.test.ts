import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dataFolder, sessionPath } from "../support/folders.ts";
import { claim, saying, turn } from "../support/operations.ts";
import { startCanvas, startServer } from "../support/server.ts";

const threadId = "task";

/** One whole turn with hooks. Returns what was injected. */
async function converse(server, turnId, { userText, ...args }) {
  const injected = await server.hook({ prompt: userText, turnId });
  await server.sync(args, { turnId });
  return injected;
}

test("in a task with no canvas, the hook writes and injects nothing", async () => {
  const server = await startServer({ threadId });
  expect((await server.call("hook", { prompt: "Fix the build", turnId: "h1" })).content).toEqual(
    [],
  );
  expect(readdirSync(server.workspace)).toEqual([]);
});

test("the exact message shows at once, and wins over the model's copy", async () => {
  const { server, canvas } = await startCanvas();
  const userText = "  I don’t want\r\na server 😀 ";
  expect(await server.hook({ prompt: userText, turnId: "h1" })).toContain("captured t1");
  expect((await canvas.json()).turns).toMatchObject([
    { userText, awaiting: true, textSource: "host" },
  ]);

  await server.sync(turn("I do not want a server", [claim("a", "No server", "don't want")]), {
    turnId: "h1",
  });
  expect(await canvas.json()).toMatchObject({
    turns: [{ userText, awaiting: false, picked: true }],
    claims: [{ evidence: [{ quote: "don’t want" }] }],
  });
});

test("the message that opens the canvas is stored exactly, if the model syncs it", async () => {
  const server = await startServer({ threadId });
  await server.hook({ prompt: "Open a canvas. I’m torn.", turnId: "h1" });
  const canvas = await server.open({}, { turnId: "h1" });
  await server.sync({ userText: "I'm torn." }, { turnId: "h1" });
  expect((await canvas.json()).turns).toMatchObject([
    { userText: "Open a canvas. I’m torn.", textSource: "host" },
  ]);
});

test("a steering message joins its turn", async () => {
  const { server, canvas } = await startCanvas();
  await converse(server, "h1", saying("a", "Use SQLite"));
  await converse(server, "h1", saying("b", "And back it up"));
  expect(await canvas.json()).toMatchObject({
    turns: [{ userText: "Use SQLite\n\nAnd back it up" }],
    claims: [{ evidence: [{ quote: "Use SQLite" }] }, { evidence: [{ quote: "And back it up" }] }],
  });
});

test("a turn that was never synced is offered next time, and can be synced then", async () => {
  const { server, canvas } = await startCanvas();
  await server.hook({ prompt: "Missed", turnId: "h1" });
  expect(await converse(server, "h2", saying("b", "Next"))).toMatch(/Unsynced turns.*\nt1/);
  await server.sync(
    { turnId: "t1", conceptOperations: [claim("a", "Missed", "Missed")] },
    { turnId: "h2" },
  );
  expect((await canvas.json()).claims.map(({ evidence }) => evidence[0].turnId)).toEqual([
    "t1",
    "t2",
  ]);
});

test.each([
  "<in-app-browser-context>\nlocalhost tab\n</in-app-browser-context>\n\n## My request:\n",
  "# Files mentioned by the user:\n\n## localhost.md\n\n## My request for Codex:\n",
])("a Desktop wrapper is kept in the file, but is not the user's words (%#)", async (wrapper) => {
  const { server, canvas, workspace } = await startCanvas();
  await converse(server, "h1", turn(`${wrapper}Ship it`, [claim("a", "Local", "localhost")]));
  expect(await canvas.json()).toMatchObject({
    turns: [{ userText: "Ship it" }],
    claims: [{ evidence: [] }],
  });
  expect(readFileSync(sessionPath(workspace, canvas.id), "utf8")).toContain(
    JSON.stringify(wrapper),
  );
});

test("only what is new is injected, across a restart, and everything after compaction", async () => {
  const { server: first, canvas, workspace } = await startCanvas({ threadId });
  await converse(first, "h1", saying("a", "First"));
  expect(await converse(first, "h2", saying("b", "Second"))).toBe(
    "Vibe Canvas captured t2: sync it, without userText, before you answer or beside your first tool call.",
  );
  await canvas.pick("t1", false);
  await first.close();

  const server = await startServer({ workspace, threadId });
  const injected = await converse(server, "h3", saying("c", "Third"));
  expect(injected).toContain("un-picked t1");
  expect(injected).not.toContain("Second");
  expect(await converse(server, "h4", saying("d", "Fourth"))).not.toContain("un-picked");
  expect(await server.hook({ source: "compact" })).toMatch(/Second[^]*Third[^]*Fourth/);
});

test("the prompt itself recalls an old claim", async () => {
  const fillers = Array.from({ length: 50 }, (_, n) => saying(`c${n}`, `Filler ${n}`));
  const { server } = await startCanvas({
    turns: [saying("old", "发票必须保存七年"), ...fillers],
  });
  await converse(server, "h1", { userText: "Hello" });
  expect(await server.hook({ prompt: "发票到底要存多久？", turnId: "h2" })).toContain(
    "old insight: 发票必须保存七年",
  );
});

test("recording stops and resumes on request, and stays stopped across a restart", async () => {
  const { server: first, canvas, workspace } = await startCanvas({ threadId });
  await first.open({ recording: false });
  await first.close();
  const server = await startServer({ workspace, threadId });
  expect(await server.hook({ prompt: "Off the record", turnId: "h1" })).toBe("");
  await expect(server.sync({ userText: "Off the record" })).rejects.toThrow("Recording is stopped");
  await server.open({ recording: true });
  await converse(server, "h2", { userText: "On the record" });
  expect((await canvas.json()).turns).toMatchObject([{ userText: "On the record" }]);
});

test("the selected node reaches the model, with hooks or without, even from another process's page", async () => {
  const { server, canvas, workspace } = await startCanvas({
    turns: [saying("a", "First")],
  });
  const page = await (await startServer({ workspace })).open({ sessionId: canvas.id });
  await page.patch("/selection", { selection: { kind: "claim", id: "a" } });
  const selected = /Selected on the page.*\na insight: First/;
  expect(await server.projection({ sinceRevision: 1 })).toMatch(selected);
  expect(await server.hook({ prompt: "Expand on this", turnId: "h1" })).toMatch(selected);
});

test("a selection is told once, and its wording is kept nowhere but in its canvas", async () => {
  const { server, canvas, workspace } = await startCanvas({
    turns: [saying("a", "Private point")],
  });
  await canvas.patch("/selection", { selection: { kind: "claim", id: "a" } });
  expect(await converse(server, "h1", { userText: "This" })).toContain("Selected");
  expect(await converse(server, "h2", { userText: "And?" })).not.toContain("Selected");
  const state = join(dataFolder(workspace), "state");
  const stored = readdirSync(state).map((name) => readFileSync(join(state, name), "utf8"));
  expect(stored.join()).not.toContain("Private point");
});
