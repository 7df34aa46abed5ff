// The page's own controls leave the room to the canvas, and the reader shares it out.
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { claimIds, isInSight, level, newWindow, node, openPage } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const turns = [saying("a", "First"), saying("b", "Second")];
const button = (page, name) => page.getByRole("button", { name, exact: true });
const edge = (page, view) => page.getByRole("separator", { name: `Width of ${view}` });
const widthOf = async (locator) => (await locator.boundingBox()).width;
const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
/** Of Turns, Structure and the map. A folded view has none. */
const widths = (page) =>
  page
    .locator("[id^=view-]")
    .evaluateAll((views) => views.map((view) => (view.inert ? 0 : view.offsetWidth)));

/** A window of its own, since what is remembered would reach the next test. */
async function openWide(url, prepare = () => {}) {
  const page = await (await newWindow()).newPage();
  await page.addInitScript(prepare);
  await page.goto(url);
  await level(page, 1).waitFor();
  return page;
}

test("at 420 px the title has most of the header, and Replay no bar until it is asked for", async () => {
  const { canvas } = await startCanvas({ title: "A long title ".repeat(6), turns });
  const page = await openPage(canvas.url, { width: 420 });
  await page.getByText("Live", { exact: true }).waitFor();
  expect(await widthOf(page.locator("h1"))).toBeGreaterThan(250);
  expect((await page.getByRole("switch", { name: /Theme/ }).boundingBox()).x).toBeGreaterThan(370);

  const slider = page.getByRole("slider", { name: "Replay" });
  expect(await slider.count()).toBe(0);
  await button(page, "Replay").click();
  await page.keyboard.press("Home");
  await expect.poll(() => claimIds(page)).toEqual(["a"]);
  expect(await violations(page)).toEqual([]);
  await button(page, "Back to now").click();
  expect([await claimIds(page), await hasFocus(slider)]).toEqual([["a", "b"], true]);

  await page.keyboard.press("Home");
  await button(page, "Replay").click();
  await expect.poll(() => claimIds(page)).toEqual(["a", "b"]);
  expect(await slider.count()).toBe(0);
});

test("at 1440 px a reply has about the room that it has in a narrow pane", async () => {
  const { server, canvas } = await startCanvas();
  await server.hook({ prompt: "Which one?", turnId: "h1" });
  await server.hook({ reply: "The second.", turnId: "h1" });
  const page = await openPage(canvas.url, { width: 420 });
  await page.getByRole("tab", { name: "Turns" }).click();
  const narrow = await widthOf(page.locator(".reply"));
  await page.setViewportSize({ width: 1440, height: 900 });
  await edge(page, "Turns").waitFor();
  expect(await widthOf(page.locator(".reply"))).toBeGreaterThan(0.95 * narrow);
});

test("views are resized by pointer and by keyboard, within bounds, and that is remembered", async () => {
  const page = await openWide((await startCanvas({ turns })).canvas.url);
  const usual = await widths(page);
  await page.mouse.move(404, 400);
  await page.mouse.down();
  await page.mouse.move(602, 420, { steps: 3 });
  await page.mouse.up();
  for (const key of ["Home", "ArrowLeft", "ArrowRight"]) await edge(page, "Structure").press(key);
  expect(await widths(page)).toEqual([600, 260, 580]);
  await page.reload();
  await expect.poll(() => edge(page, "Turns").getAttribute("aria-valuenow")).toBe("600");

  await edge(page, "Turns").press("End");
  expect(await widths(page)).toEqual([940, 260, 240]);
  await page.setViewportSize({ width: 1100, height: 900 });
  expect(await widths(page)).toEqual([600, 260, 240]);
  await page.setViewportSize({ width: 1440, height: 900 });
  await edge(page, "Turns").dblclick();
  await edge(page, "Structure").press("Enter");
  expect(await widths(page)).toEqual(usual);
});

test("any view but the last folds, stays folded, and unfolds for a jump or its key", async () => {
  const page = await openWide((await startCanvas(SAMPLES.en)).canvas.url);
  const usual = await widths(page);
  for (const view of ["Map", "Structure"]) await button(page, view).click();
  await page.reload();
  await expect.poll(() => widths(page)).toEqual([1440, 0, 0]);
  expect(await button(page, "Turns").isDisabled()).toBe(true);
  expect(await violations(page)).toEqual([]);

  await page.locator('[data-turn-id="t6"] mark').first().click();
  await expect.poll(() => isInSight(node(page, "c-lww"))).toBe(true);
  await button(page, "Turns").click();
  expect(await widths(page)).toEqual([0, 0, 1440]);
  await node(page, "c-versions").click();
  await page.locator("#view-map [data-node-id] q").last().click();
  await expect.poll(() => isInSight(page.locator("mark.sought"))).toBe(true);
  expect(await hasFocus(page.locator("mark.sought"))).toBe(true);
  await page.keyboard.press("2");
  expect(await widths(page)).toEqual(usual);
});

test.each([
  ["no storage", () => Object.defineProperty(window, "localStorage", { value: undefined })],
  [
    "a stored layout that folds every view",
    () =>
      localStorage.setItem(
        "vibe-canvas:columns",
        '{"widths":{},"folded":["map","structure","turns"]}',
      ),
  ],
])("with %s the views open as usual, and can be resized and folded", async (_, prepare) => {
  const page = await openWide((await startCanvas({ turns })).canvas.url, prepare);
  await edge(page, "Turns").press("ArrowRight");
  await button(page, "Structure").click();
  expect(await widths(page)).toEqual([422, 0, 1018]);
});
