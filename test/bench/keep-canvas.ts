// Lets a model keep a canvas from the skill and the tools alone, and counts what it writes.
//   keep-canvas.ts FOLDER CONVERSATION [CHARACTERS]   joins short messages up to CHARACTERS, and serves:
//   curl -s --unix-socket FOLDER/chat --data-binary @- http://chat/COMMAND
// COMMAND is `start`, a tool's name with its arguments, `answer` with its text, or `report`, which ends it.
// A sync brings the reply and the next message. With `"live": true` in the file, the model's own answer does.
// With `"project": true` it is a new task of a project that is on, and gets no skill. `"notesIn"` goes to `open`.
import { fromMarkdown } from "mdast-util-from-markdown";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { splitNotes } from "../../server/hosts/common/reply-notes.ts";
import { BUNDLE, connect, homeFor, ROOT } from "../support/client.ts";
import { keyIn } from "../support/reply-notes.ts";
import { tokensIn } from "../support/tokens.ts";

const [folder, file, characters = 0] = process.argv.slice(2);
const workspace = resolve(folder, "workspace");
const { title, turns, live, project, notesIn } = JSON.parse(readFileSync(file, "utf8"));
const messages = [];
for (const { userText, reply } of turns) {
  if (messages.at(-1)?.prompt.length < characters) messages.at(-1).prompt += `\n${userText}`;
  else messages.push({ prompt: userText, reply });
}
mkdirSync(workspace, { recursive: true });
const server = await connect({ workspace, threadId: crypto.randomUUID() });
const [calls, played] = [[], []];
const host = () => ({ turnId: `h${played.length}` });
const shown = (label, value) =>
  `[${label}]\n${typeof value === "string" ? value : JSON.stringify(value)}\n\n`;

async function start() {
  const { tools } = await server.client.listTools();
  const always = [
    shown("instructions", server.client.getInstructions()),
    ...tools.map(({ name, description, inputSchema }) =>
      shown(`tool ${name}`, `${description}\n${JSON.stringify(inputSchema.properties)}`),
    ),
  ].join("");
  if (project) {
    const env = { HOME: homeFor(workspace) };
    execFileSync(process.execPath, [BUNDLE, "project", "on"], { cwd: workspace, env });
    return always + (await next());
  }
  await server.hook({ prompt: "Open a thinking canvas", ...host() });
  const opened = await server.tool("open", { title, notesIn }, host());
  const skill = shown("skill", readFileSync(join(ROOT, "skill/SKILL.md"), "utf8"));
  return skill + always + shown("reply to vibe_canvas_open", opened.next) + (await next());
}

async function next() {
  const { prompt } = messages[played.length] ?? {};
  if (prompt === undefined) return shown("end", "The conversation is over.");
  const turn = {};
  played.push(turn);
  turn.context = await server.hook({ prompt, ...host() });
  return shown("user", prompt) + shown("context", turn.context);
}

async function answer(reply) {
  played.at(-1).reply = reply;
  if (reply) await server.hook({ reply, ...host() });
  return next();
}

async function call(name, args) {
  const reply = await server.tool(name.replace("vibe_canvas_", ""), args, host());
  calls.push({ args, reply });
  if (live || !name.includes("sync")) return shown("tool reply", reply);
  const scripted = messages[played.length - 1].reply;
  const said = scripted ? shown("your reply", scripted) : "";
  return shown("tool reply", reply) + said + (await answer(scripted));
}

/** A note shows if Markdown does not take it for a link definition. */
function visibleNotesIn(reply) {
  return fromMarkdown(reply)
    .children.filter(({ type }) => type !== "definition")
    .flatMap(
      ({ position: { start, end } }) =>
        reply.slice(start.offset, end.offset).match(/\[vc\d+\].*/g) ?? [],
    );
}

function report() {
  const keyed = played.filter(({ context }) => /do not sync it/.test(context));
  const notesOf = ({ reply = "", context }) =>
    splitNotes(reply).notes.filter(({ key, note }) => key === keyIn(context) && note);
  const written = [
    ...calls.map(({ args }) => args),
    ...keyed.flatMap(notesOf).map(({ key, note }) => `[${key}]: <${note}>`),
  ];
  return shown("report", {
    turns: played.length,
    tokensPerTurn: written.reduce((sum, each) => sum + tokensIn(each), 0) / played.length,
    lines: written.flatMap((each) =>
      String(each.notes ?? each)
        .split("\n")
        .filter(Boolean),
    ).length,
    keyedTurns: keyed.length,
    keyedTurnsWithNotes: keyed.filter((turn) => notesOf(turn).length > 0).length,
    linesThatShow: played.flatMap(({ reply = "" }) => visibleNotesIn(reply)),
    warnings: [
      ...calls.flatMap(({ reply }) => reply.warnings ?? []),
      ...played.flatMap(({ context }) => /^warnings:\n.*/m.exec(context) ?? []),
    ],
  });
}

const chat = createServer(async (request, response) => {
  const [command, body] = [request.url.slice(1), await text(request)];
  const run = async () =>
    ({ start, answer, report })[command]?.(body) ?? call(command, JSON.parse(body));
  response.end(await run().catch(({ message }) => shown("error", message)));
  if (command === "report") await Promise.all([server.close(), chat.close()]);
}).listen(join(folder, "chat"));
