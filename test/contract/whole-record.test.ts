// The canvas against its transcript: what hooks miss, and what an import must leave alone.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { pickState } from "../../protocol/facts/picks.ts";
import { callCli } from "../support/call-cli.ts";
import { startSession } from "../support/claude-session.ts";
import { homeFor } from "../support/client.ts";
import { chatGptConversation } from "../support/exports.ts";
import { dataFolder, readJson, sessionPath, temporaryFolder } from "../support/folders.ts";
import { startThread } from "../support/rollout.ts";
import { runCli, startCanvas, startServer } from "../support/server.ts";
import { jsonl } from "../support/transcripts.ts";

const textsOf = ({ turns }) => turns.map(({ userText }) => userText);

async function imported(cwd, path, home = homeFor(cwd)) {
  const env = { ...process.env, HOME: home };
  const [{ id }] = JSON.parse((await callCli(["import", path, "--json"], { cwd, env })).stdout);
  return readJson(sessionPath(cwd, id));
}

test("prose before a tool call is kept, though the last message is not yet written", async () => {
  const { write, hook, says, canvas } = await startSession();
  await says("Which cache?", "p1");
  write("assistant", "I recommend Redis.");
  await hook({ reply: "Anything else?", turnId: "p1" });
  write("assistant", "Anything else?");
  await says("No", "p2");
  expect((await canvas.json()).turns[0].reply).toBe("I recommend Redis.\n\nAnything else?");
});

test("an answer is a turn, and one sync may quote it, its question and the prompt", async () => {
  const { server, write, hook, says, canvas } = await startSession();
  const questions = [{ question: "Which one?", options: [{ label: "DuckDB" }] }];
  await says("Set up storage", "p1");
  write("assistant", [{ type: "tool_use", name: "AskUserQuestion", input: { questions } }]);
  await hook({ turnId: "p1", answered: "c" });
  const toolUseResult = { questions, answers: { "Which one?": "DuckDB" } };
  // The host writes it late.
  setTimeout(write, 100, "user", [{ type: "tool_result", tool_use_id: "c" }], { toolUseResult });
  const notes = `# db Storage
    task action: | Set up storage
    q question proposed: | Which one?
    duck decision answers q: | DuckDB`;
  expect(await server.sync({ notes })).toMatchObject({ turnId: "t2", warnings: [] });
  await hook({ reply: "Done.", turnId: "p1" });
  expect(await canvas.json()).toMatchObject({
    turns: [
      { userText: "Set up storage", reply: "Which one?\n\n- DuckDB", picked: true },
      { userText: "DuckDB", via: "answer", clicked: true, reply: "Done.", picked: true },
    ],
    claims: [
      { evidence: [{ turnId: "t1" }] },
      { status: "answered" },
      { evidence: [{ turnId: "t2" }] },
    ],
  });
});

test("a message that the host held over leaves the turn that it was typed in", async () => {
  const { server, write, hook, says, canvas } = await startSession();
  await says("Set up", "p1");
  await hook({ prompt: "And test it", turnId: "p1" });
  write("assistant", "Done.");
  await hook({ reply: "Done.", turnId: "p1" });
  await hook({ turnId: "p2", call: "c" });
  setTimeout(write, 100, "user", "And test it", { promptId: "p2" });
  expect((await server.sync({ notes: "# t T\na action: | test it" })).warnings).toEqual([]);
  expect(textsOf(await canvas.json())).toEqual(["Set up", "And test it"]);
});

test("in plan mode the model is kept from syncing, and is offered the turns afterwards", async () => {
  const { write, hook } = await startSession();
  const told = async (args) => (await hook(args)).content[0].text;
  for (const turnId of ["p1", "p2", "p3", "p4", "p5"]) {
    expect(await told({ prompt: turnId, turnId, mode: "plan" })).toContain("Do not sync");
    write("user", turnId, { promptId: turnId });
  }
  const call = { turnId: "p5", call: "c", mode: "plan" };
  expect(await told({ ...call, tool: "mcp__x__vibe_canvas_sync_turn" })).toContain("deny");
  expect(await told({ prompt: "Go", turnId: "p6" })).toMatch(/sync it.*Unsynced.*t5.*t1/);
});

test("a scheduled prompt is not kept as the user's, and its reply joins the one before", async () => {
  const { write, hook, says, canvas } = await startSession();
  await says("Watch the build", "p1");
  write("assistant", "I will.");
  await says("Check the build", "p2", { isMeta: true, promptSource: "system" });
  write("assistant", "It is green.");
  await hook({ reply: "It is green.", turnId: "p2" });
  const session = await canvas.json();
  expect(session.turns[0].reply).toBe("I will.\n\nIt is green.");
  expect(JSON.stringify(session)).not.toContain("Check the build");
});

test("a blocked message that is sent again is kept, even before the transcript has it", async () => {
  const { write, hook, canvas } = await startSession();
  await hook({ prompt: "Quillon", turnId: "p1" });
  const content = "UserPromptSubmit operation blocked by hook:\nno\n\nOriginal prompt: Quillon";
  write("system", undefined, { content });
  await sleep(500);
  await hook({ prompt: "Quillon", turnId: "p2" });
  await hook({ reply: "Noted.", turnId: "p2" });
  expect((await canvas.json()).turns).toMatchObject([{ userText: "Quillon", reply: "Noted." }]);
});

test("a rewind is seen after the transcript has moved", async () => {
  const { place, hook, says, opened, canvas } = await startSession();
  await says("Take Postgres", "p1");
  renameSync(place.transcript, (place.transcript += ".moved"));
  await says("Take SQLite", "p2", { parentUuid: opened });
  await hook({ reply: "Fine.", turnId: "p2" });
  expect((await canvas.json()).turns.map(({ withdrawn }) => withdrawn)).toEqual([true, false]);
});

test("a message sent while no server ran comes from the transcript, in its place", async () => {
  const thread = await startThread({ alone: true });
  const { id } = await thread.server.open({}, thread.says("Open"));
  await thread.server.hook({ prompt: "First", ...thread.says("First") });
  thread.says("The budget is 90k");
  thread.replies("Noted");
  await thread.restart();
  await thread.server.hook({ prompt: "Next", ...thread.says("Next") });
  const session = readJson(sessionPath(thread.workspace, id));
  expect(textsOf(session)).toEqual(["First", "The budget is 90k", "Next"]);
});

test("a message that repeats the end of the one before is kept", async () => {
  const { server, canvas } = await startCanvas();
  for (const prompt of ["Wait\n\nShip it", "Ship it"]) await server.hook({ prompt, turnId: "h1" });
  expect(textsOf(await canvas.json())).toEqual(["Wait\n\nShip it\n\nShip it"]);
});

test("search gives the model no control character", async () => {
  const { server } = await startCanvas({ turns: [{ userText: "Hidden \u001b[8m" }] });
  expect(await server.tool("search", { query: "hidden" })).toContain("Hidden \ufffd[8m");
});

test("an import leaves out what was off the record: elsewhere, in a fork, and with no tie", async () => {
  const thread = await startThread();
  const { server, workspace, path } = thread;
  await server.open({}, thread.says("Open"));
  await server.open({ recording: false }, thread.says("Stop recording"));
  thread.says("Quillon is ill");
  thread.replies("Poor Quillon");
  await server.open({ recording: true }, thread.says("Resume recording"));
  await server.sync({}, thread.says("Back"));
  const fork = join(temporaryFolder(), "fork.jsonl");
  writeFileSync(fork, readFileSync(path, "utf8").replace(thread.threadId, crypto.randomUUID()));

  const sessions = [
    await imported(temporaryFolder(), path, homeFor(workspace)),
    await imported(workspace, fork),
  ];
  rmSync(join(dataFolder(workspace), "state"), { recursive: true });
  sessions.push(await imported(workspace, path));
  for (const session of sessions) expect(textsOf(session)).toEqual(["Open", "Back"]);
  expect(JSON.stringify(sessions)).not.toContain("Quillon");
});

function saveChat(cwd, said, ids = {}) {
  const json = JSON.stringify([chatGptConversation("T", said)]);
  writeFileSync(
    join(cwd, "chat.json"),
    json.replace(/"(n\d+)"/g, (_, id) => `"${ids[id] ?? id}"`),
  );
  return "chat.json";
}
const standing = ({ turns }) => textsOf({ turns: turns.filter((t) => !pickState(t).withdrawn) });

test("going back to a branch restores its turns", async () => {
  const cwd = temporaryFolder();
  const first = ["Which?", "Either.", "Take Postgres", "Fine."];
  await imported(cwd, saveChat(cwd, first));
  await imported(cwd, saveChat(cwd, first.with(2, "Take SQLite"), { n3: "e3", n4: "e4" }));
  const session = await imported(cwd, saveChat(cwd, [...first, "And back it up"]));
  expect(standing(session)).toEqual(["Which?", "Take Postgres", "And back it up"]);
});

test("an older export of another branch undoes nothing", async () => {
  const cwd = temporaryFolder();
  const later = { content: { parts: ["Take SQLite"] }, create_time: 1_700_009_000 };
  await imported(cwd, saveChat(cwd, ["Which?", "New.", later], { n2: "e2", n3: "e3" }));
  const older = chatGptConversation("T", ["Which?", "Old.", "Take Postgres"], {
    update_time: 1_700_000_005,
  });
  writeFileSync(join(cwd, "chat.json"), JSON.stringify([older]));
  const session = await imported(cwd, "chat.json");
  expect([standing(session), session.turns[0].reply]).toEqual([["Which?", "Take SQLite"], "New."]);
});

test("an older export does not bring back a reply that was regenerated", async () => {
  const cwd = temporaryFolder();
  const replyAfter = async (reply, update_time) => {
    const chat = chatGptConversation("T", ["How?", reply], { update_time });
    writeFileSync(join(cwd, "chat.json"), JSON.stringify([chat]));
    return (await imported(cwd, "chat.json")).turns[0].reply;
  };
  await replyAfter("By train.", 1_700_000_010);
  expect(await replyAfter("By bus.", 1_700_000_020)).toBe("By bus.");
  expect(await replyAfter("By train.", 1_700_000_010)).toBe("By bus.");
});

test("an import withdraws no turn of another conversation", async () => {
  const thread = await startThread();
  const cwd = thread.workspace;
  const { id } = await imported(cwd, saveChat(cwd, ["Which?", "Either."]));
  thread.says("Backups go to S3");
  await thread.server.open({ sessionId: id, earlier: true }, thread.says("Open it"));
  const session = await imported(cwd, saveChat(cwd, ["Which?", "Either.", "Take Postgres"]));
  expect(standing(session)).toContain("Backups go to S3");
});

test("a rollout that lacks its base, or has an unreadable rollback, is reported", async () => {
  const cwd = temporaryFolder();
  const lines = [
    { type: "session_meta", payload: { id: "T", history_base: { thread_id: "gone" } } },
    { type: "response_item", payload: { type: "message", role: "user", content: "Go on" } },
    { type: "event_msg", payload: { type: "thread_rolled_back", num_turns: "some" } },
  ];
  writeFileSync(join(cwd, "a.jsonl"), jsonl(lines));
  const env = { ...process.env, CODEX_HOME: cwd };
  const { stderr } = await callCli(["import", "a.jsonl"], { cwd, env });
  expect(stderr).toMatch(/rollout gone, .* turns are missing[^]*rollback/);
});

test("an old chat keeps its date when it is mapped, and a paste does not cut the words after it", async () => {
  const server = await startServer();
  const sentence = `So, ${"after all that we have seen here, ".repeat(6)}we go with Postgres.`;
  const paste = `${"ERROR the pool is exhausted ".repeat(5)}\n`.repeat(60);
  const cwd = server.workspace;
  const { id } = await imported(cwd, saveChat(cwd, [paste + sentence]));
  await server.open({ sessionId: id });
  const awaiting = await server.tool("get", { awaiting: true });
  expect(awaiting).toContain(sentence);
  expect(awaiting.length).toBeLessThan(paste.length);
  await server.sync({ turnId: "t1", aiPick: "picked" });
  expect(await server.tool("search", {})).toMatch(/"T" 2023-11-1[45]/);
});

test("a regenerated reply replaces the old one, whose quotes return with it", async () => {
  const server = await startServer();
  const cwd = server.workspace;
  const first = ["Which database?", "Postgres or SQLite."];
  const { id } = await imported(cwd, saveChat(cwd, first));
  const canvas = await server.open({ sessionId: id });
  await server.sync({
    notes: "@t1 picked\n# db Db\npg option proposed: | Postgres\nlite option proposed: | SQLite",
  });
  const proposed = async () =>
    (await canvas.json()).claims.map(({ proposals }) => proposals[0].quote);

  const second = ["Which database?", "MySQL, or else SQLite.", "The second"];
  const { turns } = await imported(cwd, saveChat(cwd, second, { n2: "e2", n3: "e3" }));
  expect([turns[0].reply, await proposed()]).toEqual([second[1], ["SQLite"]]);
  await imported(cwd, saveChat(cwd, [...first, "The first"]));
  expect(await proposed()).toEqual(["Postgres", "SQLite"]);
});

test("a recorded task is imported into its own canvas", async () => {
  const thread = await startThread({ alone: true });
  thread.says("Early");
  const { id } = await thread.server.open({}, thread.says("Open"));
  await thread.server.sync({}, thread.says("Live"));
  await thread.server.close();
  thread.replies("Noted");
  thread.says("Late");
  const session = await imported(thread.workspace, thread.path);
  expect([session.id, textsOf(session)]).toEqual([id, ["Early", "Open", "Live", "Late"]]);
});

test("two imports at once make one canvas of each conversation", async () => {
  const cwd = temporaryFolder();
  const chats = Array.from({ length: 60 }, (_, n) => chatGptConversation(`T${n}`, ["Hi", "Hello"]));
  writeFileSync(join(cwd, "all.json"), JSON.stringify(chats));
  const run = async () =>
    JSON.parse((await runCli(["import", "all.json", "--all", "--json"], { cwd })).stdout);
  const [one, other] = await Promise.all([run(), run()]);
  expect([one.length, one]).toEqual([60, other]);
});

test("a fork that resumed recording is imported with what followed", async () => {
  const thread = await startThread();
  await thread.server.open({}, thread.says("Open"));
  await thread.server.open({ recording: false }, thread.says("Stop"));
  thread.says("Quillon is ill");
  const fork = await startThread({ workspace: thread.workspace });
  const [header, ...lines] = readFileSync(thread.path, "utf8").split("\n");
  const meta = JSON.parse(header);
  meta.payload = { ...meta.payload, id: fork.threadId, forked_from_id: thread.threadId };
  writeFileSync(fork.path, [JSON.stringify(meta), ...lines].join("\n"));
  const elsewhere = await imported(temporaryFolder(), fork.path, homeFor(fork.workspace));
  expect(textsOf(elsewhere)).toEqual(["Open"]);

  for (let skipped = 0; skipped < 3; skipped++) fork.says("");
  const metadata = { forked_from_thread_id: thread.threadId };
  await fork.server.open({ recording: true }, { ...fork.says("Resume"), metadata });
  await fork.server.sync({}, fork.says("On the record"));
  expect(textsOf(await imported(fork.workspace, fork.path))).toEqual(["Open", "On the record"]);
});

// The first file of each pair reads as an earlier release read the second.
const answer = { content: [{ type: "tool_result" }] };
const MOVED_BORDERS = {
  "an answer": [{ message: answer }, { message: answer, userFeedback: "DuckDB" }, "t1"],
  "a teammate": [
    { message: { content: "Drop Redis" } },
    { message: { content: "<teammate-message>Drop Redis</teammate-message>" } },
    "t2",
  ],
};

test.each(Object.keys(MOVED_BORDERS).flatMap((name) => [0, 1, 2].map((way) => [name, way])))(
  "a reply after %s is neither doubled nor brought back by another import (%i)",
  async (name, way) => {
    const [before, after, turnId] = MOVED_BORDERS[name];
    const cwd = temporaryFolder();
    const save = (middle) => {
      const said = ["Go", "Going.", middle, "Quillon earns a lot.", "Thanks"];
      const lines = said.map((content, at) => ({
        ...(typeof content === "string" ? { message: { content } } : content),
        type: at % 2 ? "assistant" : "user",
        uuid: `u${at}`,
        parentUuid: at ? `u${at - 1}` : null,
        sessionId: "S",
      }));
      writeFileSync(join(cwd, "S.jsonl"), jsonl(lines));
      return "S.jsonl";
    };
    const { id } = await imported(cwd, save(before));
    const erasing = [undefined, ["--text", "Quillon"], ["--turn", turnId]][way];
    if (erasing) await callCli(["erase", id, ...erasing, "--yes"], { cwd });
    const session = JSON.stringify(await imported(cwd, save(after)));
    expect(session.split("Quillon").length - 1).toBe(erasing ? 0 : 1);
  },
);
