import { expect, test } from "vitest";
import { callCli } from "../support/call-cli.ts";
import { temporaryFolder } from "../support/folders.ts";

function emptyWorkspace() {
  const workspace = temporaryFolder();
  const run = (...args) => callCli([...args, "--json", "--workspace", workspace]);
  return {
    replay: (...flags) => run("replay", "--instant", "--exit", ...flags),
    json: async (...args) => JSON.parse((await run(...args)).stdout),
  };
}

test.each([
  ["en", ["latest", "reset", "batch", "lock"], "years"],
  ["zh", ["hour", "once", "approve", "static"], "coupon"],
])("the %s sample reverses and answers an earlier canvas", async (language, fallen, open) => {
  const { replay, json } = emptyWorkspace();
  const { stdout, stderr } = await replay("--lang", language);
  expect(stderr).not.toMatch(/turn \d+:/);
  const [main, earlier, ...others] = await json("list");
  expect(others).toEqual([]);
  expect(JSON.parse(stdout)).toEqual({ id: main.id, url: expect.stringContaining(main.id) });
  expect(Date.parse(main.updatedAt) - Date.parse(earlier.updatedAt)).toBeGreaterThan(86_400_000);

  const { rules, ruledOut, questions } = await json("project");
  const earlierIds = (items) =>
    items.filter(({ canvasTitle }) => canvasTitle === earlier.title).map(({ ref }) => ref.slice(9));
  expect(earlierIds(rules)).toHaveLength(3);
  expect(earlierIds(ruledOut).sort()).toEqual(fallen.toSorted());
  expect(earlierIds(questions)).toEqual([open]);
});

test("the brainstorm plays alone, and the sample adds no rules to a workspace that has a canvas", async () => {
  const { replay, json } = emptyWorkspace();
  await replay("--brainstorm");
  expect((await replay("--lang", "en")).stderr).not.toMatch(/turn \d+:/);
  expect(await json("list")).toHaveLength(2);
});
