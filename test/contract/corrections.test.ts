// Where a transcript overrules the hooks, nothing of the user's is lost and nothing erased returns.
import { expect, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { sessionOn, startSession } from "../support/claude-session.ts";
import { homeFor } from "../support/client.ts";

const textsOf = async (canvas) => (await canvas.json()).turns.map(({ userText }) => userText);
const erase = (server, args) => server.tool("erase", args);

test("a blocked steering message goes, and the notes that were meant for an answer stay", async () => {
  const { server, hook, says, answers, ends, canvas } = await startSession();
  await says("Set up", "p1");
  answers("DuckDB");
  await hook({ prompt: "Quillon", turnId: "p1" });
  await server.sync({ notes: "# d Db\nduck decision: | DuckDB\nq question proposed: | Which?" });
  await ends("Done.", "p1");
  expect(await textsOf(canvas)).toEqual(["Set up", "DuckDB"]);
  expect((await canvas.json()).claims.map(({ id }) => id)).toEqual(["duck", "q"]);
});

test("a blocked steering message goes from a turn that was erased from", async () => {
  const { server, hook, says, ends, canvas } = await startSession();
  await says("Deploy with Zorbex now", "p1");
  await erase(server, { text: "Zorbex" });
  await hook({ prompt: "Quillon", turnId: "p1" });
  await ends("Done.", "p1");
  expect(await textsOf(canvas)).toEqual(["Deploy with █████ now"]);
});

test("a slow guard's message goes too", async () => {
  const { write, hook, says, canvas } = await startSession();
  await hook({ prompt: "Quillon", turnId: "p1" });
  const content = "UserPromptSubmit operation blocked by hook:\nno\n\nOriginal prompt: Quillon";
  write("system", undefined, { content, timestamp: new Date(Date.now() + 50_000).toISOString() });
  await says("Next", "p2");
  expect(await textsOf(canvas)).toEqual(["Next"]);
});

test("an answer after its turn was erased is kept", async () => {
  const { server, says, answers, ends, canvas } = await startSession();
  await says("Oops", "p1");
  await erase(server, { turnId: "t1" });
  answers("DuckDB");
  await ends("Done.", "p1");
  expect(await textsOf(canvas)).toEqual(["", "DuckDB"]);
});

test("in Claude Code, what reads like a click in Codex was typed", async () => {
  const { says, ends, canvas } = await startSession();
  const userText = "PLEASE IMPLEMENT THIS PLAN:\n1. No ORM";
  await says(userText, "p1");
  await ends("Done.", "p1");
  expect((await canvas.json()).turns).toMatchObject([{ userText, clicked: false }]);
});

test("a removed turn leaves the claims that the user went on to use", async () => {
  const { server, write, hook, says, ends, canvas } = await startSession();
  await hook({ prompt: "We should drop Redis", turnId: "p1" });
  await server.sync({
    notes: "# d Db\nq question: Keep Redis? | Redis\ndrop option: Drop Redis | drop Redis",
  });
  await hook({ prompt: "Yes, do that", turnId: "p2" });
  await server.sync({ notes: "drop answers q | do that" });
  write("user", "We should drop Redis", { promptId: "p1", promptSource: "system" });
  await says("Yes, do that", "p2");
  await ends("Done.", "p2");
  expect(await canvas.json()).toMatchObject({
    turns: [{ userText: "Yes, do that" }],
    topics: [{ title: "Db" }],
    claims: [
      { text: "Drop Redis", outcome: "chosen", evidence: [{ quote: "do that" }] },
      { text: "Keep Redis?", author: "assistant" },
    ],
  });
});

test("after the context is cleared for a plan, its canvas goes on, and what was erased stays out", async () => {
  const { server, place, write, says, ends, canvas } = await startSession();
  const plan = "Dismiss Quillon in May.";
  await says("Plan it", "p1");
  write("assistant", [{ type: "tool_use", name: "ExitPlanMode", input: { plan } }]);
  await ends("", "p1");
  await erase(server, { text: "Quillon" });
  const next = sessionOn(server);
  next.write("user", `Read the full transcript at: ${place.transcript}`, { planContent: plan });
  await next.ends("Built.");
  await server.open({ earlier: true });
  expect((await canvas.json()).turns).toMatchObject([
    { reply: "Dismiss █████ in May." },
    { userText: "Approved the plan", reply: "Built." },
  ]);
});

test("a stop goes on after the context is cleared for a plan, on import too", async () => {
  const { server, place, says } = await startSession();
  await says("Stop recording", "p1");
  await server.open({ recording: false });
  const next = sessionOn(server);
  next.write("user", `Read the full transcript at: ${place.transcript}`, { planContent: "Secret" });
  await next.ends("Built.");
  await next.says("Secret", "p2");
  const cwd = server.workspace;
  const env = { ...process.env, HOME: homeFor(cwd) };
  const { stderr } = await callCli(["import", next.place.transcript], { cwd, env });
  expect(stderr).toContain("while recording was stopped");
});

test("a plan is on the canvas while the user decides", async () => {
  const { write, says, canvas } = await startSession();
  await says("Plan it", "p1");
  write("assistant", [{ type: "tool_use", name: "ExitPlanMode", input: { plan: "# Cache" } }]);
  await expect.poll(async () => (await canvas.json()).turns[0].reply).toBe("# Cache");
});
