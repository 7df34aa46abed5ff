import { setTimeout as sleep } from "node:timers/promises";
import { POLL_INTERVAL_MS } from "../../protocol/base/limits.ts";
import { withCanvas } from "./canvas.ts";
import { median, medians, now } from "./timing.ts";

const SAMPLES = 11;
/** They are spread evenly over the interval, so a few give the same median as many. */
const POLLED_SAMPLES = 5;
const QUIET_MS = 120;

/** Runs in the page. Resolves with the time just after the frame that shows, or no longer shows, a node. */
function painted({ nodeId, part = "", isShown, click }) {
  const selector = `[data-node-id="${nodeId}"]:not(.unplaced) ${part}`;
  const control = click && document.querySelector(click);
  const start = performance.now();
  control?.click();
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const end = performance.now();
      if (Boolean(document.querySelector(selector)) === isShown)
        resolve({ at: performance.timeOrigin + end, took: end - start });
      else requestAnimationFrame(() => port2.postMessage(null));
    };
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

async function openPage(browser, url, { polls = false } = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  if (polls) await page.addInitScript("delete window.EventSource");
  const traffic = { bytes: 0, fetches: new Set(), fetchedAt: 0 };
  page.on(
    "request",
    (request) => request.resourceType() === "fetch" && traffic.fetches.add(request),
  );
  for (const ending of ["requestfinished", "requestfailed"])
    page.on(ending, (request) => {
      if (traffic.fetches.delete(request)) traffic.fetchedAt = now();
    });
  const devtools = await page.context().newCDPSession(page);
  devtools.on(
    "Network.responseReceived",
    ({ response }) => (traffic.bytes += response.encodedDataLength),
  );
  devtools.on("Network.dataReceived", ({ dataLength }) => (traffic.bytes += dataLength));
  await devtools.send("Network.enable");
  await page.goto(url, { timeout: 120_000 });
  await page.getByText(polls ? "Polling" : "Live", { exact: true }).waitFor({ timeout: 120_000 });
  /** Until the server has answered, and the page has drawn what follows from that. */
  const settle = async () => {
    do {
      await sleep(QUIET_MS);
      await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
    } while (traffic.fetches.size > 0 || now() - traffic.fetchedAt < QUIET_MS);
    // Turns are seconds apart, so none arrives while the map still glides from the one before.
    await page.evaluate(() => {
      const ending = document
        .getAnimations()
        .filter(({ effect }) => effect.getTiming().iterations < Infinity);
      return Promise.allSettled(ending.map(({ finished }) => finished)).then(() => undefined);
    });
  };
  await settle();
  return { page, traffic, settle };
}

/** The next turn that brings a new claim, picked, with that claim's id. */
function nextNewClaim(nextTurn, number) {
  const turn = nextTurn();
  const nodeId = `new-${number}`;
  const claim = turn.conceptOperations.find(({ op }) => op === "upsert_claim");
  const conceptOperations = [
    ...turn.conceptOperations,
    { ...claim, id: nodeId, type: "action", text: `${claim.text} (${number})` },
  ];
  return { nodeId, turn: { ...turn, aiPick: "picked", conceptOperations } };
}

/** Runs in the page. Resolves with the time from an arrow key to just after the frame that it leads to. */
async function arrowKey() {
  const from = document.activeElement;
  const start = performance.now();
  from.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    requestAnimationFrame(() => port2.postMessage(null));
  });
  if (document.activeElement === from) throw new Error("The arrow key did not move the focus.");
  return performance.now() - start;
}

/** With everything shown, and for enough steps that the view has to follow. */
export function measureArrowKey(browser, size) {
  return withCanvas(size, async ({ open }) => {
    const { page, settle } = await openPage(browser, (await open()).url);
    await page.locator("#view-map .view-bar").getByText("Show all").click({ timeout: 120_000 });
    await page.locator("[data-node-id]").first().focus();
    const { key } = await medians(4 * SAMPLES, {
      async key() {
        await settle();
        return page.evaluate(arrowKey);
      },
    });
    await page.close();
    return key;
  });
}

export function measurePage(browser, size, { polls = false } = {}) {
  return withCanvas(size, async ({ server, open, nextTurn }) => {
    const { page, traffic, settle } = await openPage(browser, (await open()).url, { polls });
    const [paints, bytes] = [[], []];
    let last;
    for (let sample = 0; sample < (polls ? POLLED_SAMPLES : SAMPLES); sample++) {
      const { nodeId, turn } = nextNewClaim(nextTurn, sample);
      const shown = page.evaluate(painted, { nodeId, isShown: true });
      // From a fresh poll, or the early moments of the interval would have passed.
      if (polls) await page.waitForResponse("**/revision");
      const due = now() + ((sample + 0.5) / POLLED_SAMPLES) * POLL_INTERVAL_MS;
      await sleep(Math.max(polls ? due - now() : 0, 40));
      const [start, bytesBefore] = [now(), traffic.bytes];
      last = { nodeId, ...(await server.sync(turn)) };
      paints.push((await shown).at - start);
      await settle();
      bytes.push(traffic.bytes - bytesBefore);
    }

    const { click } = await medians(polls ? 0 : SAMPLES + 1, {
      async click(round) {
        await settle();
        const checkbox = `[data-turn-id="${last.turnId}"] input`;
        return (
          await page.evaluate(painted, {
            nodeId: last.nodeId,
            isShown: round % 2 === 1,
            click: checkbox,
          })
        ).took;
      },
    });
    if (!polls) await page.locator(`[data-node-id="${last.nodeId}"]`).click();
    // The first button is Mark done, and then Reopen.
    const { mend } = await medians(polls ? 0 : SAMPLES + 1, {
      async mend(round) {
        await settle();
        const click = "#view-map .actions button";
        const shown = { nodeId: last.nodeId, part: ".closed", isShown: round % 2 === 0, click };
        return (await page.evaluate(painted, shown)).took;
      },
    });
    await page.close();
    return { paint: median(paints), bytes: median(bytes), click, mend };
  });
}
