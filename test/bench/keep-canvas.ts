// Lets a model keep a canvas from the skill and the tools alone, one command a turn, and counts what it writes.
//   keep-canvas.ts FOLDER start CONVERSATION [CHARACTERS]   joins short messages up to CHARACTERS
//   keep-canvas.ts FOLDER TOOL < ARGUMENTS.json             a sync also brings the reply and the next message
//   keep-canvas.ts FOLDER report
// A conversation with `"live": true` is a new task of a project that is on. The model gets no skill and answers itself:
//   keep-canvas.ts FOLDER answer < ANSWER.md                brings the next message
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BUNDLE, connect, homeFor, ROOT } from "../support/client.ts";

const [folder, command, file, characters = 0] = process.argv.slice(2);
const [workspace, statePath] = [resolve(folder, "workspace"), join(folder, "state.json")];
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const show = (label, value) =>
  console.log(`[${label}]\n${typeof value === "string" ? value : JSON.stringify(value)}\n`);

function messagesOf({ turns }) {
  const messages = [];
  for (const { userText, reply } of turns) {
    if (messages.at(-1)?.prompt.length < characters) messages.at(-1).prompt += `\n${userText}`;
    else messages.push({ prompt: userText, reply });
  }
  return messages;
}

async function report({ calls, turn }) {
  const { tokensIn } = await import("../support/tokens.ts");
  const sum = (count) => calls.reduce((total, call) => total + count(call), 0);
  console.log({
    turns: turn,
    tokensPerTurn: sum(({ args }) => tokensIn(args)) / turn,
    lines: sum(
      ({ args }) =>
        String(args.notes ?? "")
          .split("\n")
          .filter(Boolean).length,
    ),
    warnings: calls.flatMap(({ reply }) => reply.warnings ?? []),
  });
}

async function begin(server, { title, live }) {
  if (!live) show("skill", readFileSync(join(ROOT, "skill/SKILL.md"), "utf8"));
  show("instructions", server.client.getInstructions());
  for (const { name, description, inputSchema } of (await server.client.listTools()).tools)
    show(`tool ${name}`, `${description}\n${JSON.stringify(inputSchema.properties)}`);
  const env = { HOME: homeFor(workspace) };
  if (live)
    return execFileSync(process.execPath, [BUNDLE, "project", "on"], { cwd: workspace, env });
  await server.hook({ prompt: "Open a thinking canvas", turnId: "h0" });
  show("reply to vibe_canvas_open", (await server.tool("open", { title }, { turnId: "h0" })).next);
}

async function play(state) {
  const server = await connect({ workspace, threadId: state.threadId });
  const host = { turnId: `h${state.turn}` };
  if (command === "start") await begin(server, state);
  else if (command === "answer") await server.hook({ reply: readFileSync(0, "utf8"), ...host });
  else {
    const args = readJson(0);
    const reply = await server.tool(command.replace("vibe_canvas_", ""), args, host);
    state.calls.push({ args, reply });
    show("tool reply", reply);
  }
  if ((state.live ? /start|answer/ : /start|sync/).test(command)) {
    const { reply } = state.messages[state.turn - 1] ?? {};
    if (reply) {
      await server.hook({ reply, ...host });
      show("your reply", reply);
    }
    const { prompt } = state.messages[state.turn] ?? {};
    if (prompt === undefined) show("end", "The conversation is over.");
    else {
      show("user", prompt);
      show("context", await server.hook({ prompt, turnId: `h${++state.turn}` }));
    }
  }
  await server.close();
  writeFileSync(statePath, JSON.stringify(state));
}

if (command === "report") await report(readJson(statePath));
else if (command !== "start") await play(readJson(statePath));
else {
  mkdirSync(workspace, { recursive: true });
  const conversation = readJson(file);
  const { title, live } = conversation;
  await play({
    title,
    live,
    threadId: crypto.randomUUID(),
    messages: messagesOf(conversation),
    turn: 0,
    calls: [],
  });
}
