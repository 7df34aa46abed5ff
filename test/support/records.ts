// A project's decision records, as the command writes them.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { callCli } from "./call-cli.ts";
import { homeFor } from "./client.ts";

export function recordsOf({ workspace }, dir = "docs/decisions", home = homeFor(workspace)) {
  const folder = join(workspace, dir);
  const cli = (...args) =>
    callCli([...args, "--workspace", workspace], { env: { ...process.env, HOME: home } });
  const names = () => (existsSync(folder) ? readdirSync(folder).sort() : []);
  const path = (start) => join(folder, names().find((name) => name.startsWith(start)) ?? start);
  const read = (start) => readFileSync(path(start), "utf8");
  return {
    folder,
    cli,
    names,
    path,
    read,
    run: (...args) => cli("records", ...args),
    isCurrent: async () => (await cli("records", "--check")).code === 0,
    edit: (start, change) => writeFileSync(path(start), change(read(start))),
    all: () => Object.fromEntries(names().map((name) => [name, read(name)])),
    /** Every name and text. */
    whole: () =>
      names()
        .flatMap((name) => [name, read(name)])
        .join("\n"),
  };
}

export const RAIL = [
  "We ship by rail.",
  "# s Shipping\nrail decision: Ship by rail | We ship by rail",
];
export const PALLETS = [
  "We buy pallets from Norwood.",
  "# s Shipping\npallets decision: Buy pallets from Norwood | We buy pallets from Norwood",
];
export const BARGE = (target = "rail") => [
  "Change of plan, we go by barge.",
  `# s Shipping\nbarge decision supersedes ${target}: Ship by barge | we go by barge`,
];
