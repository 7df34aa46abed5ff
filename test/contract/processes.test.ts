// Real processes, raced and killed. No acknowledged change may go missing.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, utimesSync, watch } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLE, canvasAt } from "../support/client.ts";
import { readJson, sessionPath, temporaryFolder } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { listenTo, startCanvas, startCli, startServer } from "../support/server.ts";

const numbered = (count, prefix) => Array.from({ length: count }, (_, n) => `${prefix} ${n}`);
const textsIn = (path) => readJson(path).turns.map(({ userText }) => userText);

test("50 syncs at once, racing picks, all land with revisions of their own", async () => {
  const { server, canvas, workspace } = await startCanvas({ turns: [{ userText: "First" }] });
  const texts = numbered(50, "Turn");
  const replies = await Promise.all([
    ...texts.map((text) => server.sync(saying(text, text))),
    canvas.pick("t1", false).then((response) => response.json()),
  ]);
  expect(new Set(replies.map(({ revision }) => revision)).size).toBe(51);
  expect(textsIn(sessionPath(workspace, canvas.id))).toEqual(["First", ...texts]);
  expect((await canvas.json()).turns[0].manualPick).toBe(false);
});

test("two tasks and a standalone viewer share a canvas, and each one's page hears of everything", async () => {
  const { server, canvas, workspace } = await startCanvas({
    turns: numbered(20, "Old").map((userText) => ({ userText })),
  });
  const rival = await startServer({ workspace });
  const standalone = await startCli(["serve", canvas.id], { cwd: workspace });
  const pages = [canvas, standalone, await rival.open({ sessionId: canvas.id })];
  expect(new Set(pages.map(({ port }) => port)).size).toBe(3);
  const streams = await Promise.all(pages.map(listenTo));

  const write = async (writer, texts) => {
    for (const text of texts) await writer.sync(saying(text, text));
  };
  const unpick = async () => {
    for (let n = 1; n <= 20; n++) expect((await standalone.pick(`t${n}`, false)).status).toBe(200);
  };
  await Promise.all([
    write(server, numbered(40, "Mine")),
    write(rival, numbered(40, "Theirs")),
    unpick(),
  ]);

  for (const stream of streams) await expect.poll(() => stream.text).toContain('{"revision":120}');
  const { turns, claims } = await standalone.json();
  expect(turns.map(({ id }) => id)).toEqual(Array.from({ length: 100 }, (_, n) => `t${n + 1}`));
  expect([claims.length, turns.filter(({ picked }) => !picked).length]).toEqual([80, 20]);
});

test(
  "50 kills in the middle of a write lose nothing acknowledged, and leave nothing behind",
  { timeout: 300_000 },
  async () => {
    const {
      server: first,
      canvas,
      workspace,
    } = await startCanvas({ alone: true, turns: [{ userText: "x".repeat(1_000_000) }] });
    await first.close();
    const path = sessionPath(workspace, canvas.id);
    const acknowledged = [];

    for (let kill = 0; kill < 50; kill++) {
      const server = await startServer({ workspace });
      // Each kill comes at another step of a commit: the temporary file's creation, its writes, its rename.
      let steps = 1 + (kill % 12);
      const watcher = watch(dirname(path), (_, name) => {
        if (name?.endsWith(".tmp") && --steps === 0) process.kill(server.pid, "SIGKILL");
      });
      const syncUntilKilled = async () => {
        for (let n = 0; ; n++) {
          await server.sync({ sessionId: canvas.id, userText: `${kill}.${n}` });
          acknowledged.push(`${kill}.${n}`);
        }
      };
      await expect(syncUntilKilled()).rejects.toThrow(/Connection closed|Not connected/);
      watcher.close();
      expect(textsIn(path)).toEqual(expect.arrayContaining(acknowledged));
      // Spares two seconds a kill. The last lock is left to go stale by itself.
      if (kill < 49 && existsSync(`${path}.lock`)) utimesSync(`${path}.lock`, 0, 0);
    }

    await (await startServer({ workspace })).sync({ sessionId: canvas.id, userText: "After" });
    expect(acknowledged.length).toBeGreaterThan(0);
    expect(readdirSync(dirname(path))).toEqual([`${canvas.id}.json`]);
  },
);

test("on a full disk a write is an error and changes nothing", async () => {
  const launcher = ["sh", "-c", 'ulimit -f 64 && exec "$@"', "sh"];
  const { server, canvas, workspace } = await startCanvas({
    launcher,
    turns: [{ userText: "First" }],
  });
  const path = sessionPath(workspace, canvas.id);
  const before = readFileSync(path, "utf8");
  await expect(server.sync(saying("a", "Lost".padEnd(200_000)))).rejects.toThrow(
    `Could not write ${path}`,
  );
  expect([readFileSync(path, "utf8"), readdirSync(dirname(path)).length]).toEqual([before, 1]);
  expect(await server.sync({ userText: "Small" })).toMatchObject({ revision: 2, turnId: "t2" });
  expect((await canvas.json()).claims).toEqual([]);
});

test("on a read-only disk a write is an error, and the canvas still reads", async () => {
  // Root writes anywhere until it gives that power up.
  const launcher =
    process.getuid() === 0
      ? ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
      : [];
  const { server, canvas, workspace } = await startCanvas({
    launcher,
    turns: [{ userText: "First" }],
  });
  const sessions = dirname(sessionPath(workspace, canvas.id));
  chmodSync(sessions, 0o500);
  onTestFinished(() => chmodSync(sessions, 0o700));
  await expect(server.sync({ userText: "Second" })).rejects.toThrow("Could not write");
  expect(await (await canvas.pick("t1", false)).json()).toMatchObject({
    error: { code: "storage_failed" },
  });
  expect(await canvas.json()).toMatchObject({ revision: 1, turns: [{ picked: true }] });
});

test.each([
  ["stdin closes", (child) => child.stdin.end()],
  ["SIGTERM arrives", (child) => child.kill("SIGTERM")],
])(
  "past broken stdin lines, when %s with a page attached, pending writes finish and it exits",
  async (_, leave) => {
    const workspace = temporaryFolder();
    const child = spawn(process.execPath, [BUNDLE, "mcp"], { cwd: workspace });
    onTestFinished(() => void child.kill("SIGKILL"));
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const call = (id, name, args) =>
      `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: args } })}\n`;

    child.stdin.write(`null\n{"broken\n\n[]\n${call("open", "vibe_canvas_open", {})}`);
    const canvas = canvasAt(
      JSON.parse((await replies.next()).value).result.structuredContent.browserUrl,
    );
    await listenTo(canvas);
    const texts = numbered(10, "Turn");
    child.stdin.write(
      texts.map((userText, id) => call(id, "vibe_canvas_sync_turn", { userText })).join(""),
    );
    await replies.next();
    leave(child);
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(textsIn(sessionPath(workspace, canvas.id))).toEqual(texts);
  },
);
