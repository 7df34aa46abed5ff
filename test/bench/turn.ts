// The server's time for a whole turn: prompt, sync and reply, on a canvas whose turns all have replies.
import { appendFileSync } from "node:fs";
import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { homeFor } from "../support/client.ts";
import { jsonl, writeLines } from "../support/transcripts.ts";
import { withCanvas, withServer } from "./canvas.ts";
import { medians, timeOf } from "./timing.ts";

const SAMPLES = 25;

function measureTurns(size, prepare) {
  return withCanvas(
    size,
    async ({ server, session, path, open, nextTurn }) => {
      const play = prepare(server);
      await open();
      return medians(SAMPLES, {
        floor: () =>
          timeOf(async () => {
            await writeFile(`${path}-floor-draft`, JSON.stringify(session), { flush: true });
            await rename(`${path}-floor-draft`, `${path}-floor`);
          }),
        turn: (round) => timeOf(() => play(nextTurn(), `h${round}`)),
      });
    },
    { replies: true },
  );
}

export function measureHookedTurn(size) {
  return measureTurns(size, (server) => async ({ userText, reply, ...sync }, turnId) => {
    await server.hook({ prompt: userText, turnId });
    await server.sync(sync, { turnId });
    await server.hook({ reply, turnId });
  });
}

/** A reply is read from the transcript at the next turn's call, so each sample holds one. */
export function measureTranscriptTurn(size) {
  return measureTurns(size, ({ workspace, sync }) => {
    const path = join(
      homeFor(workspace),
      ".codex/sessions/2026/07/06/rollout-2026-07-06T09-00-00-bench.jsonl",
    );
    const line = (type, payload) => ({ timestamp: new Date().toISOString(), type, payload });
    const message = (role, text) =>
      line("response_item", { type: "message", role, content: [{ text }] });
    const event = (type, turnId) => line("event_msg", { type, turn_id: turnId });
    writeLines(path, [line("session_meta", { id: "bench", cwd: workspace })]);
    return async ({ userText, reply, ...call }, turnId) => {
      appendFileSync(path, jsonl([event("task_started", turnId), message("user", userText)]));
      await sync(call, { turnId });
      appendFileSync(path, jsonl([message("assistant", reply), event("task_complete", turnId)]));
    };
  });
}

export function measureIdleHook() {
  return withServer((server) =>
    medians(300, {
      ping: () => timeOf(() => server.client.ping()),
      hook: (round) => timeOf(() => server.hook({ prompt: "Fix the build", turnId: `h${round}` })),
    }),
  );
}
