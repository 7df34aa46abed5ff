import { describe, expect, test } from "vitest";
import { isInSight, node, openPage, pickBox, replaySlider } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { plantSession } from "../support/folders.ts";
import { History } from "../support/history.ts";
import { saying } from "../support/operations.ts";
import {
  PANE,
  SHORT_PANE,
  button,
  card,
  frames,
  openSample,
  rowsIn,
  tab,
  wheel,
} from "../support/reading.ts";
import { joinServer, startCanvas } from "../support/server.ts";
import { syntheticTurns } from "../support/synthetic.ts";

const turnRows = (page) => rowsIn(page, "#view-turns .scroller", "[data-turn-id]");
const idsOf = (rows) => rows.map(({ id }) => id);

async function openLong(count, place, size) {
  const server = await joinServer();
  const { session } = new History(syntheticTurns(count));
  plantSession(server.workspace, session.id, session);
  const page = await openPage((await server.open({ sessionId: session.id })).url + place, size);
  await frames(page);
  return { server, page };
}

describe("keeping place", () => {
  test("a change of tab keeps a turn unfolded and unmoved", async () => {
    const { page } = await openSample(7, SHORT_PANE);
    await tab(page, "Turns");
    await button(page, "Show the whole message").click();
    await wheel(page, "turns", 1_500);
    await wheel(page, "turns", -1_000);
    const before = await turnRows(page);
    await tab(page, "Map");
    await frames(page);
    await tab(page, "Turns");
    await frames(page);
    expect(await turnRows(page)).toEqual(before);
    expect(await card(page, "t7").getByText("Show less").count()).toBe(1);
  });

  test("the turn being read outlasts a filter and a wider window", async () => {
    const { page } = await openSample(20, PANE);
    await tab(page, "Turns");
    await wheel(page, "turns", -1_200);
    const [read] = await turnRows(page);
    for (const name of ["Candidate", "All"]) {
      await button(page, name).click();
      await frames(page);
    }
    expect((await turnRows(page))[0]).toEqual(read);
    await page.setViewportSize({ width: 1_200, height: 900 });
    await frames(page);
    expect((await turnRows(page))[0].id).toBe(read.id);
  });

  test("the row being read in Structure outlasts a wider window", async () => {
    const { page } = await openLong(200, "", SHORT_PANE);
    await tab(page, "Structure");
    await wheel(page, "structure", 6_000);
    const rows = () => rowsIn(page, "#view-structure .scroller", ".row");
    const [read] = await rows();
    await page.setViewportSize({ width: 1_200, height: 700 });
    await frames(page);
    expect(idsOf(await rows()).slice(0, 2)).toContain(read.id);
  });

  test("scrolling up through turns that are drawn on the way moves rows by the scroll alone", async () => {
    const { page } = await openLong(300, "&turn=t50", SHORT_PANE);
    for (let step = 0; step < 12; step++) {
      const { id, top } = (await turnRows(page)).at(-1);
      await wheel(page, "turns", -300);
      expect(Math.abs((await card(page, id).boundingBox()).y - top - 300), id).toBeLessThan(2);
    }
  });

  test("a turn unfolds downwards, even from the list's end", async () => {
    const { page } = await openSample(8, PANE);
    await tab(page, "Turns");
    await frames(page);
    const { y } = await card(page, "t7").boundingBox();
    await button(page, "Show the whole message").click();
    await frames(page);
    expect((await card(page, "t7").boundingBox()).y).toBeCloseTo(y, 0);
  });

  test("at 1,500 turns the turn being read outlasts a sync, every filter and a resize", async () => {
    const { page, server } = await openLong(1_500, "&turn=t700");
    await wheel(page, "turns", -500);
    const [read] = await turnRows(page);
    await server.sync(saying("new", "Newest"));
    await card(page, "t1501").waitFor({ state: "attached" });
    expect((await turnRows(page))[0]).toEqual(read);
    for (const name of ["Candidate", "Picked", "Ignored", "All"]) {
      await page.locator("#view-turns .view-bar").getByText(name).click();
      await frames(page);
      const [top = read] = await turnRows(page);
      expect(Math.abs(top.id.slice(1) - read.id.slice(1)), name).toBeLessThan(32);
    }
    expect((await turnRows(page))[0]).toEqual(read);
    await page.setViewportSize(PANE);
    await frames(page);
    expect((await turnRows(page))[0].id).toBe(read.id);
    await page.locator("#view-turns > .floating").click();
    await server.sync(saying("newer", "Newer still"));
    await expect.poll(() => isInSight(card(page, "t1502").locator("input"))).toBe(true);
  });

  test("Structure's top row stays through news, which one control leads to", async () => {
    const { page, play } = await openSample(17, { width: 1440, height: 700 });
    const control = page.locator("#view-structure .floating");
    await wheel(page, "structure", 1_900);
    const rows = () => rowsIn(page, "#view-structure .scroller", ".row");
    const [read] = await rows();
    expect(await control.count()).toBe(0);
    for (const number of [18, 19, 20]) await play(number);
    const [now] = await rows();
    expect(now.id).toBe(read.id);
    expect(Math.abs(now.top - read.top)).toBeLessThanOrEqual(2);
    await control.click();
    await expect
      .poll(() => isInSight(page.getByRole("heading", { name: "Where we stand" })))
      .toBe(true);
    expect(await control.count()).toBe(0);
  });
});

test("the browser's find opens a folded message, reply or earlier wording", async () => {
  const { page, server, canvas } = await openSample(20);
  // A text fragment runs the same search as the find bar, which a test cannot open.
  const find = (text) => page.goto(`${canvas.url}#:~:text=${encodeURIComponent(text)}`);
  const isOpen = (id, name) => expect.poll(() => card(page, id).getByText(name).count()).toBe(0);
  await page.evaluate(() => window.find("restarting batch from item 0"));
  await isOpen("t7", "Show the whole message");

  const wording = "Budget is at most $2,000 a month";
  await find(wording);
  await page.locator("#view-structure s", { hasText: wording }).first().waitFor();

  await server.play({
    ...saying("long", "word"),
    userText: `${"word ".repeat(5_000)}zebra`,
    reply: `${"A line.\n\n".repeat(400)}okapi`,
  });
  await card(page, "t21").getByText("okapi").waitFor({ state: "attached" });
  await find("zebra");
  await isOpen("t21", "Show the whole message");
  await find("okapi");
  await card(page, "t21").locator(".reply").getByText("Show less").waitFor();
});

test("on a long canvas, find reaches turns and claims that are not drawn yet", async () => {
  const server = await joinServer();
  const old = { ...saying("old", "Feed the okapi"), userText: "Feed the okapi, not the zebra" };
  const said = syntheticTurns(400);
  const { session } = new History([...said.slice(0, 100), old, ...said.slice(100)]);
  plantSession(server.workspace, session.id, session);
  const { url } = await server.open({ sessionId: session.id });
  const page = await openPage(url);
  expect(await page.locator("[data-turn-id]").count()).toBe(401);
  expect(await pickBox(page, "t101").count()).toBe(0);

  await page.goto(`${url}#:~:text=zebra`);
  await expect.poll(() => isInSight(pickBox(page, "t101"))).toBe(true);
  await page.setViewportSize(PANE);
  await tab(page, "Structure");
  await page.goto(`${url}#:~:text=okapi`);
  await expect.poll(() => isInSight(page.locator(".row", { hasText: "okapi" }))).toBe(true);
});

test("a jump happens once, so a replay keeps its focus and Turns its filter", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const page = await openPage(`${canvas.url}&claim=c-seven`);
  if ((await node(page, "c-seven").getAttribute("aria-expanded")) !== "true")
    await node(page, "c-seven").click();
  await page.locator('[data-node-id^="quote:c-seven:t18"]').first().click();
  await card(page, "t18").locator(".sought").first().waitFor();
  const slider = await replaySlider(page);
  await slider.fill("16");
  await button(page, "Picked").click();
  await slider.focus();
  for (let step = 0; step < 3; step++) {
    await page.keyboard.press("ArrowRight");
    await frames(page);
  }
  expect(await slider.inputValue()).toBe("19");
  expect(await button(page, "Picked").getAttribute("aria-pressed")).toBe("true");
});

test("a double click in a quote selects a word, and a single one leads to the claim", async () => {
  // The clock is a window's, so this must not be the shared one.
  const { page } = await openSample(20, { ...SHORT_PANE, reducedMotion: "reduce" });
  await tab(page, "Turns");
  const quote = card(page, "t19").locator("mark", { hasText: "resumable" }).first();
  await quote.scrollIntoViewIfNeeded();
  await frames(page);
  const { x, y } = await quote.evaluate((mark) => {
    const text = document.evaluate(".//text()[contains(., 'resumable')]", mark).iterateNext();
    const word = new Range();
    word.setStart(text, text.data.indexOf("resumable") + 3);
    return word.getBoundingClientRect().toJSON();
  });
  await page.clock.install();
  await page.mouse.dblclick(x, y + 5, { delay: 40 });
  await page.clock.runFor(1_000);
  expect(await page.evaluate(() => String(getSelection()).trim())).toBe("resumable");
  expect(await isInSight(button(page, "Erase this text"))).toBe(true);

  await page.evaluate(() => getSelection().removeAllRanges());
  await page.mouse.click(x, y + 5);
  await expect.poll(() => isInSight(node(page, "a-spike"))).toBe(true);
});

test("when the focused control goes, the focus moves to what replaced it, or next door", async () => {
  const { page, play } = await openSample(18, SHORT_PANE);
  const focused = page.locator(":focus");
  const pick = (id) => page.locator(`.dock [data-turn-id="${id}"]`).getByRole("checkbox");
  await pick("t18").focus();
  await play(19);
  await pick("t19").and(focused).waitFor();

  await page.route("**/turns/t19", (route) => route.abort());
  await page.keyboard.press("Space");
  await button(page, "Try again").focus();
  await page.unroute("**/turns/t19");
  await page.keyboard.press("Enter");
  await button(page, "Try again").waitFor({ state: "detached" });
  await focused.waitFor();

  await pick("t19").focus();
  await pick("t19").blur();
  await play(20);
  expect(await focused.count()).toBe(0);
});
