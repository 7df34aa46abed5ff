import { describe, expect, test } from "vitest";
import { claimIds, isInSight, level, node, openPage, pickBox } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { claim, topic, turn } from "../support/operations.ts";
import {
  PANE,
  SHORT_PANE,
  button,
  card,
  frames,
  openSample,
  rowsIn,
  tab,
  turns,
  wheel,
} from "../support/reading.ts";
import { startCanvas } from "../support/server.ts";

const focusedId = (page) => page.evaluate(() => document.activeElement.dataset.nodeId);
const mapRows = (page) => rowsIn(page, ".viewport", "[data-node-id]");
const idsOf = (rows) => rows.map(({ id }) => id);

describe("following and keeping place", () => {
  test("untouched, the map shows a new claim of every turn that adds one", async () => {
    const { page, canvas, play } = await openSample(1, SHORT_PANE);
    let known = idsOf((await canvas.json()).claims);
    const missed = [];
    for (let number = 2; number <= turns.length; number++) {
      await play(number);
      const added = idsOf((await canvas.json()).claims).filter((id) => !known.includes(id));
      const isShown = (await mapRows(page)).some(
        ({ id, isWhole }) => isWhole && added.includes(id),
      );
      if (added.length > 0 && !isShown) missed.push(number);
      known = [...known, ...added];
    }
    expect(missed).toEqual([]);
  });

  test("once scrolled, the map's rows stay, and one control leads to the news", async () => {
    const { page, canvas, play } = await openSample(18, PANE);
    await wheel(page, "map", 300);
    const [before, known] = [await mapRows(page), idsOf((await canvas.json()).claims)];
    await play(19);
    expect(await mapRows(page)).toEqual(expect.arrayContaining(before));

    await button(page, "See what changed").click();
    await frames(page);
    expect(
      (await mapRows(page)).some(
        ({ id, isWhole }) => isWhole && !id.includes(":") && !known.includes(id),
      ),
    ).toBe(true);
    expect(await button(page, "See what changed").count()).toBe(0);
  });

  test.each([420, 1440])(
    "at %i px a row in sight that news would lengthen waits too, turn after turn",
    async (width) => {
      // With a reply to lead to, the question would already have the line that its answer takes.
      const played = turns.with(3, { ...turns[3], reply: undefined });
      const { page, play } = await openSample(8, { width, height: 700 }, played);
      await wheel(page, "map", 600);
      const before = await mapRows(page);
      const heightOf = async (id) => (await node(page, id).boundingBox()).height;
      const height = await heightOf("q-conflicts");
      for (const number of [9, 10, 11, 12]) {
        await play(number);
        expect(await mapRows(page)).toEqual(expect.arrayContaining(before));
      }
      expect(await heightOf("q-conflicts")).toBe(height);
      await button(page, "See what changed").waitFor();
    },
  );

  test("the map returns to its place when a filter is lifted", async () => {
    const { page } = await openSample(20, SHORT_PANE);
    await button(page, "Filter").click();
    await wheel(page, "map", 500);
    const before = await mapRows(page);
    await button(page, "Decision").click();
    await frames(page);
    expect(idsOf(await mapRows(page))).toContain("canvas:root");
    await button(page, "Decision").click();
    await frames(page);
    expect(await mapRows(page)).toEqual(before);
  });

  test("a selection follows its claim through a merge", async () => {
    const { page, server, play } = await openSample(12);
    await button(page, "Show all").click();
    await node(page, "c-skew").click();
    await button(page, "Show fewer").click();
    await node(page, "c-skew").click();
    await node(page, "c-skew").click();
    await play(13);
    expect(await node(page, "c-skew").getAttribute("aria-selected")).toBe("true");
    await button(page, "See what changed").click();
    for (const state of ["aria-expanded", "aria-selected"])
      expect(await node(page, "c-clock").getAttribute(state)).toBe("true");
    await expect.poll(() => server.projection()).toMatch(/Selected on the page.*\nc-clock/);
  });

  test("a sync takes away no claim that the reader unfolded", async () => {
    const { page, play } = await openSample(16);
    const ids = [
      "c-budget",
      "c-screenshot",
      "c-distrust",
      "c-receipt",
      "c-versions",
      "q-storage",
      "c-storage",
      "c-queue",
      "c-clock",
    ];
    await button(page, "Show all").click();
    for (const id of ids) await node(page, id).dispatchEvent("click");
    await button(page, "Show fewer").click();
    await play(17);
    await play(18);
    expect(await claimIds(page)).toEqual(expect.arrayContaining(ids));
  });
});

describe.each([420, 1440])("going there and back at %i px", (width) => {
  const shared = [
    turn("No teletext", [
      topic("main", "Main"),
      ...["a", "b", "c"].map((id) => claim(id, `Point ${id}`, "No teletext")),
    ]),
  ];

  test("a shared span leads back to the claim that led there, and then to the others", async () => {
    const page = await openPage((await startCanvas({ turns: shared })).canvas.url, { width });
    await node(page, "b").click();
    await level(page, 4).click();
    for (const id of ["b", "c", "a"]) {
      await card(page, "t1").locator("mark").click();
      await expect.poll(() => focusedId(page)).toBe(id);
      await page.keyboard.press("3");
    }
  });

  test("1 returns the focus to the node that it left, and 2 and 3 move it too", async () => {
    const page = await openPage((await startCanvas({ turns: shared })).canvas.url, { width });
    const focusedView = () => page.evaluate(() => document.activeElement.closest("section")?.id);
    await node(page, "b").focus();
    for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect.poll(focusedView).toBe("view-turns");
    await page.keyboard.press("1");
    expect(await focusedId(page)).toBe("quote:b:t1:0-11");
    for (const [key, view] of [
      ["2", "view-structure"],
      ["3", "view-turns"],
    ]) {
      await page.keyboard.press(key);
      expect(await focusedView()).toBe(view);
    }
    await page.keyboard.press("?");
    expect(await page.getByRole("dialog").innerText()).toContain("Back to the map node");
  });

  test("an address or the model leads to a place, and Back returns", async () => {
    const { server, canvas } = await startCanvas(SAMPLES.en);
    const page = await openPage(`${canvas.url}&turn=t3`, { width });
    const isAtTurn = () => isInSight(card(page, "t3").getByRole("checkbox"));
    const isAtClaim = async (id) =>
      (await node(page, id).getAttribute("aria-selected")) === "true" && isInSight(node(page, id));
    await expect.poll(isAtTurn).toBe(true);
    await server.tool("get", { claimId: "c-lww", show: true });
    await expect.poll(() => isAtClaim("c-lww")).toBe(true);
    expect(page.url()).toMatch(/&claim=c-lww$/);
    await server.tool("get", { turnId: "t15", show: true });
    await expect.poll(() => isInSight(card(page, "t15").getByRole("checkbox"))).toBe(true);
    await page.goBack();
    await expect.poll(() => isAtClaim("c-lww")).toBe(true);
    await page.goBack();
    await expect.poll(isAtTurn).toBe(true);
  });
});

test("an address follows a merge, and says so if its place is gone", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const page = await openPage(`${canvas.url}&claim=c-skew`);
  await expect.poll(() => focusedId(page)).toBe("c-clock");
  await page.goto(`${canvas.url}&turn=t99`);
  expect(await page.getByRole("alert").innerText()).toContain("not on the canvas");
});

describe("a repeated click or key", () => {
  test("changes no other turn", async () => {
    const { page, canvas } = await openSample(20, PANE);
    await tab(page, "Turns");
    await button(page, "Picked").click();
    await pickBox(page, "t10").dblclick({ delay: 60 });
    const chosen = async () =>
      (await canvas.json()).turns.flatMap(({ id, manualPick }) =>
        manualPick === null ? [] : [[id, manualPick]],
      );
    await expect.poll(chosen).toEqual([["t10", true]]);
  });

  test("changes no other claim, and a Hide leaves a pin in place", async () => {
    const { page, canvas } = await openSample(20);
    const marks = async () =>
      (await canvas.json()).claims.flatMap(({ id, mark }) => (mark ? [[id, mark]] : []));
    await node(page, "a-spike").click();
    await page.keyboard.press("h");
    await expect.poll(marks).toEqual([["a-spike", "hidden"]]);
    await page.keyboard.press("h");
    await expect.poll(marks).toEqual([]);

    await node(page, "c-outbox").click();
    const panel = page.getByRole("region", { name: "Selected" });
    for (const name of ["Pin", "Hide"]) await button(panel, name).click();
    await expect.poll(marks).toEqual([["c-outbox", "hidden"]]);
    await button(panel, "Unhide").click();
    await expect.poll(marks).toEqual([["c-outbox", "pinned"]]);
  });
});
