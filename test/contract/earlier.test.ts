// Starting late, and catching up.
import { expect, test } from "vitest";
import { applyFacts } from "../../protocol/wire/deltas.ts";
import { startThread } from "../support/rollout.ts";
import { startCanvas } from "../support/server.ts";

const texts = async (canvas) =>
  (await canvas.json()).turns.map(({ id, userText }) => `${id} ${userText}`);

async function threadWith(...messages) {
  const thread = await startThread();
  for (const [message, reply = `Re: ${message}`] of messages.map((each) => [each].flat())) {
    thread.says(message);
    thread.replies(reply);
  }
  return thread;
}

test("a plain open only counts the earlier messages, and asking later puts them in their place, once", async () => {
  const thread = await threadWith(" Yes ", " Yes ");
  const opening = thread.says("Open a canvas");
  expect((await thread.server.tool("open", {}, opening)).next).toContain("2 earlier messages");
  const canvas = await thread.server.open({}, opening);
  thread.replies("Here");
  await thread.server.sync({}, thread.says("Live"));
  thread.replies("Noted");
  expect(await texts(canvas)).toEqual(["t1 Live"]);

  const before = await canvas.get();
  const asking = thread.says("Bring in the rest");
  for (let times = 0; times < 2; times++) await thread.server.open({ earlier: true }, asking);
  expect(await texts(canvas)).toEqual(["t2  Yes ", "t3  Yes ", "t4 Open a canvas", "t1 Live"]);
  const { turns } = applyFacts(before, await canvas.get(`?since=${before.revision}`));
  expect(turns.map(({ id, reply }) => [id, reply])).toEqual([
    ["t2", "Re:  Yes"],
    ["t3", "Re:  Yes"],
    ["t4", "Here"],
    ["t1", "Noted"],
  ]);
  expect(turns[0].at < before.createdAt).toBe(true);
  expect(await thread.server.sync({}, asking)).toMatchObject({ turnId: "t5" });
});

test("what was said while recording was stopped stays out, of another canvas too", async () => {
  const thread = await startThread({ alone: true });
  thread.says("Early");
  thread.replies("Re: Early");
  await thread.server.open({}, thread.says("Open"));
  await thread.server.open({ recording: false }, thread.says("Stop. Secret"));
  thread.replies("Secret");
  thread.says("Secret");
  await thread.server.open({ recording: true }, thread.says("Resume"));
  await thread.restart();
  const canvas = await thread.server.open(
    { another: true, earlier: true },
    thread.says("All of it, anew"),
  );
  expect(await texts(canvas)).toEqual(["t1 Early", "t2 Open"]);
});

test("with no transcript, the model is told that nothing can be brought in", async () => {
  const { server } = await startCanvas();
  expect((await server.tool("open", { earlier: true })).warnings).toEqual([
    expect.stringContaining("transcript"),
  ]);
});

test("30 long turns are read and mapped in four calls, and meanwhile flood nothing", async () => {
  const reply = (n) =>
    `${"Some background. ".repeat(200)}\n\n1. Plan ${n}a ${"and so on ".repeat(50)}\n2. Plan ${n}b\n3. Neither`;
  const thread = await threadWith(
    ...Array.from({ length: 30 }, (_, n) => [
      `Point ${n + 1} stands. ${"很长的日志 ".repeat(900)}`,
      reply(n + 1),
    ]),
  );
  const host = thread.says("Put this conversation on a canvas");
  const canvas = await thread.server.open({ earlier: true }, host);
  const { server } = thread;
  expect((await server.projection({}, host)).length).toBeLessThan(300);
  expect(await server.tool("search", { query: "Point 7" }, host)).toContain("Point 7 stands");

  const left = [];
  for (let page = 0; page < 2; page++) {
    const read = await server.tool("get", { awaiting: true }, host);
    expect(Buffer.byteLength(read)).toBeLessThan(28_000);
    const notes = [...read.matchAll(/^@(t\d+) user: (Point (\d+) stands)/gm)].map(
      ([, id, quote, n]) => {
        expect(read).toContain(`2. Plan ${n}b`);
        return `@${id} picked\n# main Main\nc${n} fact: | ${quote}\np${n} option proposed: | Plan ${n}b`;
      },
    );
    const synced = await server.sync({ notes: notes.join("\n") }, host);
    expect(synced.warnings).toEqual([]);
    left.push(synced.awaiting);
  }
  const { turns, claims } = await canvas.json();
  expect([left, turns.length, claims.length]).toEqual([[15, undefined], 30, 60]);
});
