// A reader of the sample, who scrolls while it plays on.
import { openPage, settledNodes } from "./browser.ts";
import { SAMPLES } from "./conversations.ts";
import { startCanvas } from "./server.ts";

export const { turns } = SAMPLES.en;
export const PANE = { width: 420, height: 900 };
export const SHORT_PANE = { width: 420, height: 700 };
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("tab", { name }).click();
export const card = (page, id) => page.locator(`#view-turns [data-turn-id="${id}"]`);
export const frames = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
  });

export async function openSample(count, size, played = turns) {
  const started = await startCanvas({ ...SAMPLES.en, turns: played.slice(0, count) });
  const page = await openPage(started.canvas.url, size);
  await settledNodes(page);
  const play = async (number) => {
    await started.server.play(turns[number - 1]);
    await page.locator(`[data-turn-id="t${number}"]`).waitFor();
    await frames(page);
  };
  return { ...started, page, play };
}

export async function wheel(page, view, distance) {
  const { x, y } = await page.locator(`#view-${view}`).boundingBox();
  await page.mouse.move(x + 5, y + 200);
  await page.mouse.wheel(0, distance);
  await frames(page);
}

/** The rows that show in a view, with their tops. */
export function rowsIn(page, area, selector) {
  return page.locator(area).evaluate((frame, selector) => {
    const edges = frame.getBoundingClientRect();
    return [...frame.querySelectorAll(selector)].flatMap((row) => {
      const { top, bottom } = row.getBoundingClientRect();
      const id = row.dataset.nodeId ?? row.dataset.turnId ?? row.textContent;
      const isWhole = top >= edges.top && bottom <= edges.bottom;
      return bottom > edges.top + 24 && top < edges.bottom
        ? { id, top: Math.round(top), isWhole }
        : [];
    });
  }, selector);
}
