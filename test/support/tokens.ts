// What the model reads and writes, in o200k tokens.
import { getEncoding } from "js-tiktoken";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./client.ts";

const encoding = getEncoding("o200k_base");
export const tokensIn = (reply) =>
  encoding.encode(typeof reply === "string" ? reply : JSON.stringify(reply), [], []).length;

/** A sync's arguments, for a turn whose words and reply are captured. */
export const writtenTokens = (turns) =>
  turns.reduce(
    (sum, turn) => sum + tokensIn({ ...turn, userText: undefined, reply: undefined }),
    0,
  ) / turns.length;

/** The model is not shown its hooks. */
export const skillTokens = () =>
  tokensIn(readFileSync(join(ROOT, "skill/SKILL.md"), "utf8").replace(/^hooks:\n(?: .*\n)+/m, ""));

/** With the hook's tool, which Codex hides but another host may not. */
export async function toolTokens({ client }) {
  return tokensIn((await client.listTools()).tools) + tokensIn(client.getInstructions());
}

/** Projections and sync replies, for a model that follows the skill. */
export async function conversationTokens(server, turns, { hooks }) {
  await server.tool("open");
  let total = 0;
  for (const [index, turn] of turns.entries()) {
    const host = { turnId: `host-${index}` };
    const read = hooks ? await server.hook({ prompt: turn.userText, ...host }) : "";
    const reply = await server.sync({ ...turn, userText: hooks ? undefined : turn.userText }, host);
    total += tokensIn(read) + tokensIn(reply);
  }
  return total;
}
