import { expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.js";
import { IN_FIREFOX, launchFirefox } from "./firefox.js";

/** One for each worker, with which they end. */
let browser;
let sharedWindow;
let isSharedWindowInUse = false;

async function newContext(options) {
  browser ??= IN_FIREFOX ? launchFirefox() : launchChromium({ isBrief: true });
  return (await browser).newContext({ reducedMotion: "reduce", ...options });
}

/** Fails the test if a page throws, breaks its policy or asks another host for anything. */
function watch(context, release) {
  const faults = [];
  const listeners = Object.entries({
    weberror: (event) => faults.push(event.error().stack),
    console: (message) =>
      /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    request: (request) =>
      /^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
  });
  for (const [event, listener] of listeners) context.on(event, listener);
  onTestFinished(async () => {
    await release();
    for (const [event, listener] of listeners) context.off(event, listener);
    expect(faults).toEqual([]);
  });
  return context;
}

export async function newWindow({ width = 1440, height = 900, ...options } = {}) {
  const context = await newContext({ viewport: { width, height }, ...options });
  return watch(context, () => context.close());
}

/** Starting a renderer is most of a page's cost, so a blank tab of the same site keeps one alive. */
async function openSharedWindow() {
  const context = await newContext();
  const keeper = await context.newPage();
  await keeper.route("**", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await keeper.goto("http://127.0.0.1:8080/");
  return { context, keeper };
}

async function newSharedPage({ width = 1440, height = 900 }) {
  isSharedWindowInUse = true;
  const { context, keeper } = await (sharedWindow ??= openSharedWindow());
  watch(context, async () => {
    for (const page of context.pages()) if (page !== keeper) await page.close();
    await Promise.all([
      context.unrouteAll(),
      context.clearPermissions(),
      context.setOffline(false),
    ]);
    isSharedWindowInUse = false;
  });
  const page = await context.newPage();
  await page.setViewportSize({ width, height });
  return page;
}

/** A test's first page is a tab of the shared window, unless it needs more than a size. */
export async function openPage(url, { width, height, ...options } = {}) {
  const isShared = !IN_FIREFOX && !isSharedWindowInUse && Object.keys(options).length === 0;
  const page = await (isShared
    ? newSharedPage({ width, height })
    : (await newWindow({ width, height, ...options })).newPage());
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

/** Replay's slider, which the header's button brings. */
export async function replaySlider(page) {
  const slider = page.getByRole("slider");
  if ((await slider.count()) === 0)
    await page.getByRole("button", { name: /^(Replay|回放)$/ }).click();
  return slider;
}
