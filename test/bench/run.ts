// `npm run bench [-- PART]`: measures the committed bundle and prints the figures of docs/performance.md.
import { cpus, totalmem } from "node:os";
import { PARTS } from "./parts.ts";
import { table } from "./report.ts";

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

const running = [];
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  console.error(`${Math.round(performance.now() / 1_000)} s: measuring ${name}…`);
  running.push(PARTS[name]());
  // An idle page takes no processor time, so its minute passes beside the next parts.
  if (name !== "idle") await running.at(-1);
}
const results = await Promise.all(running);
const targets = results.flatMap((result) => result.targets ?? []);
console.log(
  [
    `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB, ${process.platform}, Node ${process.version}`,
    ...(targets.length > 0 ? [table(["Measure", "Measured", "At most", "Target"], targets)] : []),
    ...results.flatMap((result) => result.details ?? []),
  ].join("\n\n"),
);
