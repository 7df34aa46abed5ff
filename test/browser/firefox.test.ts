import { expect, test } from "vitest";
import { overlapsIn } from "../support/boxes.ts";
import { FIREFOX, openInFirefox } from "../support/firefox.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

test.runIf(FIREFOX)("in Firefox the page draws, follows, saves and goes offline", async () => {
  const { server, canvas } = await startCanvas({
    turns: [saying("a", "First"), saying("b", "Second")],
  });
  const page = await openInFirefox(canvas.url);
  const connection = () => page.all("header [role=status]", (status) => status.innerText);
  const claimIds = () => page.all('[aria-level="3"]', (claim) => claim.dataset.nodeId);
  await expect.poll(connection).toEqual(["Live"]);

  await server.sync(saying("c", "Third"));
  await expect.poll(claimIds).toEqual(["a", "b", "c"]);
  await expect.poll(async () => overlapsIn(await page.boxes("[data-node-id]"))).toEqual([]);
  await page.click('[data-node-id="b"]');
  await expect.poll(async () => JSON.stringify(await server.projection())).toContain("Selected on");
  await page.click('[data-turn-id="t1"] [type=checkbox]');
  await expect.poll(async () => (await canvas.json()).turns[0].picked).toBe(false);

  await server.close();
  await expect.poll(connection).toEqual(["Offline"]);
  expect(page.faults).toEqual([]);
});
