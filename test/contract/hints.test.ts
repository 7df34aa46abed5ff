import { expect, test } from "vitest";
import { link, saying } from "../support/operations.ts";
import { startCanvas, startServer } from "../support/server.ts";

const decision = { type: "decision" };

test("a decision brings one hint at a time of what it may settle, and none twice", async () => {
  const { server, workspace } = await startCanvas({
    alone: true,
    threadId: "task",
    turns: [
      saying("vague", "Keep the remote simple", decision),
      saying("q", "Which buttons stay?", { type: "question" }),
    ],
  });
  expect((await server.sync(saying("a", "Five buttons stay", decision))).hint).toMatch(
    /Which buttons.*a answers q$/,
  );
  await server.close();
  const restarted = await startServer({ workspace, threadId: "task" });
  const hints = [];
  for (const id of ["b", "c", "d"])
    hints.push((await restarted.sync(saying(id, `The remote gets buttons ${id}`, decision))).hint);
  const subjects = hints.filter(Boolean).map((hint) => hint.split(" ").at(-1));
  expect(subjects).toEqual([...new Set(subjects)]);
  expect(subjects).not.toContain("q");
  expect(subjects.length).toBeGreaterThan(0);
});

test("no hint is about what the decision settles already, or about a hidden claim", async () => {
  const question = { type: "question" };
  const { server, canvas } = await startCanvas({
    turns: [saying("q", "Which colour?", question), saying("h", "Who goes?", question)],
  });
  await canvas.mark("h", "hidden");
  expect(
    await server.sync(saying("a", "Yellow", decision, link("a", "answers", "q"))),
  ).not.toHaveProperty("hint");
});

test("a topic that has grown large is named once", async () => {
  const { server } = await startCanvas();
  const replies = [];
  for (let n = 0; n < 20; n++) replies.push(await server.sync(saying(`c${n}`, `Point ${n}`)));
  expect(replies.flatMap(({ hint }) => hint ?? [])).toEqual([
    expect.stringContaining("Topic main has 16 claims"),
  ]);
});
