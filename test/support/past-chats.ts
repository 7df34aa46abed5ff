// A workspace with conversations in both hosts' homes. The conversations are model-written.
import { join } from "node:path";
import { callCli } from "./call-cli.ts";
import { homeFor } from "./client.ts";
import { temporaryFolder } from "./folders.ts";
import { writeLines } from "./transcripts.ts";

/** `turns` are `[day and time in March 2026, userText, reply]`. */
export function pastWorkspace(workspace = temporaryFolder()) {
  const home = homeFor(workspace);
  const env = { PATH: process.env.PATH, HOME: home };
  const timeOf = (when) => `2026-03-${when}:00.000Z`;
  const cli = (...args) => callCli(args, { cwd: workspace, env });
  return {
    workspace,
    env,
    cli,
    json: async (...args) => JSON.parse((await cli(...args, "--json")).stdout),
    codex(turns, { id = crypto.randomUUID(), cwd = workspace, ...meta } = {}) {
      const message = (when, role, text) => ({
        timestamp: timeOf(when),
        type: "response_item",
        payload: { type: "message", role, content: [{ text }] },
      });
      return writeLines(join(home, `.codex/sessions/2026/03/01/rollout-2026-03-01-${id}.jsonl`), [
        { timestamp: timeOf(turns[0][0]), type: "session_meta", payload: { id, cwd, ...meta } },
        ...turns.map(([when, text, reply = "Noted."]) => [
          message(when, "user", text),
          message(when, "assistant", reply),
        ]),
      ]);
    },
    claude(turns, { id = crypto.randomUUID(), cwd = workspace, ...more } = {}) {
      const lines = turns
        .flatMap(([when, text, reply = "Noted."]) => [
          { type: "user", timestamp: timeOf(when), message: { content: text } },
          { type: "assistant", timestamp: timeOf(when), message: { content: reply } },
        ])
        .map((line, at) => ({ ...line, uuid: `u${at}`, parentUuid: at ? `u${at - 1}` : null }))
        .map((line) => ({ ...line, sessionId: id, cwd, ...more }));
      const folder = cwd.replace(/[^a-z\d]/gi, "-");
      return writeLines(join(home, ".claude/projects", folder, `${id}.jsonl`), lines);
    },
  };
}

/** The first conversation is taken up again after the second has reversed it. */
export function bakery() {
  const past = pastWorkspace();
  past.codex([
    [
      "02T09:00",
      "Where should the bakery's orders be stored?",
      "Two ways:\n1. Postgres, hosted\n2. SQLite, on the shop's computer",
    ],
    ["02T09:05", "Go with Postgres. And never add a dependency without asking me."],
    ["09T10:00", "Back to this. Back up the orders every night."],
  ]);
  past.claude([
    ["04T14:00", "Hosting costs too much. Drop Postgres, SQLite is enough."],
    ["04T14:10", "thanks"],
  ]);
  past.codex([["11T08:00", "Receipts go out by email, not by text message."]]);
  return past;
}
