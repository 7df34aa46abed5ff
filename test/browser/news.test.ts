import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { isInSight, newWindow, node, replaySlider, settledNodes } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { claim, link, saying, status, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const turns = [
  saying("old", "Meet on Monday", { type: "decision" }),
  saying("ask", "Which room?", { type: "question" }),
  saying("job", "Book the train", { type: "action" }),
];
const changes = turn("Friday instead. The attic. Train is booked.", [
  claim("day", "Meet on Friday", "Friday instead", { type: "decision" }),
  link("day", "supersedes", "old"),
  claim("room", "The <b>attic</b>", "The attic"),
  link("room", "answers", "ask"),
  status("job", "done", "Train is booked"),
]);

const news = (page) => page.getByRole("region", { name: /Since last time|上次离开后/ });
const line = (page) => news(page).locator("[aria-expanded]");
const counts = (page) => line(page).locator("span").innerText();

async function visit(window, url) {
  const page = await window.newPage();
  await page.goto(url);
  await settledNodes(page);
  return page;
}

/** Headless Chromium never hides a tab, so this says that it has, and moves the page's clock on. */
async function away(page, minutes, meanwhile) {
  const setHidden = (hidden) =>
    page.evaluate(
      ([value, minutes]) => {
        const { now } = Date;
        if (!value) Date.now = () => now() + minutes * 60_000;
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      },
      [hidden, minutes],
    );
  await setHidden(true);
  await meanwhile();
  await setHidden(false);
}

test.each([
  ["en", "1 decided · 1 reversed · 3 more"],
  ["zh", "决定 1 · 变更 1 · 还有 3 项"],
])(
  "a returning reader sees what changed, each item a step from its place (%s)",
  async (language, summary) => {
    const { server, canvas } = await startCanvas({ turns });
    const window = await newWindow({
      width: 420,
      colorScheme: language === "zh" ? "dark" : "light",
    });
    const first = await visit(window, canvas.url);
    expect(await news(first).count()).toBe(0);
    await first.close();
    await server.sync(changes);

    const page = await visit(window, `${canvas.url}&lang=${language}`);
    expect(await counts(page)).toBe(summary);
    await line(page).click();
    const items = {
      day: "Meet on Friday",
      old: "Meet on Monday",
      ask: "Which room?",
      job: "Book the train",
      room: "The <b>attic</b>",
    };
    expect(await news(page).getByRole("heading").count()).toBe(5);
    expect(await news(page).locator("li").allInnerTexts()).toEqual(Object.values(items));
    expect(await violations(page)).toEqual([]);
    for (const [id, name] of Object.entries(items)) {
      await page.keyboard.press("3");
      await news(page).getByRole("button", { name }).click();
      await expect.poll(() => isInSight(node(page, id))).toBe(true);
      await line(page).click();
    }
    const stored = await page.evaluate(() =>
      Object.values(localStorage).map((each) => JSON.parse(each)),
    );
    expect(stored).toEqual([{ revision: (await canvas.json()).revision, at: expect.any(Number) }]);
  },
);

test("in a low pane an item's claim is wholly in view, and the line stays until dismissed", async () => {
  const { turns: sample } = SAMPLES.en;
  const { server, canvas } = await startCanvas({ ...SAMPLES.en, turns: sample.slice(0, 8) });
  const window = await newWindow({ width: 420, height: 600 });
  await (await visit(window, canvas.url)).close();
  for (const each of sample.slice(8)) await server.play(each);
  const page = await visit(window, canvas.url);
  const summary = await counts(page);
  for (const index of [0, 3, 7]) {
    await line(page).click();
    await news(page).locator("li button").nth(index).click();
    await settledNodes(page);
    const claim = await page.locator('[data-node-id][aria-selected="true"]').boundingBox();
    const map = await page.locator(".viewport").boundingBox();
    expect(claim.y).toBeGreaterThanOrEqual(map.y);
    expect(claim.y + claim.height).toBeLessThanOrEqual(map.y + map.height);
  }

  await page.reload();
  expect(await counts(page)).toBe(summary);
  await page.getByLabel("Dismiss the changes").press("Enter");
  await page.locator(":focus").waitFor();
  await page.reload();
  await settledNodes(page);
  expect(await news(page).count()).toBe(0);
});

test("what the reader watched, or missed in a short look elsewhere, is not news", async () => {
  const { server, canvas } = await startCanvas({ turns });
  const window = await newWindow();
  const page = await visit(window, canvas.url);
  await server.sync(saying("a", "Watched"));
  await node(page, "a").waitFor();
  await away(page, 1, () => server.sync(saying("b", "Glanced away")));
  await node(page, "b").waitFor();
  expect(await news(page).count()).toBe(0);
  await page.close();
  expect(await news(await visit(window, canvas.url)).count()).toBe(0);
});

test.each([420, 1440])(
  "a tab hidden for long has news even without storage, and the line moves nothing at %i px",
  async (width) => {
    const { server, canvas } = await startCanvas({ turns });
    const window = await newWindow({ width });
    await window.addInitScript(() =>
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new Error("Forbidden");
        },
      }),
    );
    const page = await visit(window, canvas.url);
    await away(page, 30, () => server.sync(saying("a", "Missed")));
    await expect.poll(() => counts(page)).toBe("1 new");
    await server.sync(saying("b", "Watched"));
    await node(page, "b").waitFor();
    expect(await counts(page)).toBe("1 new");

    const before = await settledNodes(page);
    await line(page).click();
    expect(await settledNodes(page)).toEqual(before);
    await page.getByLabel("Dismiss the changes").click();
    expect(await news(page).count()).toBe(0);
    expect(await settledNodes(page)).toEqual(before);
  },
);

test("a long list is bounded and counted, and leads out of a replay", async () => {
  const { server, canvas } = await startCanvas({ turns });
  const page = await visit(await newWindow({ width: 420 }), canvas.url);
  await away(page, 30, async () => {
    for (let index = 0; index < 12; index++)
      await server.sync(saying(`n${index}`, `Point ${index}`));
  });
  await line(page).click();
  expect([await counts(page), await news(page).locator("li").count()]).toEqual(["12 new", 5]);
  await (await replaySlider(page)).press("Home");
  await news(page).getByText("7 more").click();
  expect((await news(page).boundingBox()).height).toBeLessThan(310);
  await news(page).getByText("Point 0").click();
  await expect.poll(() => isInSight(node(page, "n0"))).toBe(true);
});

test("a record that is damaged gives no news, and one beyond a restored file goes by its time", async () => {
  const { server, canvas } = await startCanvas({ turns });
  const window = await newWindow();
  const at = Date.now();
  await (await visit(window, canvas.url)).close();
  await server.sync(saying("a", "After the restore"));
  for (const [record, lines] of [
    ["{", 0],
    ['{"revision":-1,"at":"soon"}', 0],
    [JSON.stringify({ revision: 999, at: Date.now() }), 0],
    [JSON.stringify({ revision: 999, at }), 1],
  ]) {
    const page = await window.newPage();
    await page.addInitScript((record) => localStorage.setItem(localStorage.key(0), record), record);
    await page.goto(canvas.url);
    await node(page, "a").waitFor();
    expect(await news(page).getByText("1 new").count()).toBe(lines);
    await page.close();
  }
});
