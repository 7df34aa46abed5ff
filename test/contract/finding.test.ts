import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { link, saying, status, turn } from "../support/operations.ts";
import { listenTo, startCanvas, startServer } from "../support/server.ts";

test("since reads what was decided, reversed, answered, done and added after a time", async () => {
  const { server, canvas } = await startCanvas({
    turns: [
      saying("q", "Where?", { type: "question" }),
      saying("old", "Paris", { type: "decision" }),
      saying("task", "Book it", { type: "action" }),
      saying("same", "It rains"),
    ],
  });
  await sleep(5);
  const since = new Date().toISOString();
  await sleep(5);
  expect(await server.tool("get", { since })).toContain("No claim has changed");
  await server.sync(
    saying(
      "new",
      "Rome",
      { type: "decision" },
      link("new", "supersedes", "old"),
      link("new", "answers", "q"),
    ),
  );
  await server.sync(turn("Booked", [status("task", "done", "Booked")]));
  for (const id of ["sun", "secret"]) await server.sync(saying(id, `About ${id}`));
  await canvas.mark("secret", "hidden");
  const heads = (await server.tool("get", { since })).split("\n").map((line) => line.split(" ")[0]);
  expect(heads).toEqual([
    "Since",
    "decided:",
    "new",
    "reversed",
    "old",
    "answered:",
    "q",
    "done:",
    "task",
    "new:",
    "sun",
  ]);
  await expect(server.tool("get", { since: "last week 5" })).rejects.toThrow("ISO time");
});

test("show reaches the pages of any process, by stream and by polling, and changes nothing", async () => {
  const { server, canvas, workspace } = await startCanvas({ turns: [saying("a", "First")] });
  const page = await (await startServer({ workspace })).open({ sessionId: canvas.id });
  const stream = await listenTo(page);
  expect(await server.tool("get", { claimId: "a", show: true })).toContain("&claim=a");
  await expect.poll(() => stream.text).toMatch(/event: show\ndata: {"kind":"claim","id":"a"/);
  await server.tool("get", { turnId: "t1", show: true });
  expect(await page.get("/revision")).toMatchObject({
    revision: 1,
    show: { kind: "turn", id: "t1" },
  });
});
