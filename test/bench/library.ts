// `list` and `search` over 200 canvases of 100 turns, against bare Node reading the same files.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeSession } from "../../server/store/session-encoder.ts";
import { BUNDLE } from "../support/client.ts";
import { History } from "../support/history.ts";
import { syntheticTurns } from "../support/synthetic.ts";
import { medians, timeOf } from "./timing.ts";

export const READ_ALL = `for (const name of fs.readdirSync(process.argv[1]))
  JSON.parse(fs.readFileSync(path.join(process.argv[1], name), "utf8"))`;

export async function measureLibrary() {
  const workspace = mkdtempSync(join(tmpdir(), "bench-"));
  const sessions = join(workspace, ".local/vibe-canvas-demo/sessions");
  mkdirSync(sessions, { recursive: true });
  const { session } = new History(syntheticTurns(100));
  for (const id of Array.from({ length: 200 }, () => randomUUID()))
    writeFileSync(join(sessions, `${id}.json`), encodeSession({ ...session, id }));

  const node = (...args) => timeOf(() => execFileSync(process.execPath, args, { cwd: workspace }));
  const measures = {
    bare: () => node("-e", READ_ALL, sessions),
    list: () => node(BUNDLE, "list"),
    search: () => node(BUNDLE, "search", "what did we decide about billing?"),
  };
  try {
    const cold = { coldList: await measures.list(), coldSearch: await measures.search() };
    return { ...cold, ...(await medians(5, measures)) };
  } finally {
    rmSync(workspace, { recursive: true, force: true });
  }
}
