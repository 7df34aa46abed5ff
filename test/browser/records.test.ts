import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { openPage } from "../support/browser.ts";
import { DESIGN, startProject } from "../support/project.ts";
import { BARGE, PALLETS, RAIL, recordsOf } from "../support/records.ts";

test.each([420, 1440])(
  "at %i px the page writes what it previewed, and nothing else",
  async (width) => {
    const project = await startProject();
    const canvas = await project.canvas("Freight");
    const records = recordsOf(project);
    const page = await openPage(`${canvas.origin}/?key=${canvas.key}`, { width, height: 800 });
    const [card, dialog] = ["region", "dialog"].map((role) =>
      page.getByRole(role, { name: "Decision records" }),
    );
    expect(await card.count()).toBe(0);

    for (const turn of DESIGN) await canvas.say(...turn);
    await page.getByText("Write the migration").first().waitFor();
    await card.getByText("Not in the repository yet").waitFor();
    await card.getByRole("button", { name: "Preview" }).click();
    await dialog.getByText("# Use an outbox table").waitFor();
    expect(await violations(page)).toEqual([]);

    await canvas.say(...RAIL);
    await dialog.getByRole("button", { name: "Write 2 files" }).click();
    await dialog.getByText("nothing was written").waitFor();
    expect(records.names()).toEqual([]);
    await dialog.getByRole("button", { name: "Write 3 files" }).click();
    await card.getByText("Up to date · 2 records · 1 rule").waitFor();
    expect(await records.isCurrent()).toBe(true);

    await canvas.say(...BARGE());
    await card.getByText("3 files out of date").waitFor();
    await card.getByRole("button", { name: "Preview" }).click();
    await dialog.locator("del", { hasText: "Status: Accepted" }).waitFor();
  },
);

test("the routes need the library's key", async () => {
  const canvas = await (await startProject()).canvas("Freight", [RAIL]);
  const url = `${canvas.origin}/api/library/records`;
  for (const init of [{}, { method: "POST", body: '{"seen":""}' }])
    expect((await fetch(url, init)).status).toBe(403);
});

test("the erasing dialog names the records, and erases there too when asked", async () => {
  const project = await startProject();
  const canvas = await project.canvas("Freight", [RAIL, PALLETS]);
  const records = recordsOf(project);
  await records.run();
  const page = await openPage(canvas.url);
  const turn = page.locator('[data-turn-id="t2"]');
  await turn.hover();
  await turn.getByRole("button", { name: /^Erase/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("0002-buy-pallets-from-norwood.md").waitFor();
  await dialog.getByLabel("Erase it in the decision records too").check();
  await dialog.getByText("Git’s history may still hold it").waitFor();
  await dialog.getByRole("button", { name: "Erase", exact: true }).click();
  await expect
    .poll(() => records.names())
    .toEqual(["0001-ship-by-rail.md", "0002-withdrawn.md", "README.md"]);
});
