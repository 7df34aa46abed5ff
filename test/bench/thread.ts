// One Codex task on a long canvas, and the calls that the skill asks for on each path.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { taskKeyOf } from "../../server/tasks/tie.ts";
import { homeFor } from "../support/client.ts";
import { asNotes } from "../support/operations.ts";
import { keyIn, noted } from "../support/reply-notes.ts";
import { jsonl, writeLines } from "../support/transcripts.ts";
import { withCanvas } from "./canvas.ts";
import { timeOf } from "./timing.ts";

export const PATHS = {
  hooks: { label: "Hooks, and a sync", hasHooks: true },
  hooksInReply: { label: "Hooks, and notes in the reply", hasHooks: true, isInReply: true },
  bare: { label: "No hooks, and a sync" },
  bareInReply: { label: "No hooks, a projection, and notes in the reply", isInReply: true },
};

const line = (type, payload) => ({ timestamp: new Date().toISOString(), type, payload });
const event = (type, turnId) => line("event_msg", { type, turn_id: turnId });
const message = (role, text) =>
  line("response_item", { type: "message", role, content: [{ text }] });
const asked = (turnId, text) => [event("task_started", turnId), message("user", text)];
const answered = (turnId, text) => [message("assistant", text), event("task_complete", turnId)];

export const revisionIn = (projection) => Number(/^Revision (\d+)/.exec(projection)[1]);

function notesOf(turn) {
  const { notes, aiPick, summary, overview } = asNotes(turn);
  const pick = aiPick === "candidate" ? [`@ candidate: ${summary}`] : [];
  return [...pick, ...[notes].flat().join("\n").split("\n"), `overview: ${overview}`];
}

/** As if the task had been recorded from its first turn. */
function tie({ id, createdAt }, sessionPath) {
  const path = join(dirname(sessionPath), `../state/task-${taskKeyOf("bench")}`);
  mkdirSync(dirname(path), { recursive: true });
  const since = { at: createdAt, isOpener: false };
  writeFileSync(path, JSON.stringify({ sessionId: id, pauses: [], since }));
}

/**
 * With `replies`, one task has said it all, and its transcript holds every turn. Without, a new task
 * continues a canvas that has none. `play` takes a turn, and resolves to the time spent in its calls.
 */
export function withThread(size, { hasHooks, isInReply, replies }, measure) {
  const prepare = async ({ server, session, path, open, nextTurn }) => {
    const rollout = join(
      homeFor(server.workspace),
      ".codex/sessions/2026/07/06/rollout-2026-07-06T09-00-00-bench.jsonl",
    );
    const originator = isInReply ? "codex-tui" : "Codex Desktop";
    writeLines(rollout, [
      line("session_meta", { id: "bench", cwd: server.workspace, originator }),
      ...(replies ? session.turns : []).flatMap(({ hostTurnId, userText, reply }) => [
        ...asked(hostTurnId, userText),
        ...answered(hostTurnId, reply),
      ]),
    ]);
    if (replies) tie(session, path);
    const canvas = await open();

    let [count, sinceRevision] = [0];
    const play = async () => {
      const [turn, host] = [nextTurn({ hasReply: true }), { turnId: `new-${count++}` }];
      let [spent, told] = [0];
      const timed = async (call) => (spent += await timeOf(async () => (told = await call())));
      appendFileSync(rollout, jsonl(asked(host.turnId, turn.userText)));
      if (hasHooks) await timed(() => server.hook({ prompt: turn.userText, ...host }));
      else if (isInReply) await timed(() => server.projection({ sinceRevision }, host));
      if (isInReply && !hasHooks) sinceRevision = revisionIn(told);
      if (!isInReply) await timed(() => server.sync({ notes: notesOf(turn).join("\n") }, host));
      const reply = isInReply ? noted(turn.reply, keyIn(told), ...notesOf(turn)) : turn.reply;
      // With no hooks, the next turn's call reads this, so each sample holds one reply.
      appendFileSync(rollout, jsonl(answered(host.turnId, reply)));
      if (hasHooks) await timed(() => server.tool("hook", { reply, ...host }));
      return spent;
    };
    const result = await measure({ server, session, path, canvas, play });

    const { turns } = JSON.parse(readFileSync(path, "utf8"));
    const isKept = ({ reply, syncs }) => reply && syncs.some((sync) => sync.operations.length > 0);
    if (turns.length !== size + count || !turns.slice(size, -1).every(isKept))
      throw new Error("The measured turns did not all reach the canvas.");
    return result;
  };
  return withCanvas(size, prepare, { replies });
}
