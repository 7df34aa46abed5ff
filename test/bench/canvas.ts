import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { encodeSession } from "../../server/store/session-encoder.ts";
import { taskKeyOf } from "../../server/tasks/tie.ts";
import { connect, homeFor } from "../support/client.ts";
import { History } from "../support/history.ts";
import { syntheticTurns } from "../support/synthetic.ts";
import { timeOf } from "./timing.ts";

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
function replyTo(index, turns) {
  const points = Array.from({ length: 7 }, (_, back) => `- ${turns.at(index - back - 1).userText}`);
  return [`**On that:** ${turns[index].userText}`, "", ...points].join("\n");
}

/** Made once a size. With replies, its turns are the task's own, as a host gave them. */
function sessionOf(turns, size, replies) {
  if (!histories.has(size)) histories.set(size, new History(turns.slice(0, size)).session);
  const session = histories.get(size);
  if (!replies) return session;
  const asRecorded = (turn, index) => ({
    ...turn,
    task: taskKeyOf("bench"),
    hostTurnId: `old-${index}`,
    textSource: "host",
    reply: replyTo(index, turns),
    replyParts: [{ revision: turn.revision, at: turn.at, from: 0 }],
  });
  return { ...session, turns: session.turns.map(asRecorded) };
}

/** A new server, and a file that already holds `size` turns. `nextTurn` carries the conversation on. */
export function withCanvas(size, measure, { replies = false } = {}) {
  const turns = syntheticTurns(size + SPARE_TURNS);
  const session = sessionOf(turns, size, replies);
  return withServer((server) => {
    const path = join(server.workspace, `.local/vibe-canvas-demo/sessions/${session.id}.json`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, encodeSession(session));
    let next = size;
    const nextTurn = ({ hasReply = replies } = {}) => {
      const index = next++;
      return hasReply ? { ...turns[index], reply: replyTo(index, turns) } : turns[index];
    };
    const open = () => server.open({ sessionId: session.id });
    return measure({ server, session, path, open, nextTurn });
  });
}

/** The floor: one plain write of the same file. */
export const floorOf = (session, path) => () =>
  timeOf(async () => {
    await writeFile(`${path}-floor-draft`, JSON.stringify(session), { flush: true });
    await rename(`${path}-floor-draft`, `${path}-floor`);
  });
