// A Codex thread without hooks, as the server meets it: a rollout that grows, and the model's calls.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { homeFor } from "./client.ts";
import { temporaryFolder } from "./folders.ts";
import { joinWithHome, startServer } from "./server.ts";
import { jsonl, writeLines } from "./transcripts.ts";

async function ownServer({
  threadId = crypto.randomUUID(),
  workspace = temporaryFolder(),
  before,
}) {
  await before?.(workspace);
  return startServer({ workspace, threadId });
}

/** Any option but `originator` gives it a server of its own. */
export async function startThread({ originator, ...options } = {}) {
  const server = await (Object.keys(options).length > 0 ? ownServer(options) : joinWithHome());
  const { workspace, threadId } = server;
  const path = join(
    homeFor(workspace),
    `.codex/sessions/2026/07/06/rollout-2026-07-06T09-00-00-${threadId}.jsonl`,
  );
  const line = (type, payload) => ({ timestamp: new Date().toISOString(), type, payload });
  const write = (...lines) => appendFileSync(path, jsonl(lines));
  const event = (type, more) => line("event_msg", { type, ...more });
  const message = (role, text) =>
    line("response_item", { type: "message", role, content: [{ text }] });
  writeLines(path, [line("session_meta", { id: threadId, cwd: workspace, originator })]);

  let count = 0;
  const thread = {
    workspace,
    threadId,
    path,
    server,
    /** Starts a turn, and returns what its calls carry. */
    says(text, turn_trigger) {
      write(
        event("task_started", { turn_id: `h${++count}`, turn_attribution: { turn_trigger } }),
        message("user", text),
      );
      return { turnId: `h${count}` };
    },
    steers: (text) => write(message("user", text)),
    replies: (text) =>
      write(message("assistant", text), event("task_complete", { turn_id: `h${count}` })),
    remarks: (text) => write(message("assistant", text)),
    compacts: () => write(line("compacted", { message: "" })),
    rollsBack: (turns) => write(event("thread_rolled_back", { num_turns: turns })),
    async restart() {
      await thread.server.close();
      thread.server = await startServer({ workspace, threadId });
    },
  };
  return thread;
}
