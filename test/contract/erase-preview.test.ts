import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { BUNDLE, homeFor } from "../support/client.ts";
import { startProject } from "../support/project.ts";
import { PALLETS, RAIL, recordsOf } from "../support/records.ts";

test("without the library's key, a record that holds it in a person's words is told by its number", async () => {
  const project = await startProject();
  await project.canvas("Freight", [RAIL]);
  const canvas = await project.canvas("Supplies", [PALLETS]);
  const records = recordsOf(project);
  await records.run();
  records.edit("0001", (text) => `${text}\nNorwood is slow.\n`);
  const preview = await (await canvas.erase({ text: "Norwood", dryRun: true })).json();
  expect(preview).toMatchObject({ otherPaths: [expect.stringMatching(/0001-…\.md$/)] });
  expect(JSON.stringify(preview)).not.toContain("ship-by-rail");
});

test.runIf(process.platform === "linux")(
  "a terminal is shown it once if no word is added",
  async () => {
    const project = await startProject();
    const { workspace } = project;
    const { id } = await project.canvas("Supplies", [
      ["Zorblat and Norwood sell pallets."],
      ["Ask Zorblat and Norwood."],
    ]);
    const args = [process.execPath, BUNDLE, "erase", id, "--turn", "t1", "--word", "Norwood"];
    const child = spawn(
      "script",
      ["-qec", args.map((word) => `'${word}'`).join(" "), "/dev/null"],
      {
        cwd: workspace,
        env: { ...process.env, HOME: homeFor(workspace) },
      },
    );
    let shown = "";
    child.stdout.setEncoding("utf8").on("data", (chunk) => {
      shown += chunk;
      if (/(?:Enter:|\[y\/N\]) $/.test(shown)) child.stdin.write("\n");
    });
    await once(child, "close");
    expect(shown).toMatch(/press Enter[^]*Nothing was erased/);
    expect(shown.match(/This goes:/g)).toHaveLength(1);
  },
);
