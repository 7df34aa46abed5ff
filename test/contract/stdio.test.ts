import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { wholeLines } from "../../server/mcp/whole-lines.ts";
import { BUNDLE } from "../support/client.ts";
import { temporaryFolder } from "../support/folders.ts";
import { startCanvas } from "../support/server.ts";

const ping = (id) => `${JSON.stringify({ jsonrpc: "2.0", id, method: "ping" })}\n`;

function spawnServer() {
  const child = spawn(process.execPath, [BUNDLE, "mcp"], { cwd: temporaryFolder() });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("the transport gets each line once and whole, wherever its bytes were cut", async () => {
  const lines = ["本地存储\n", "\n", "two\r\n", "three\n"];
  const bytes = Buffer.from(lines.join(""));
  for (let size = 1; size <= bytes.length; size++) {
    const chunks = [];
    for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
    const seen = [];
    const stream = Readable.from(chunks).pipe(wholeLines(13));
    stream.on("data", (line) => seen.push(String(line)));
    await once(stream, "end");
    expect(seen).toEqual(lines);
  }
});

test("a userText of 20 million characters is refused, and the next one is saved", async () => {
  const { server } = await startCanvas();
  await expect(server.sync({ userText: "x".repeat(20_000_000) })).rejects.toThrow("over the limit");
  expect(await server.sync({ userText: "Short" })).toMatchObject({ turnId: "t1" });
});

test("every line sent before stdin closes is answered", async () => {
  const child = spawnServer();
  const ids = Array.from({ length: 5_000 }, (_, id) => id);
  child.stdin.end(ids.map(ping).join(""));
  const replies = (await text(child.stdout)).trim().split("\n");
  expect(replies.map((reply) => JSON.parse(reply).id)).toEqual(ids);
});

test("a line that passes 64 MB ends the server, with earlier ones answered", async () => {
  const child = spawnServer();
  child.stdin.on("error", () => undefined).write(ping(1) + "x".repeat(65 * 1024 * 1024));
  const [reply, exit] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([JSON.parse(reply).id, exit]).toEqual([1, [0, null]]);
});
