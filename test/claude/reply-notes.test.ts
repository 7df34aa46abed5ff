// Notes in the reply, in Claude Code's own terminal: how many requests a turn takes, and what the screen shows.
import { beforeEach, expect, test } from "vitest";
import { canvasIds, exported, skipUnlessIsolated } from "../support/real-host.ts";
import { answering, keyIn, noted } from "../support/reply-notes.ts";
import { startClaude } from "./host.ts";

beforeEach(skipUnlessIsolated);

async function start(opening) {
  const claude = await startClaude();
  const { model } = claude;
  await claude.install();
  claude.allowTools();
  const terminal = await claude.terminal("--permission-mode", "default");
  const say = async (text, shown, ...steps) => {
    const before = model.requests.length;
    model.steps = steps;
    await terminal.enter(text);
    await terminal.waitFor(new RegExp(`${shown}[^]*· done `));
    return model.requests.length - before;
  };
  await say(opening, "It is open.", ["open"], "It is open.");
  const canvas = () => exported(claude, canvasIds(claude)[0]);
  const claimIds = async () => (await canvas()).claims.map(({ id }) => id);
  return { model, terminal, say, canvas, claimIds };
}

test("once the skill is typed a turn takes one request, in plan mode too, and no note shows", async () => {
  const { model, terminal, say, canvas, claimIds } = await start("/vibe-canvas shipping");
  const list = "Two ways:\n\n1. By rail\n2. By sea";
  const notes = ["# s Shipping", "q question: | How do we ship?", "q options | By rail … By sea"];
  expect(await say("How do we ship?", "By sea", answering(model, list, ...notes))).toBe(1);
  await expect.poll(canvas).toMatchObject({ claims: { length: 3 }, turns: [{ reply: list }] });

  await terminal.enter("/plan");
  await terminal.waitFor("plan mode on");
  const planned = answering(model, "I will plan.", "# s", "cheap constraint: | Keep it cheap");
  expect(await say("Keep it cheap", "I will plan.", planned)).toBe(1);
  await expect.poll(claimIds).toContain("cheap");
  expect(await terminal.screen()).not.toMatch(/vc\d{6}|Shipping|constraint/);
});

test("a message typed during the answer keeps its own key and turn", async () => {
  const { model, terminal, say, canvas } = await start("/vibe-canvas shipping");
  const slowly = async () => {
    const key = keyIn(model.requests.at(-1));
    await terminal.enter("We buy pallets");
    await terminal.waitFor(/queued/i);
    return noted("Rail it is.", key, "# s Shipping", "rail decision: | We ship by rail");
  };
  const next = answering(model, "Pallets too.", "# s", "pallets decision: | We buy pallets");
  expect(await say("We ship by rail", "Pallets too.", slowly, next)).toBe(2);
  await expect.poll(canvas).toMatchObject({
    turns: [
      { userText: "We ship by rail", reply: "Rail it is." },
      { userText: "We buy pallets", reply: "Pallets too." },
    ],
    claims: [
      { id: "rail", evidence: [{ turnId: "t1" }] },
      { id: "pallets", evidence: [{ turnId: "t2" }] },
    ],
  });
});

test("without the skill's hook the terminal would show the notes, so a turn takes the tool and two requests", async () => {
  const { model, say } = await start("Open a canvas");
  expect(await say("Thanks", "Welcome.", ["sync_turn", { notes: "@ ignored" }], "Welcome.")).toBe(
    2,
  );
  expect(keyIn(model.requests.at(-1))).toBeUndefined();
});

test("with -p the notes would be in the output, so even the skill keeps to the tool", async () => {
  const claude = await startClaude();
  const { requests } = claude.model;
  await claude.install();
  claude.allowTools();
  const session = claude.launch();
  await session.say("/vibe-canvas shipping", ["open"], "It is open.");
  await session.say("Thanks", ["sync_turn", { notes: "@ ignored" }], "Welcome.");
  expect(requests).toHaveLength(4);
  expect(keyIn(requests)).toBeUndefined();
});
