// On Windows npm installs a host as a `.cmd` launcher, which Node's own `spawn` neither finds nor runs.
import crossSpawn from "cross-spawn";
import type { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { PATIENCE_MS } from "./findings.ts";

export const startHost = crossSpawn as typeof spawn;

/** Rejects with ENOENT if there is no such command. */
export async function outputOf(command: string, args: string[], cwd?: string): Promise<string> {
  const host = startHost(command, args, { cwd, stdio: ["ignore", "pipe", "pipe"] });
  const patience = AbortSignal.timeout(PATIENCE_MS);
  try {
    const [[code], output, complaint] = await Promise.all([
      once(host, "close", { signal: patience }),
      text(host.stdout),
      text(host.stderr),
    ]);
    if (code !== 0) throw new Error(`"${command} ${args.join(" ")}" failed\n${complaint}`);
    return output;
  } catch (error) {
    throw patience.aborted ? new Error(`no answer in ${PATIENCE_MS / 1000} seconds`) : error;
  } finally {
    // What a launcher started outlives it, and would hold the pipes open.
    host.kill();
    host.stdout.destroy();
    host.stderr.destroy();
  }
}
