import { describe, expect, test } from "vitest";
import { overlapsIn } from "../support/boxes.ts";
import {
  claimIds,
  isInSight,
  level,
  node,
  openPage,
  pickBox,
  settledNodes,
} from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { IN_FIREFOX } from "../support/firefox.js";
import { evidence, link, saying, topic, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const focusedId = (page) => page.evaluate(() => document.activeElement.dataset.nodeId);

describe.each([420, 640, 1440])("at %i px", (width) => {
  test.each(["en", "zh"])(
    "the %s sample is bounded, readable and free of overlaps, quotes and all",
    async (language) => {
      const { canvas } = await startCanvas(SAMPLES[language]);
      const page = await openPage(`${canvas.url}&lang=${language}`, { width });
      expect((await settledNodes(page)).length).toBeLessThanOrEqual(25);
      expect(await isInSight(pickBox(page, `t${SAMPLES[language].turns.length}`))).toBe(true);

      for (const claim of [level(page, 3).last(), level(page, 3).first()]) {
        await claim.click({ position: { x: 12, y: 10 } });
        expect(await claim.getAttribute("aria-expanded")).toBe("true");
        await expect.poll(() => isInSight(level(page, 4).first())).toBe(true);
      }
      const nodes = await settledNodes(page);
      expect(overlapsIn(nodes)).toEqual([]);
      expect(
        nodes.filter(({ x, width: own, fontSize }) => x < 0 || x + own > width || fontSize < 11.95),
      ).toEqual([]);
      expect(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
      ).toEqual([width, 900]);
    },
  );

  test("unbroken, Han and right-to-left labels stay inside their boxes", async () => {
    const labels = ["X".repeat(80), "思".repeat(60), "نستخدم SQLite محليًا!"];
    const turns = labels.map((label, n) =>
      saying(`c${n}`, label, { primaryTopicId: `t${n}` }, topic(`t${n}`, label)),
    );
    const page = await openPage((await startCanvas({ title: labels[0], turns })).canvas.url, {
      width,
    });
    for (const id of ["c0", "c1", "c2"]) await node(page, id).click();
    const nodes = await settledNodes(page);
    expect([overlapsIn(nodes), nodes.filter(({ overflows }) => overflows)]).toEqual([[], []]);
    const direction = (id) =>
      node(page, id)
        .locator("bdi")
        .evaluate((label) => getComputedStyle(label).direction);
    expect([await direction("c0"), await direction("c2")]).toEqual(["ltr", "rtl"]);
  });

  test("zoom, pan, fold, scroll and focus all survive a sync", async () => {
    const { server, canvas } = await startCanvas(SAMPLES.en);
    const page = await openPage(canvas.url, { width });
    const scroller = page.locator("#view-turns .scroller");
    await page.keyboard.press("3");
    await scroller.hover();
    await page.mouse.wheel(0, -600);
    await button(page, "Newest turn").waitFor();
    await page.keyboard.press("1");
    await node(page, "topic:t-approach").click({ position: { x: 8, y: 8 } });
    await button(page, "Zoom in").click();
    const { x, y } = await page.locator(".viewport").boundingBox();
    await page.mouse.move(x + 4, y + 200);
    await page.mouse.down();
    await page.mouse.move(x + 30, y + 170);
    await page.mouse.up();
    await node(page, "c-seven").focus();

    const state = async () => ({
      focused: (await settledNodes(page)).find(({ id }) => id === "c-seven"),
      focus: await focusedId(page),
      camera: await page.locator(".world").getAttribute("style"),
      fold: await node(page, "topic:t-approach").getAttribute("aria-expanded"),
      scroll: await scroller.evaluate(({ scrollTop }) => scrollTop),
    });
    const before = await state();
    await server.sync(saying("fresh", "A fresh point"));
    await page.getByRole("button", { name: /See what changed/ }).waitFor();
    expect(await state()).toEqual({ ...before, focus: "c-seven", fold: "false" });
  });
});

test("a claim unfolds its latest five quotes by click, Enter or Space, and the older ones on request", async () => {
  const turns = [
    saying("a", "Point"),
    ...Array.from({ length: 7 }, (_, n) => turn(`Again ${n}`, [evidence("a", `Again ${n}`)])),
  ];
  const { canvas } = await startCanvas({ turns });
  const page = await openPage(canvas.url, { locale: "zh-CN" });
  expect([await node(page, "a").innerText(), await level(page, 4).count()]).toEqual([
    expect.stringContaining("原文 8"),
    0,
  ]);

  await page.goto(`${canvas.url}&lang=en`);
  await node(page, "a").getByText("Sources 8").click();
  expect(await level(page, 4).locator("q").allInnerTexts()).toEqual(
    [6, 5, 4, 3, 2].map((n) => `Again ${n}`),
  );
  await page.keyboard.press("Enter");
  expect(await level(page, 4).count()).toBe(0);
  await page.keyboard.press("Space");
  await button(page, "+3 older").click();
  expect(await level(page, 4).count()).toBe(8);
});

test("what the bound left out is counted and one step away, and chips filter by type and status", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const { claims } = await canvas.json();
  const idsOf = (matches) =>
    claims
      .filter(matches)
      .map(({ id }) => id)
      .sort();
  const standing = idsOf(({ status }) => status !== "superseded" && status !== "retracted");
  const page = await openPage(canvas.url);
  await settledNodes(page);
  const shown = async () => (await claimIds(page)).sort();

  const badges = await page
    .locator("[data-node-id]")
    .getByTitle("more claim")
    .evaluateAll((all) => all.map(({ title }) => parseInt(title)));
  expect(badges.reduce((sum, badge) => sum + badge, (await shown()).length)).toBe(standing.length);
  await button(page, "Show all").click();
  expect(await shown()).toEqual(standing);

  await button(page, "Fit").click();
  expect((await settledNodes(page)).filter(({ y, height }) => y < 0 || y + height > 900)).toEqual(
    [],
  );
  await button(page, "Filter").click();
  await button(page, "Question").click();
  expect(await shown()).toEqual(idsOf(({ type }) => type === "question"));
  await button(page, "Question").click();
  await button(page, "Superseded").click();
  expect(await shown()).toEqual(idsOf(({ status }) => status === "superseded"));
});

test("the map is a tree with one tab stop and arrow keys, and ? lists the shortcuts", async () => {
  const { canvas } = await startCanvas({ turns: [saying("a", "First"), saying("b", "Second")] });
  const page = await openPage(canvas.url);
  await level(page, 1).focus();
  const path = [];
  for (const key of [
    "ArrowDown",
    "ArrowRight",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    "ArrowLeft",
    "Home",
    "End",
  ]) {
    await page.keyboard.press(key);
    path.push(await focusedId(page));
  }
  expect(path).toEqual([
    "topic:main",
    "a",
    "b",
    "b",
    "quote:b:t2:0-6",
    "b",
    "canvas:root",
    "quote:b:t2:0-6",
  ]);
  expect(await page.getByRole("tree").locator('[tabindex="0"]').count()).toBe(1);

  await canvas.pick("t2", false);
  await expect.poll(() => focusedId(page)).toBe("a");
  await page.keyboard.press("?");
  expect(await page.getByRole("dialog").innerText()).toContain("Zoom in");
});

test("conflicts are drawn; a selected claim lights up its relations, lists them, and reaches the model", async () => {
  const turns = [
    saying("a", "Go"),
    saying("b", "Wait", {}, link("b", "contradicts", "a")),
    saying("c", "Cheap", {}, link("c", "supports", "a")),
  ];
  const { server, canvas } = await startCanvas({ turns });
  const page = await openPage(canvas.url);
  await settledNodes(page);
  const lines = () =>
    Promise.all(["conflict", "relation"].map((kind) => page.locator(`path.${kind}`).count()));
  expect(await lines()).toEqual([1, 0]);
  await node(page, "a").click();
  expect(await lines()).toEqual([1, 1]);
  expect(await page.getByRole("region", { name: "Selected" }).innerText()).toMatch(
    /Rests on\s+Cheap\s+Contradicts\s+Wait/,
  );
  await expect.poll(() => server.projection()).toMatch(/Selected on the page.*\na insight/);

  await button(page, "Hide").click();
  expect(await claimIds(page)).toEqual(["b", "c"]);
  await button(page, "Unhide").click();
  await button(page, "Pin").click();
  await expect.poll(async () => (await canvas.json()).claims[0].mark).toBe("pinned");
});

test("what the last turn changed is marked, and nodes move only if motion is welcome", async ({
  skip,
}) => {
  const { canvas } = await startCanvas({ turns: [saying("a", "First"), saying("b", "Second")] });
  const page = await openPage(canvas.url);
  await settledNodes(page);
  const isMarked = (id) => node(page, id).getByLabel("Changed in the last turn").count();
  expect([await isMarked("a"), await isMarked("b")]).toEqual([0, 1]);
  const duration = () =>
    node(page, "a").evaluate((element) => parseFloat(getComputedStyle(element).transitionDuration));
  expect(await duration()).toBe(0);
  skip(IN_FIREFOX, "Playwright cannot change Firefox's media features.");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect.poll(duration).toBeGreaterThan(0);
});
