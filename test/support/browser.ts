import { expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.js";
import { IN_FIREFOX, launchFirefox } from "./firefox.js";

/** One for each worker, with which it ends. */
let browser;

/** A window that fails its test if the page throws, breaks its policy or asks another host for anything. */
export async function newWindow({ width = 1440, height = 900, ...options } = {}) {
  browser ??= IN_FIREFOX ? launchFirefox() : launchChromium();
  const context = await (
    await browser
  ).newContext({ viewport: { width, height }, reducedMotion: "reduce", ...options });
  const faults = [];
  context.on("weberror", (event) => faults.push(event.error().stack));
  context.on(
    "console",
    (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) => /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context;
}

export async function openPage(url, options) {
  const page = await (await newWindow(options)).newPage();
  await page.goto(url);
  await page.locator("h1").waitFor();
  return page;
}

export const node = (page, id) => page.locator(`[data-node-id="${id}"]`);
export const level = (page, depth) => page.locator(`[data-node-id][aria-level="${depth}"]`);
export const pickBox = (page, turnId) =>
  page.locator(`[data-turn-id="${turnId}"]`).getByRole("checkbox");
export const claimIds = (page) =>
  level(page, 3).evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.nodeId));
export const connection = (page) => page.locator("header [role=status]").innerText();

/** The map's nodes as drawn, once they have stopped moving. */
export async function settledNodes(page) {
  const measure = () =>
    page.locator("[data-node-id]").evaluateAll((nodes) =>
      nodes.map((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const scale = width / element.offsetWidth;
        const fontSizes = [element, ...element.querySelectorAll("*")].map((part) =>
          parseFloat(getComputedStyle(part).fontSize),
        );
        const overflows = element.scrollWidth > element.clientWidth + 5;
        return {
          id: element.dataset.nodeId,
          x,
          y,
          width,
          height,
          overflows,
          fontSize: Math.min(...fontSizes) * scale,
        };
      }),
    );
  await page.locator("[data-node-id]").first().waitFor();
  for (let before; ;) {
    await page.waitForTimeout(100);
    const now = await measure();
    if (JSON.stringify(now) === before) return now;
    before = JSON.stringify(now);
  }
}

export function isInSight(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getClientRects()[0];
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}
