// Notes in the reply, and the one call that is left where the tool stays.
import { describe, expect, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { startSession } from "../support/claude-session.ts";
import { homeFor } from "../support/client.ts";
import { readJson, sessionPath, temporaryFolder } from "../support/folders.ts";
import { startProject } from "../support/project.ts";
import { keyIn, noted } from "../support/reply-notes.ts";
import { startThread } from "../support/rollout.ts";
import { startServer } from "../support/server.ts";

const RAIL = ["# s Shipping", "rail decision: | We ship by rail"];

async function start({ hooks = true, originator = "codex-tui", open = {}, ...options } = {}) {
  const thread = await startThread({ originator, ...options });
  let host;
  /** Resolves to what the model is told with the message. */
  const say = (prompt, trigger) => {
    host = thread.says(prompt, trigger);
    return hooks ? thread.server.hook({ prompt, ...host }) : thread.server.projection({}, host);
  };
  const answer = async (reply) => {
    thread.replies(reply);
    if (hooks) expect(await thread.server.tool("hook", { reply, ...host })).toBe("");
  };
  if (hooks) await say("Open a canvas");
  else host = thread.says("Open a canvas");
  const opened = await thread.server.tool("open", open, host);
  const canvas = await thread.server.open({}, host);
  await answer("It is open.");
  const claimIds = async () => (await canvas.json()).claims.map(({ id }) => id);
  return { thread, opened, canvas, say, answer, claimIds, host: () => host };
}

describe.each([true, false])("in Codex's terminal (hooks: %s)", (hooks) => {
  test("notes land when the turn ends, may quote their reply, and are cut from it", async () => {
    const { canvas, say, answer, claimIds } = await start({ hooks });
    const key = keyIn(await say("How do we ship?"));
    expect((await canvas.json()).turns).toMatchObject([{ userText: "How do we ship?" }]);
    const list = "Two ways:\n\n1. By rail\n2. By sea";
    const notes = ["# s Shipping", "q question: | How do we ship?", "q options | By rail … By sea"];
    await answer(noted(list, key, ...notes, "x decision: | never said"));
    await expect.poll(claimIds).toEqual(expect.arrayContaining(["q", "q.1", "q.2"]));
    expect((await canvas.json()).turns[0].reply).toBe(list);

    const told = await say("The first.");
    expect(told).toMatch(/Of your last notes[^]*warnings:[^]*x decision[^]*q\.1 By rail/);
    expect(keyIn(told)).not.toBe(key);
    expect(told).not.toContain("not for the user");
  });

  test("only the live key counts, once, also before a tool call", async () => {
    const { thread, canvas, say, answer, claimIds } = await start({ hooks });
    const first = keyIn(await say("We ship by rail."));
    thread.remarks(noted("Looking.", first, ...RAIL));
    await answer("Done.");
    await expect.poll(claimIds).toEqual(["rail"]);

    const key = keyIn(await say("We buy pallets."));
    const line = (each) => `[${each}]: <pallets decision: | We buy pallets>`;
    const shown = `Like so:\n\n\`\`\`\n${line(key)}\n\`\`\`\n\n> ${line(key)}`;
    await answer(`${shown}\n\n${line(first)}\n\n${line("vc000000")}`);
    expect(await say("Go on.")).toMatch(/had none under its key[^]*Unsynced turns.*\n.*t2/);
    expect(await claimIds()).toEqual(["rail"]);
    expect((await canvas.json()).turns.slice(0, 2).map(({ reply }) => reply)).toEqual([
      "Looking.\n\nDone.",
      shown,
    ]);
  });

  test("two turns in a row with no notes send the task back to the tool, for good", async () => {
    const { thread, say, answer, host, claimIds } = await start({ hooks, alone: true });
    for (const [prompt, isNoted] of [["Hi"], ["Hello", true], ["We ship by rail."], ["Thanks"]]) {
      const key = keyIn(await say(prompt));
      expect(key).toBeDefined();
      await answer(isNoted ? noted("Hi.", key, "@ ignored") : "Fine.");
    }
    const told = await say("Go on.");
    expect(keyIn(told)).toBeUndefined();
    expect(told).toMatch(/Sync with the tool[^]*Unsynced turns[^]*t3/);
    await thread.server.sync({ notes: ["@ ignored", "@t3 picked", ...RAIL] }, host());
    expect(await claimIds()).toEqual(["rail"]);
    await answer("Going on.");
    await thread.restart();
    expect(keyIn(await say("And on."))).toBeUndefined();
  });

  test("notes in the answer that stops recording are not taken", async () => {
    const { thread, say, answer, host, claimIds } = await start({ hooks });
    const key = keyIn(await say("We ship by rail. Stop recording."));
    await thread.server.tool("open", { recording: false }, host());
    await answer(noted("Stopped.", key, ...RAIL));
    expect(keyIn(await say("Private."))).toBeUndefined();
    expect(await claimIds()).toEqual([]);
  });
});

test("an interrupted turn is offered again, and is no miss", async () => {
  const { thread, say, host } = await start();
  for (const prompt of ["One", "Two"]) {
    await say(prompt);
    await thread.server.tool("hook", host());
  }
  expect(await say("Three")).toMatch(/vc\d{6}[^]*Unsynced turns[^]*t2[^]*t1/);
});

test("a message sent during the answer has a key of its own", async () => {
  const { thread, say, answer, host, claimIds } = await start();
  const first = keyIn(await say("We ship by rail."));
  thread.steers("And buy pallets.");
  const second = keyIn(await thread.server.hook({ prompt: "And buy pallets.", ...host() }));
  expect(second).not.toBe(first);
  await answer(noted("Both.", second, ...RAIL, "pallets decision: | buy pallets"));
  expect(await claimIds()).toEqual(["rail", "pallets"]);
});

test.each([
  ["Codex Desktop", {}, undefined, false],
  ["codex_exec", {}, undefined, false],
  ["codex-tui", {}, "exec", false],
  ["codex-tui", { notesIn: "tool" }, undefined, false],
  ["Codex Desktop", { notesIn: "reply" }, undefined, true],
])("%s, opened with %j and driven by %s, has a key: %s", async (originator, open, by, isKeyed) => {
  const { say } = await start({ originator, open });
  const told = await say("We ship by rail.", by);
  expect([keyIn(told) !== undefined, /t1: sync it/.test(told)]).toEqual([isKeyed, !isKeyed]);
});

test("a client whose replies are never seen is told to keep to the tool", async () => {
  const { warnings } = await (await startServer()).tool("open", { notesIn: "reply" });
  expect(warnings).toEqual([expect.stringContaining("Use the tool")]);
});

test("an import cuts the notes, and takes none of them", async () => {
  const thread = await startThread();
  thread.says("We ship by rail.");
  thread.replies(noted("Rail it is.", "vc482913", ...RAIL));
  const cwd = temporaryFolder();
  const { stdout } = await callCli(["import", thread.path, "--json"], { cwd });
  const { turns } = readJson(sessionPath(cwd, JSON.parse(stdout)[0].id));
  expect(turns).toMatchObject([{ reply: "Rail it is.", syncs: [] }]);
});

test("with no hooks, one sync is enough: its reply has what changed, once", async () => {
  const { thread, opened, canvas } = await start({ hooks: false, originator: "Codex Desktop" });
  expect(opened.next).toMatch(/call vibe_canvas_sync_turn once[^]*id \| quote = /);
  const sync = async (text, notes) => {
    const reply = await thread.server.sync({ notes }, thread.says(text));
    thread.replies("Fine.");
    return reply;
  };
  expect(await sync("We ship by rail.", RAIL)).not.toHaveProperty("changes");
  await canvas.mend({ op: "set_status", claimId: "rail", status: "retracted" });
  expect((await sync("Thanks", "@ ignored")).changes).toMatch(/rail.*retracted/);
  expect(await sync("Bye", "@ ignored")).not.toHaveProperty("changes");

  thread.compacts();
  expect((await sync("Again", "@ ignored")).changes).toMatch(/id \| quote = [^]*rail/);
  expect(await sync("Bye", "@ ignored")).not.toHaveProperty("changes");
});

test("a compaction in the middle of a turn brings the notation and the key back", async () => {
  const { thread, say } = await start();
  const key = keyIn(await say("We ship by rail."));
  expect(await thread.server.hook({ source: "compact" })).toMatch(
    new RegExp(`id \\| quote = [^]*\\[${key}\\]: <`),
  );
});

test("a new task's first context fits what a host takes from a hook", async () => {
  const project = await startProject();
  const words = "a rather long and winding statement about the warehouse and its many doors";
  const turns = Array.from({ length: 30 }, (_, n) => [
    `We choose ${n}, ${words}. Zorblat${n} is out.`,
    `# w Warehouse\nd${n} decision: Choice ${n}, ${words} | We choose ${n}, ${words}\nz${n} option: Zorblat${n}, ${words} | Zorblat${n}\nz${n} rejected | Zorblat${n} is out`,
  ]);
  await project.canvas("Big", turns);
  const { workspace } = project;
  await callCli(["project", "on"], { cwd: workspace, env: { HOME: homeFor(workspace) } });
  const thread = await startThread({ workspace, originator: "codex-tui" });
  const prompt = "Shall we use Zorblat1, Zorblat2 or Zorblat3?";
  const told = await thread.server.hook({ prompt, ...thread.says(prompt) });
  expect(told).toMatch(/Not shown[^]*vc\d{6}[^]*Ruled out before/);
  expect(Buffer.byteLength(told)).toBeLessThan(10_000);
});

test("an `@ ignored` for one message takes nothing of its turn off the map", async () => {
  const { thread, say, answer, host, claimIds } = await start();
  const first = keyIn(await say("We ship by rail."));
  thread.steers("Thanks");
  const second = keyIn(await thread.server.hook({ prompt: "Thanks", ...host() }));
  await answer(noted(noted("Rail.", first, ...RAIL), second, "@ ignored"));
  const key = keyIn(await say("We buy pallets."));
  await thread.server.sync({ notes: "# s\npallets decision: | We buy pallets" }, host());
  await answer(noted("Pallets.", key, "@ ignored"));
  expect(await claimIds()).toEqual(["rail", "pallets"]);
});

test("with no hooks, a key that was not used is no good in a later turn", async () => {
  const { thread, say, answer } = await start({ hooks: false });
  const key = keyIn(await say("We ship by rail."));
  await answer("Fine.");
  thread.says("Thanks");
  await answer(noted("Welcome.", key, "@ ignored"));
  expect(await say("Go on.")).toMatch(/Unsynced turns[^]*t1/);
});

test("a turn that opens another canvas is told that its key is void, and a half line is named", async () => {
  const { thread, say, answer, host } = await start();
  await answer(`Hm.\n\n[${keyIn(await say("We ship by rail."))}]: <rail deci`);
  expect(await say("A new canvas, please.")).toMatch(/was cut off[^]*Unsynced turns[^]*t1/);
  const { next } = await thread.server.tool("open", { another: true }, host());
  expect(next).toMatch(/sync it now.\nIts key was for the other canvas/);
});

describe("with no hooks, when the next message was queued and its turn starts with another tool", () => {
  async function queued(prompt) {
    const { thread, say, claimIds } = await start({ hooks: false });
    thread.replies(noted("Rail it is.", keyIn(await say("We ship by rail.")), ...RAIL));
    const host = thread.says(prompt);
    return { claimIds, call: (name, args) => thread.server.tool(name, args, host) };
  }

  test.each([{ recording: false }, { another: true }])(
    "open %j keeps the last turn's notes",
    async (args) => {
      const { call, claimIds } = await queued("That is all for this canvas.");
      expect((await call("open", args)).next).not.toContain("Its key was");
      expect(await claimIds()).toEqual(["rail"]);
    },
  );

  test("a recap has them", async () => {
    const { call } = await queued("Where do we stand?");
    expect(await call("get", {})).toContain("rail decision");
  });
});

describe("in Claude Code, a message that is held over to a turn of its own keeps its notes", () => {
  const PALLETS = ["# s", "pallets decision: | We buy pallets"];
  const LINES = [0, 1, 2, 3, 4];
  const lags = LINES.flatMap((second) =>
    LINES.slice(0, Math.min(second, 2) + 1).map((first) => [first, second]),
  );

  test.each(lags)("with %i lines written at one Stop and %i at the next", async (...written) => {
    const { server, canvas, write, hook, says } = await startSession();
    await server.tool("open", { notesIn: "reply" });
    await says("Hello", "p1");
    const first = keyIn(await hook({ prompt: "We ship by rail", turnId: "p2" }));
    const second = keyIn(await hook({ prompt: "We buy pallets", turnId: "p2" }));
    const replies = [noted("Rail.", first, ...RAIL), noted("Pallets.", second, ...PALLETS)];
    const lines = [
      ["We ship by rail", "p2"],
      ["We buy pallets", "p3"],
    ].flatMap(([prompt, promptId], index) => [
      () => write("user", prompt, { promptId }),
      () => {
        write("assistant", replies[index]);
        write("system", undefined, { subtype: "turn_duration" });
      },
    ]);
    for (const [index, turnId] of ["p2", "p3"].entries()) {
      for (const line of lines.slice(written[index - 1] ?? 0, written[index])) line();
      await hook({ reply: replies[index], turnId });
    }
    for (const line of lines.slice(written[1])) line();

    await expect.poll(canvas.json).toMatchObject({
      turns: [
        { userText: "Hello" },
        { userText: "We ship by rail", reply: "Rail." },
        { userText: "We buy pallets", reply: "Pallets." },
      ],
      claims: [
        { id: "rail", evidence: [{ turnId: "t2" }] },
        { id: "pallets", evidence: [{ turnId: "t3" }] },
      ],
    });
  });
});

describe("in Claude Code, a held-over message's key", () => {
  async function heldOver() {
    const session = await startSession();
    const { server, hook, says, write, ends } = session;
    await server.tool("open", { notesIn: "reply" });
    await says("Hello", "p1");
    const first = keyIn(await hook({ prompt: "We ship by rail", turnId: "p2" }));
    write("user", "We ship by rail", { promptId: "p2" });
    const told = await hook({ prompt: "We buy pallets", turnId: "p2" });
    expect(JSON.stringify(told)).toContain("message 2 of that turn alone");
    await ends(noted("Rail.", first, ...RAIL), "p2");
    const reply = noted("Pallets.", keyIn(told), "# s", "pallets decision: | We buy pallets");
    const quoted = async () => {
      const { claims, turns } = await session.canvas.json();
      const replyIn = (turnId) => turns.find(({ id }) => id === turnId)?.reply;
      return claims.map(({ id, evidence }) => [id, replyIn(evidence[0]?.turnId)]);
    };
    return { ...session, reply, quoted };
  }
  const QUOTED = [
    ["rail", "Rail."],
    ["pallets", "Pallets."],
  ];

  test("outlasts a message that is typed during its turn", async () => {
    const { hook, write, ends, reply, quoted } = await heldOver();
    write("user", "We buy pallets", { promptId: "p3" });
    await hook({ prompt: "And hurry", turnId: "p3" });
    await ends(reply, "p3");
    await expect.poll(quoted).toEqual(QUOTED);
  });

  test("outlasts a message that comes before the transcript has its turn", async () => {
    const { hook, write, ends, reply, quoted } = await heldOver();
    await hook({ reply, turnId: "p3" });
    await hook({ prompt: "Go on", turnId: "p4" });
    write("user", "We buy pallets", { promptId: "p3" });
    write("assistant", reply);
    write("user", "Go on", { promptId: "p4" });
    await ends("Going on.", "p4");
    await expect.poll(quoted).toEqual(QUOTED);
  });

  test("is no good once its turn is over, even if the same words are said again", async () => {
    const { hook, write, ends, reply, quoted } = await heldOver();
    write("user", "We buy pallets", { promptId: "p3" });
    await ends("Pallets.", "p3");
    write("user", "We buy pallets", { promptId: "p4" });
    await hook({ prompt: "We buy pallets", turnId: "p4" });
    await ends(reply, "p4");
    expect(await quoted()).toEqual(QUOTED.slice(0, 1));
  });
});

test("the report on the last notes does not bring back what has been erased since", async () => {
  const { thread, say, answer, host } = await start();
  const key = keyIn(await say("We ship by rail with Zorblat."));
  await answer(noted("Fine.", key, ...RAIL, "x decision: Zorblat drives | Zorblat never said"));
  await thread.server.tool("erase", { text: "Zorblat" }, host());
  expect(await say("Go on.")).not.toContain("Zorblat");
});

test("a compaction while recording is stopped has notes explained again, and the stop is no miss", async () => {
  const { thread, say, answer, host } = await start();
  await answer(noted("Rail.", keyIn(await say("We ship by rail.")), ...RAIL));
  await say("Stop recording.");
  await thread.server.tool("open", { recording: false }, host());
  await answer("Stopped.");
  expect(await thread.server.hook({ source: "compact" })).toBe("");
  await say("Resume recording.");
  await thread.server.tool("open", { recording: true }, host());
  await answer("Resumed.");
  const told = await say("We buy pallets.");
  expect(told).toMatch(/not for the user[^]*rail decision/);
  expect(told).not.toContain("had none under its key");
});
