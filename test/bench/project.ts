// A project of 200 canvases of 100 turns: what it adds to a prompt hook, and the `project` command.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { encodeSession } from "../../server/store/session-encoder.ts";
import { BUNDLE } from "../support/client.ts";
import { History } from "../support/history.ts";
import { syntheticTurns } from "../support/synthetic.ts";
import { withCanvas } from "./canvas.ts";
import { READ_ALL } from "./library.ts";
import { medians, timeOf } from "./timing.ts";

const SEEDS = 20;
const UNRELATED = "The date picker loses its value when the form is sent twice. Find out why.";

/** Every tenth turn takes a claim back. */
function sessionOf(seed) {
  const history = new History();
  for (const [index, turn] of syntheticTurns(90, seed).entries()) {
    history.sync(turn);
    const notes = `${history.graph.claims.at(-3)?.id} retracted | Forget that`;
    if (index % 9 === 8) history.sync({ userText: "Forget that.", notes });
  }
  return history.session;
}

/** Each on a day of its own, or they would count as forks of one. */
function plantOthers(sessions) {
  const made = Array.from({ length: SEEDS }, (_, seed) => sessionOf(seed + 2));
  for (let number = 0; number < 199; number++) {
    const [id, day] = [randomUUID(), new Date(Date.UTC(2025, 0, number + 1)).toISOString()];
    const text = encodeSession({ ...made[number % SEEDS], id }).toString();
    writeFileSync(join(sessions, `${id}.json`), text.replaceAll("2026-01-01", day.slice(0, 10)));
  }
}

export function measureProject() {
  return withCanvas(100, (alone) =>
    withCanvas(100, async (among) => {
      const sessions = dirname(among.path);
      plantOthers(sessions);
      const cwd = among.server.workspace;
      const node = (...args) =>
        timeOf(() => execFileSync(process.execPath, args, { cwd, maxBuffer: Infinity }));
      const cold = await node(BUNDLE, "project");
      const commands = await medians(5, {
        bare: () => node("-e", READ_ALL, sessions),
        project: () => node(BUNDLE, "project"),
      });

      await alone.open();
      const open = await timeOf(among.open);
      const hookIn =
        ({ server, nextTurn }, prompt) =>
        async () => {
          const [{ userText, ...sync }, turnId] = [nextTurn(), randomUUID()];
          const time = await timeOf(() => server.hook({ prompt: prompt ?? userText, turnId }));
          await server.sync(prompt ? { aiPick: "ignored" } : sync, { turnId });
          return time;
        };
      return {
        cold,
        open,
        ...commands,
        ...(await medians(31, {
          alone: hookIn(alone, UNRELATED),
          among: hookIn(among, UNRELATED),
          // The synthetic turns share so few words that each brings up something that was ruled out.
          aloneReminding: hookIn(alone),
          amongReminding: hookIn(among),
        })),
      };
    }),
  );
}
