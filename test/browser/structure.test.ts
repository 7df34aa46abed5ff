import { expect, test } from "vitest";
import { isInSight, openPage } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { claim, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

test.each([420, 1440])(
  "at %i px the first screen says what was decided, what it replaced and what is open",
  async (width) => {
    const page = await openPage((await startCanvas(SAMPLES.en)).canvas.url, { width, height: 800 });
    await page.keyboard.press("2");
    const view = page.locator("#view-structure");
    for (const text of [/outbox/, /Replaced:.*CRDT.*→.*hosted/s, /login token/]) {
      expect(await isInSight(view.getByRole("button").getByText(text).first()), String(text)).toBe(
        true,
      );
    }
  },
);

test("it lists every claim, with fallen ones behind a count and answers beside their questions", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const view = (await openPage(canvas.url)).locator("#view-structure");
  await view.waitFor();
  const beforeUnfolding = await view.getByText("Superseded").count();
  for (const fold of await view.getByText(/\d dropped/).all()) await fold.click();
  expect(await view.getByText("Superseded").count()).toBeGreaterThan(beforeUnfolding);
  const text = await view.textContent();
  expect((await canvas.json()).claims.filter((each) => !text.includes(each.text))).toEqual([]);
  expect(text).toMatch(/Answered.*0\.3%/s);
});

test("a claim without a quote is marked as the assistant's, here and on the map", async () => {
  const { canvas } = await startCanvas({
    turns: [turn("Mine", [claim("a", "Mine", "Mine"), claim("b", "Not mine")])],
  });
  const page = await openPage(canvas.url);
  for (const rows of [page.locator("#view-structure li"), page.locator('[aria-level="3"]')]) {
    await expect
      .poll(() => rows.filter({ hasText: "Added by the assistant" }).allTextContents())
      .toEqual([expect.stringContaining("Not mine")]);
  }
});
