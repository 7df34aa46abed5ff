import { expect, test } from "vitest";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import { ASKS, LAUNCH, MENDS } from "../support/mends.ts";
import { startCanvas, startServer } from "../support/server.ts";

test("every mend is seen by a new process, is told to the model, and is undone there", async () => {
  const { canvas, workspace } = await startCanvas({ turns: LAUNCH });
  const other = await startServer({ workspace });
  const copy = await other.open({ sessionId: canvas.id });
  for (const [name, { mend, holds, told }] of Object.entries(MENDS)) {
    const { mendId, revision } = await (await canvas.mend(mend)).json();
    expect(holds(deriveGraph(await copy.get())), name).toBe(true);
    expect(await other.projection({ sinceRevision: revision - 1 })).toContain(`mended: ${told}`);
    for (let times = 0; times < 2; times++)
      expect(await (await copy.undo(mendId)).json()).toEqual({ revision: revision + 1 });
    expect(holds(deriveGraph(await canvas.get())), name).toBe(false);
  }
});

test("a mend survives a restart, and still outranks the model", async () => {
  const { server, canvas, workspace } = await startCanvas({ threadId: "task", turns: LAUNCH });
  await canvas.mend(MENDS["tick an action"].mend);
  await server.close();
  const restarted = await startServer({ workspace, threadId: "task" });
  const { warnings } = await restarted.sync({ userText: ASKS, notes: "call active" });
  expect(warnings).toEqual([expect.stringContaining("the user mended this")]);
  expect(await (await restarted.open()).export("tasks")).toContain("[x] Call Legal");
});

test("a bad mend is refused with its cause, and changes nothing", async () => {
  const { canvas } = await startCanvas({ turns: LAUNCH });
  const cases = [
    [canvas.mend(null), 400, "object"],
    [canvas.mend({}), 400, "op"],
    [canvas.mend({ op: "upsert_claim", id: "x", text: "Typed" }), 400, "op must be one of"],
    [canvas.mend({ op: "set_type", claimId: "ship", type: "poem" }), 400, "type"],
    [canvas.mend({ op: "set_status", status: "done" }), 400, "claimId"],
    [canvas.mend({ op: "split_claim", claimId: "x" }), 400, 'no claim has the id "x".'],
    [canvas.undo("m99"), 404, 'no mend "m99"'],
  ];
  for (const [request, status, cause] of cases) {
    const response = await request;
    expect([response.status, (await response.json()).error.message]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
  }
  expect(await canvas.get("/revision")).toEqual({ revision: 3 });
});
