// `npx tsx test/bench/import.ts`: the time and peak memory of importing large generated files.
import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUNDLE } from "../support/client.ts";
import { chatGptConversation } from "../support/exports.ts";

const MB = 1_000_000;
const PRINT_PEAK = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;
const prose = (sentences) =>
  "The plots along the path split well, and the corner ones don’t.\n".repeat(sentences);

function* exportPieces(bytes) {
  for (let index = 0, written = 0; written < bytes; index++) {
    const said = Array.from({ length: 40 }, (_, turn) => [`${turn} ${prose(3)}`, prose(40)]).flat();
    const piece = (index ? "," : "[") + JSON.stringify(chatGptConversation(`c${index}`, said));
    written += Buffer.byteLength(piece);
    yield piece;
  }
  yield "]";
}

function* rolloutPieces(bytes) {
  const line = (type, payload) =>
    `${JSON.stringify({ timestamp: "2026-01-01T00:00:00Z", type, payload })}\n`;
  const message = (role, text) =>
    line("response_item", { type: "message", role, content: [{ text }] }) +
    line("event_msg", { type: role === "user" ? "user_message" : "agent_message", message: text });
  yield line("session_meta", { id: "large" });
  for (let turn = 0, written = 0; written < bytes; turn++) {
    const piece =
      message("user", `${turn} ${prose(3)}`) +
      line("response_item", { type: "function_call_output", output: prose(200) }) +
      message("assistant", prose(40));
    written += Buffer.byteLength(piece);
    yield piece;
  }
}

function measure(label, pieces) {
  const cwd = mkdtempSync(join(tmpdir(), "import-"));
  try {
    const file = openSync(join(cwd, "input"), "w");
    for (const piece of pieces) writeSync(file, piece);
    closeSync(file);
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["--import", PRINT_PEAK, BUNDLE, "import", "input", "--all", "--json"],
      { cwd, encoding: "utf8", maxBuffer: Infinity },
    );
    if (status !== 0) throw new Error(stderr);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const canvases = JSON.parse(stdout);
    const turns = canvases.reduce((sum, canvas) => sum + canvas.turns, 0);
    const counts = [canvases.length, turns].map((count) => count.toLocaleString("en")).join(" | ");
    console.log(
      `| ${label} | ${counts} | ${seconds} s | ${Math.round(Number(stderr) / 1024)} MiB |`,
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

console.log("| Import | Canvases | Turns | Time | Peak memory |\n| --- | --- | --- | --- | --- |");
measure("A 200 MB Codex rollout", rolloutPieces(200 * MB));
measure("A 500 MB ChatGPT export", exportPieces(500 * MB));
