import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { BUNDLE } from "../support/client.ts";
import { floorOf, withCanvas } from "./canvas.ts";
import { medians, timeOf } from "./timing.ts";

const residentMiB = (pid) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

export function measureServer(size) {
  return withCanvas(size, async ({ server, session, path, open, nextTurn }) => {
    let canvas;
    const load = await timeOf(async () => {
      canvas = await open();
      await server.projection();
    });
    await canvas.get();
    const floor = floorOf(session, path);
    const sync = (host) => timeOf(() => server.sync(nextTurn(), host));
    const pick = (turnId, picked) => timeOf(async () => (await canvas.pick(turnId, picked)).json());

    const rounds = size > 1_000 ? 8 : 20;
    const plain = await medians(2 * rounds, { floor, sync: () => sync() });
    const mixed = await medians(rounds, {
      floorAfterPick: floor,
      pick: (round) => pick("t7", round % 2 === 1),
      syncAfterPick: () => sync(),
    });
    const hooked = await medians(rounds, {
      hook: (round) =>
        timeOf(() => server.hook({ prompt: nextTurn().userText, turnId: `h${round}` })),
      reply: (round) => sync({ turnId: `h${round}` }),
    });
    return { load, ...plain, ...mixed, hook: hooked.hook, memory: residentMiB(server.pid) };
  });
}

export async function measureStart() {
  const initialize = {
    jsonrpc: "2.0",
    id: 1,
    method: "initialize",
    params: {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    },
  };
  const start = async (args, read) => {
    let child;
    const time = await timeOf(() => {
      child = spawn(process.execPath, args, { env: {} });
      child.stdin.write(`${JSON.stringify(initialize)}\n`);
      return once(child.stdout, "data");
    });
    const result = read?.(child.pid) ?? time;
    child.stdin.end();
    await once(child, "close");
    return result;
  };
  const echo = ["-e", "process.stdin.pipe(process.stdout)"];
  return medians(11, {
    bare: () => start(echo),
    server: () => start([BUNDLE, "mcp"]),
    bareMemory: () => start(echo, residentMiB),
  });
}
