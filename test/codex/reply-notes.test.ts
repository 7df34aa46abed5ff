// Notes in the reply, in Codex's own terminal: how many requests a turn takes, and what the screen shows.
import { beforeEach, expect, test } from "vitest";
import { canvasIds, exported, skipUnlessIsolated } from "../support/real-host.ts";
import { answering, keyIn } from "../support/reply-notes.ts";
import { startCodex } from "./host.ts";

beforeEach(skipUnlessIsolated);

test.each([
  ["trusted", 1],
  ["untrusted", 2],
])("with hooks %s a turn takes %i, and no note shows", async (trust, requests) => {
  const codex = await startCodex();
  const { model } = codex;
  await codex.install();
  if (trust === "trusted") await codex.trustHooks();
  const terminal = await codex.terminal();
  const first = trust === "trusted" ? [] : [["get_projection"]];
  const canvas = () => exported(codex, canvasIds(codex)[0]);
  const say = async (text, shown, ...steps) => {
    const before = model.requests.length;
    model.steps = steps;
    await terminal.enter(text);
    await terminal.waitFor(shown);
    return model.requests.length - before;
  };
  await say(
    "Open a canvas",
    /Worked for[^›]*It is open|It is open[^›]*Worked for/,
    ["open"],
    "It is open.",
  );

  const list = "Two ways:\n\n1. By rail\n2. By sea";
  const notes = [
    "# s Shipping",
    'q question: How (and "when")? | How do we ship?',
    "q options | By rail … By sea",
  ];
  expect(await say("How do we ship?", "By sea", ...first, answering(model, list, ...notes))).toBe(
    requests,
  );
  await expect.poll(canvas).toMatchObject({ claims: { length: 3 }, turns: [{ reply: list }] });

  await terminal.enter("/plan");
  await terminal.waitFor("for Plan mode");
  const plan = "<proposed_plan>\n# Rail plan\n\n1. Book a wagon\n</proposed_plan>";
  const chosen = answering(model, plan, "q.1 answers q | Plan for rail");
  expect(await say("Plan for rail", "Book a wagon", ...first, chosen)).toBe(requests);
  await expect
    .poll(async () => (await canvas()).claims.find(({ id }) => id === "q.1").outcome)
    .toBe("chosen");
  expect(await terminal.screen()).not.toMatch(/vc\d{6}|Shipping|answers q/);
});

test.each([true, false])(
  "exec keeps to the tool, and a sync beside another call adds no request (hooks: %s)",
  async (hooks) => {
    const codex = await startCodex();
    const { requests } = codex.model;
    await codex.install();
    if (hooks) await codex.trustHooks();
    await codex.say("Open a canvas", ["open"]);
    const call = ["sync_turn", { notes: "# s Shipping\nrail decision: | We ship by rail" }];
    await codex.say("We ship by rail.", { call, hostCall: ["exec", { input: "1" }] }, "Done.");
    expect(requests).toHaveLength(4);
    expect(keyIn(requests)).toBeUndefined();
    expect((await exported(codex, canvasIds(codex)[0])).claims).toHaveLength(1);
  },
);
