// A task forked from an earlier message gets the canvas of the turns that it inherited.
import { join } from "node:path";
import { expect, test } from "vitest";
import { homeFor } from "../support/client.ts";
import { startThread } from "../support/rollout.ts";
import { writeLines } from "../support/transcripts.ts";

async function parentWith(...turns) {
  const thread = await startThread();
  const canvas = await thread.server.open({ title: "Trip" }, thread.says("Open"));
  for (const [text, args] of turns) {
    expect((await thread.server.sync(args, thread.says(text))).warnings).toEqual([]);
    thread.replies("Noted");
  }
  await expect.poll(async () => (await canvas.get()).turns.at(-1).reply).toBe("Noted");
  return { thread, canvas };
}

/** The fork's rollout holds `inherited`, with no turn ids, and then its own first message. */
function forkOf({ server, workspace, threadId }, inherited, text) {
  const id = crypto.randomUUID();
  const line = (type, payload, timestamp = new Date().toISOString()) => ({
    timestamp,
    type,
    payload,
  });
  const message = ({ userText, at }) =>
    line("response_item", { type: "message", role: "user", content: [{ text: userText }] }, at);
  writeLines(join(homeFor(workspace), `.codex/sessions/2026/07/06/rollout-1-${id}.jsonl`), [
    line("session_meta", { id, cwd: workspace, forked_from_id: threadId }),
    ...inherited.map(message),
    line("event_msg", { type: "task_started", turn_id: "f1" }),
    message({ userText: text }),
  ]);
  const host = { thread: id, turnId: "f1", metadata: { forked_from_thread_id: threadId } };
  return { sync: (args) => server.sync(args, host), open: (args) => server.open(args, host) };
}

test("what the user did to inherited claims holds, and what they did to later ones does not", async () => {
  const { thread, canvas } = await parentWith(
    [
      "By train, in May, for 90",
      { notes: "# trip Trip\nhow fact: | By train\nwhen fact: | in May\ncost fact: | for 90" },
    ],
    [
      "A hotel, for 125",
      { title: "Hotels", notes: "# trip\nbed fact: | A hotel\ncost: 125 | for 125" },
    ],
  );
  for (const claimId of ["how", "cost", "bed"])
    expect((await canvas.mend({ op: "set_type", claimId, type: "decision" })).status).toBe(200);
  const undone = await canvas.mend({ op: "set_type", claimId: "bed", type: "action" });
  await canvas.undo((await undone.json()).mendId);
  await canvas.mark("when", "pinned");
  await canvas.mark("bed", "hidden");
  const before = await canvas.get();

  const fork = forkOf(thread, before.turns.slice(0, 1), "A tent");
  expect((await fork.sync({ notes: "# trip\nbed fact: | A tent" })).warnings).toEqual([]);
  const copy = await fork.open({});
  const { title, claims } = await copy.json();
  expect([title, ...claims.map(({ text, type, mark }) => [text, type, mark ?? ""])]).toEqual([
    "Trip",
    ["By train", "decision", ""],
    ["in May", "fact", "pinned"],
    ["for 90", "fact", ""],
    ["A tent", "fact", ""],
  ]);
  expect((await copy.get()).choices.map(({ kind }) => kind)).toEqual(["theme", "mend", "mark"]);
  expect(await canvas.get()).toEqual(before);
});

test.each([
  [{ turnId: "t2" }, ""],
  [{ text: "4711" }, "PIN █████"],
])("a last inherited turn is still inherited after erasing %j", async (target, left) => {
  const { thread, canvas } = await parentWith(["Hello", {}], ["PIN 4711", {}], ["Later", {}]);
  const inherited = (await canvas.get()).turns.slice(0, 2);
  await canvas.erase(target);
  const copy = await forkOf(thread, inherited, "Go on").open({ earlier: true });
  const { turns } = await copy.get();
  expect(turns.map(({ userText, messageId }) => [userText, messageId])).toEqual([
    ["Hello", undefined],
    [left, undefined],
  ]);
});
