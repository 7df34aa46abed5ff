import { describe, expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { overlapsIn } from "../support/boxes.ts";
import { claimIds, isInSight, level, node, openPage, settledNodes } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { claim, evidence, link, saying, status, topic, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const focusedId = (page) => page.evaluate(() => document.activeElement.dataset.nodeId);
const topicRows = (page) => page.getByRole("navigation", { name: "Topics" }).getByRole("button");

/** 20 topics of 40 claims, of one to three lines each. */
const BIG = Array.from({ length: 20 }, (_, t) => {
  const texts = Array.from(
    { length: 40 },
    (_, n) => `Point ${t}-${n} ${"WIDE WORDS ".repeat(n % 7)}ends`,
  );
  return turn(texts.join(". "), [
    topic(`t${t}`, `Subject ${t}`),
    ...texts.map((text, n) => claim(`c${t}-${n}`, text, text, { primaryTopicId: `t${t}` })),
  ]);
});

async function openBig(width) {
  const { canvas } = await startCanvas({ turns: [...BIG, saying("last", "The last word")] });
  return openPage(canvas.url, { width });
}

describe.each([420, 1440])("a big map at %i px", (width) => {
  test("lists its topics alone, each one step away", async () => {
    const page = await openBig(width);
    await button(page, "Topics").click();
    expect(await topicRows(page).count()).toBe(21);
    expect(await violations(page, "#view-map")).toEqual([]);
    await topicRows(page)
      .filter({ hasText: /Subject 3\s+40 claims/ })
      .click();
    await settledNodes(page);
    expect(await isInSight(node(page, "topic:t3"))).toBe(true);
    expect(await isInSight(node(page, width === 420 ? "c3-5" : "c3-20"))).toBe(true);
    expect(await focusedId(page)).toBe("topic:t3");

    await button(page, "Show all").click();
    await node(page, "topic:t3").focus();
    await page.keyboard.press("t");
    expect(await page.locator(":focus").innerText()).toMatch(/Subject 3\s+In view/);
    await page.keyboard.press("Escape");
    expect([await topicRows(page).count(), await focusedId(page)]).toEqual([0, "topic:t3"]);
    for (const key of ["t", "End", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await settledNodes(page);
    const entered = await focusedId(page);
    expect(entered).toMatch(/^topic:t1[89]$/);
    expect(await isInSight(node(page, entered))).toBe(true);
  });

  test("draws what is near and the focused node, says where the view is, and jumps anywhere", async () => {
    const page = await openBig(width);
    await button(page, "Show all").click();
    await level(page, 1).focus();
    for (const key of ["PageDown", "PageDown", "ArrowDown"]) await page.keyboard.press(key);
    await settledNodes(page);
    const focused = await focusedId(page);
    expect(await isInSight(node(page, focused))).toBe(true);

    const rail = page.getByRole("scrollbar");
    const { height } = await rail.boundingBox();
    await rail.click({ position: { x: 7, y: height * 0.72 } });
    const nodes = await settledNodes(page);
    expect(nodes.length).toBeLessThan(120);
    expect(overlapsIn(nodes)).toEqual([]);
    expect(await focusedId(page)).toBe(focused);
    expect(await rail.getAttribute("aria-valuetext")).toBe("Subject 14");
    const inView = nodes.filter(({ y }) => y > 200 && y < 500);
    expect(inView.filter(({ id }) => id.startsWith("c14-")).length).toBeGreaterThan(3);
    if (width === 420) expect(await page.locator(".here").innerText()).toBe("Subject 14");

    // Rows above are measured as they come near, and must not push the ones in view.
    await page.mouse.move(width - 100, 300);
    for (let step = 0; step < 4; step++) {
      const row = (await settledNodes(page)).find(({ id, y }) => /^c\d/.test(id) && y > 150);
      await page.mouse.wheel(0, -300);
      await expect
        .poll(async () => (await node(page, row.id).boundingBox()).y - row.y)
        .toBeCloseTo(300, -0.6);
    }

    for (const key of ["ArrowDown", "End", "ArrowUp", "Home"]) {
      await page.keyboard.press(key);
      await settledNodes(page);
      expect(await isInSight(node(page, await focusedId(page))), key).toBe(true);
    }
  });
});

test("the bounded map has every topic, and counts the hidden claims", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const page = await openPage(canvas.url, { width: 420, height: 700 });
  await settledNodes(page);
  expect(await level(page, 2).count()).toBe((await canvas.json()).topics.length);
  expect(await claimIds(page)).toContain("c-seven");

  await node(page, "a-pilot").click();
  await button(page, "Hide").click();
  await button(page, "1 hidden by you").click();
  expect(await claimIds(page)).toEqual(["a-pilot"]);
  await button(page, "1 hidden by you").click();
  expect(await claimIds(page)).toContain("c-seven");

  await button(page, "Topics").click();
  expect(await topicRows(page).allInnerTexts()).toContainEqual(
    expect.stringContaining("Why reports are lost"),
  );
});

test("Pin and Hide are wholly in view at 420 × 500, with the filters open too", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const page = await openPage(canvas.url, { width: 420, height: 500 });
  await node(page, "c-outbox").focus();
  await page.keyboard.press("Enter");
  for (let round = 0; round < 2; round++) {
    const pane = await page.locator("#view-map").boundingBox();
    for (const name of ["Pin", "Hide"]) {
      const { y, height } = await button(page, name).boundingBox();
      expect(y + height).toBeLessThanOrEqual(pane.y + pane.height);
      expect(await isInSight(button(page, name))).toBe(true);
    }
    await button(page, "Filter").click();
  }
});

test("only several quotes are counted, and a single one still unfolds by click, Enter and Space", async () => {
  const turns = [
    saying("a", "Once"),
    saying("b", "Twice"),
    turn("Again", [evidence("b", "Again")]),
  ];
  const page = await openPage((await startCanvas({ turns })).canvas.url);
  await settledNodes(page);
  expect(await level(page, 3).allInnerTexts()).toEqual(["Once", "Twice\nSources 2"]);
  await node(page, "a").click();
  const counts = [await level(page, 4).count()];
  for (const key of ["Enter", "Space"]) {
    await page.keyboard.press(key);
    counts.push(await level(page, 4).count());
  }
  expect(counts).toEqual([1, 0, 1]);
});

test("a selected claim shows what it rests on and what rests on it, each one step away", async () => {
  const turns = [
    saying("old", "Disks are free"),
    saying("why", "It is cheap"),
    saying("a", "Keep all", {}, link("why", "supports", "a"), link("a", "depends_on", "old")),
    saying("then", "Skip the purge", {}, link("then", "depends_on", "a")),
    turn("They are not", [status("old", "retracted", "They are not")]),
  ];
  const page = await openPage((await startCanvas({ turns })).canvas.url);
  await node(page, "a").click();
  const selected = page.getByRole("region", { name: "Selected" });
  expect(await selected.getByRole("listitem").allInnerTexts()).toEqual([
    expect.stringMatching(/^Rests on\s+Disks are free\s+Retracted\s+It is cheap$/),
    expect.stringMatching(/^Basis for\s+Skip the purge$/),
  ]);
  await selected.getByRole("button", { name: "Skip the purge" }).click();
  await expect.poll(() => focusedId(page)).toBe("then");
});
