import { expect, test } from "vitest";
import {
  claimIds,
  isInSight,
  level,
  node,
  openPage,
  pickBox,
  replaySlider,
} from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { plantSession } from "../support/folders.ts";
import { History } from "../support/history.ts";
import { claim, saying, topic, turn } from "../support/operations.ts";
import { joinServer, startCanvas } from "../support/server.ts";
import { syntheticTurns } from "../support/synthetic.ts";

const card = (page, turnId) => page.locator(`[data-turn-id="${turnId}"]`);
const turnIds = (page) =>
  page.locator("[data-turn-id]").evaluateAll((cards) => cards.map(({ dataset }) => dataset.turnId));

test("a pick redraws before the server answers, and can be undone or handed back", async () => {
  const { canvas } = await startCanvas({
    turns: [saying("a", "First"), { ...saying("b", "Second"), aiPick: "candidate" }],
  });
  const page = await openPage(canvas.url);
  const held = [];
  await page.route("**/turns/t1", (route) => held.push(route), { times: 1 });
  await pickBox(page, "t1").click();
  await pickBox(page, "t2").click();
  expect([await claimIds(page), await canvas.get("/revision")]).toEqual([["b"], { revision: 2 }]);
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();

  const manualPicks = async () => (await canvas.json()).turns.map(({ manualPick }) => manualPick);
  await expect.poll(manualPicks).toEqual([false, true]);
  await pickBox(page, "t1").click();
  await card(page, "t2").getByText("Hand back to the AI").click();
  expect(await claimIds(page)).toEqual(["a"]);
  await expect.poll(manualPicks).toEqual([true, null]);
});

test("markup is shown as text, and the page takes no text input", async () => {
  const markup = '<img src=x onerror="alert(1)"> <b>bold</b> **md** &amp;';
  const said = turn(markup, [topic("main", markup), claim("a", markup, markup)], {
    assistantTakeaway: markup,
    overview: markup,
  });
  const page = await openPage((await startCanvas({ title: markup, turns: [said] })).canvas.url);
  await node(page, "a").click();
  for (const depth of [1, 2, 3, 4]) expect(await level(page, depth).innerText()).toContain(markup);
  expect(await card(page, "t1").locator("mark").textContent()).toBe(markup);
  expect(
    await page
      .locator("img, textarea, [contenteditable], input:not([type=checkbox], [type=range])")
      .count(),
  ).toBe(0);
});

test("turns are verbatim, long ones fold, and the takeaway stands outside the user's words", async () => {
  const page = await openPage((await startCanvas(SAMPLES.en)).canvas.url);
  const words = page.locator("[data-turn-id] > p[dir=auto]");
  expect(await words.allTextContents()).toEqual(SAMPLES.en.turns.map(({ userText }) => userText));

  const { canvas } = await startCanvas({
    turns: [{ userText: "  indented\n".repeat(60), assistantTakeaway: "A takeaway" }],
  });
  await page.goto(canvas.url);
  expect(await card(page, "t1").locator(".by-assistant").textContent()).toContain("A takeaway");
  const folded = (await words.boundingBox()).height;
  await page.getByText("Show the whole message").click();
  expect((await words.boundingBox()).height).toBeGreaterThan(5 * folded);
  expect(await words.innerText()).toMatch(/^ {2}indented\n {2}indented/);
});

test("a turn says only what is not the usual, such as that it awaits the assistant", async () => {
  const { server, canvas } = await startCanvas({
    threadId: "task",
    turns: [{ userText: "Retyped" }],
  });
  const page = await openPage(canvas.url);
  await server.hook({ prompt: "Captured", turnId: "h1" });
  expect(await card(page, "t2").textContent()).toMatch(/Awaiting the assistant.*Captured/s);
  await server.sync({ aiPick: "picked" }, { turnId: "h1" });
  await expect.poll(() => pickBox(page, "t2").isChecked()).toBe(true);
  expect(await card(page, "t2").innerText()).toMatch(/^Turn 2\s+[\d:]+\s[AP]M\s+Captured$/);
  expect(await card(page, "t2").getByRole("checkbox", { name: "Pick turn 2" }).count()).toBe(1);
  expect(await card(page, "t1").textContent()).toContain("via model");
});

test.each([420, 1440])(
  "at %i px a quote leads to its span in the turn, and the span back to its claim",
  async (width) => {
    const page = await openPage((await startCanvas(SAMPLES.en)).canvas.url, { width });
    await node(page, "c-versions").click();
    const quote = await level(page, 4).first().locator("q").innerText();
    await level(page, 4).first().click();
    const span = card(page, "t14").locator("mark.sought");
    await expect.poll(() => isInSight(span)).toBe(true);
    expect(await span.innerText()).toBe(quote);

    await card(page, "t6").locator("mark").first().click();
    await expect.poll(() => isInSight(node(page, "c-lww"))).toBe(true);
    expect(await node(page, "c-lww").getAttribute("aria-selected")).toBe("true");
  },
);

test("at 1,500 turns the list opens at its end, follows new turns and filters", async () => {
  const server = await joinServer();
  const { session, graph } = new History(syntheticTurns(1_500));
  plantSession(server.workspace, session.id, session);
  const page = await openPage((await server.open({ sessionId: session.id })).url);
  await expect.poll(() => isInSight(pickBox(page, "t1500"))).toBe(true);
  await server.sync({ userText: "Newest", aiPick: "ignored" });
  await expect.poll(() => isInSight(pickBox(page, "t1501"))).toBe(true);

  await page.locator("#view-turns .view-bar").getByText("Candidate").click();
  expect(await turnIds(page)).toEqual(
    graph.turns.filter(({ picked }) => !picked).map(({ id }) => id),
  );
});

test("the slider shows the past and changes nothing", async () => {
  const { canvas } = await startCanvas({
    turns: [saying("a", "Old wording"), saying("a", "New wording"), saying("b", "Second")],
  });
  const page = await openPage(canvas.url);
  await (await replaySlider(page)).fill("1");
  expect([await turnIds(page), await level(page, 3).allInnerTexts()]).toEqual([
    ["t1"],
    [expect.stringContaining("Old wording")],
  ]);
  expect(await pickBox(page, "t1").isDisabled()).toBe(true);
  await page.getByLabel("Back to now").click();
  expect([await claimIds(page), await canvas.get("/revision")]).toEqual([
    ["a", "b"],
    { revision: 3 },
  ]);
});
