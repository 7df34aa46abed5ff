import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { encodeSession } from "../../server/store/session-encoder.ts";
import { connect, homeFor } from "../support/client.ts";
import { History } from "../support/history.ts";
import { syntheticTurns } from "../support/synthetic.ts";

const SPARE_TURNS = 200;
const histories = new Map();

export async function withServer(measure) {
  const workspace = mkdtempSync(join(tmpdir(), "bench-"));
  const server = await connect({ workspace, threadId: "bench" });
  try {
    return await measure(server);
  } finally {
    await server.close();
    for (const folder of [workspace, homeFor(workspace)])
      rmSync(folder, { recursive: true, force: true });
  }
}

/** Eight messages' worth of Markdown, from the turns before it. */
function withReply(turn, index, turns) {
  const points = Array.from({ length: 7 }, (_, back) => `- ${turns.at(index - back - 1).userText}`);
  return { ...turn, reply: [`**On that:** ${turn.userText}`, "", ...points].join("\n") };
}

/** A new server, and a file that already holds `size` turns. `nextTurn` carries the conversation on. */
export function withCanvas(size, measure, { replies = false } = {}) {
  const said = syntheticTurns(size + SPARE_TURNS);
  const turns = replies ? said.map(withReply) : said;
  const key = `${size} ${replies}`;
  if (!histories.has(key)) histories.set(key, new History(turns.slice(0, size)).session);
  const session = histories.get(key);
  return withServer((server) => {
    const path = join(server.workspace, `.local/vibe-canvas-demo/sessions/${session.id}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, encodeSession(session));
    let next = size;
    const open = () => server.open({ sessionId: session.id });
    return measure({ server, session, path, open, nextTurn: () => turns[next++] });
  });
}
