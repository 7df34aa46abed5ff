// How often a turn that answers a question is among the first results.
import { DECISION, RETRO } from "../support/conversations.ts";
import questions from "../fixtures/search-questions.json" with { type: "json" };
import { withServer } from "./canvas.ts";

export async function measureQuestions(first = 5) {
  const ranks = [];
  for (const [{ title, turns }, asked] of [
    [DECISION, questions["decision-en"]],
    [RETRO, questions["retro-zh"]],
  ]) {
    await withServer(async (server) => {
      await server.open({ title });
      for (const turn of turns) await server.sync(turn);
      for (const [query, answers] of asked) {
        const found = (await server.tool("search", { query })).match(/(?<=" turn t)\d+/g) ?? [];
        ranks.push(found.findIndex((number) => answers.includes(Number(number))));
      }
    });
  }
  return { asked: ranks.length, found: ranks.filter((rank) => rank >= 0 && rank < first).length };
}
