// The command, for a test of what it does, and not of how its process starts, ends or races another.
import { fork, type ChildProcess } from "node:child_process";
import { join } from "node:path";
import { BUNDLE } from "./client.ts";
import { runCli } from "./server.ts";

interface Result {
  code: number;
  stdout: string;
  stderr: string;
}

/** They end with their worker. */
const idle: ChildProcess[] = [];

/** As `runCli`, but in a process that has run others: starting one is most of a command's cost. */
export function callCli(
  args: string[],
  { cwd = process.cwd(), env = process.env } = {},
): Promise<Result> {
  // Node reads its options only as it starts.
  if (env.NODE_OPTIONS !== process.env.NODE_OPTIONS) return runCli(args, { cwd, env });
  const runner =
    idle.pop() ?? fork(join(import.meta.dirname, "warm-cli.js"), [BUNDLE], { execArgv: [] });
  return new Promise((resolve, reject) => {
    const died = (): void => reject(new Error(`The process died in \`${args.join(" ")}\`.`));
    runner.once("exit", died).once("message", (result: Result) => {
      idle.push(runner.off("exit", died));
      resolve(result);
    });
    runner.send({ args, cwd, env: { ...env } });
  });
}
