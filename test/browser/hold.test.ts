// While the reader holds the map, news waits and their own changes do not.
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import {
  claimIds,
  isInSight,
  node,
  openPage,
  pickBox,
  replaySlider,
  settledNodes,
} from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { claim, saying, topic, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";
import { syntheticTurns } from "../support/synthetic.ts";

const PANE = { width: 420, height: 700 };
const button = (page, name) => page.getByRole("button", { name, exact: true });
const news = (page) => button(page, "See what changed");
const card = (page, id) => page.locator(`#view-turns [data-turn-id="${id}"]`);
const focusedId = (page) => page.evaluate(() => document.activeElement.dataset.nodeId);
const shownIds = (page) => expect.poll(() => claimIds(page));
const inNewTopic = (id, text) =>
  turn(text, [
    topic(`t-${id}`, `About ${id}`),
    claim(id, text, text, { primaryTopicId: `t-${id}` }),
  ]);

async function wheel(page, distance) {
  const { x, y } = await page.locator(".viewport").boundingBox();
  await page.mouse.move(x + 5, y + 100);
  await page.mouse.wheel(0, distance);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function replayTo(page, turns) {
  const slider = await replaySlider(page);
  await (turns === undefined ? slider.press("End") : slider.fill(String(turns)));
}

/** The sample, scrolled, with one turn waiting. */
async function openHeld(size = { width: 1440, height: 700 }) {
  const started = await startCanvas(SAMPLES.en);
  const page = await openPage(started.canvas.url, size);
  await settledNodes(page);
  await wheel(page, 150);
  await started.server.play(saying("roof", "Paint the roof", { primaryTopicId: "t-next" }));
  await news(page).waitFor();
  return { ...started, page };
}

describe("the reader's own changes never wait", () => {
  test("a turn picked again, handed back, or whose un-pick was not saved", async () => {
    const { page } = await openHeld();
    const before = await claimIds(page);
    expect(before).toContain("a-spike");
    const handBack = () =>
      card(page, "t19")
        .getByRole("button", { name: /Hand back/ })
        .click();
    for (const restore of [() => pickBox(page, "t19").click(), handBack]) {
      await pickBox(page, "t19").click();
      await shownIds(page).not.toContain("a-spike");
      await restore();
      await shownIds(page).toEqual(before);
    }
    await page.route("**/turns/t19", (route) => route.abort());
    await pickBox(page, "t19").click();
    await button(page, "Try again").first().waitFor();
    await shownIds(page).toEqual(before);
    expect(await violations(page, "#view-map")).toEqual([]);
  });

  test("a pick of a turn that came later, and a mend with its undoing", async () => {
    const { page, server } = await openHeld();
    const waiting = await news(page).getAttribute("title");
    expect(waiting).toMatch(/^\d changes? waits?$/);
    const gate = claim("gate", "Fix the gate", "Fix the gate", { primaryTopicId: "t-next" });
    await server.play({ userText: "Fix the gate", aiPick: "candidate", conceptOperations: [gate] });
    await pickBox(page, "t22").click();
    await shownIds(page).toContain("gate");

    await button(page, "Show all").click();
    await node(page, "a-spike").dispatchEvent("click");
    await button(page, "Mark done").click();
    await expect.poll(() => node(page, "a-spike").innerText()).toContain("Done");
    await page.keyboard.press("Control+z");
    await expect.poll(() => node(page, "a-spike").innerText()).not.toContain("Done");
    expect(await claimIds(page)).not.toContain("roof");
    expect(await news(page).getAttribute("title")).toBe(waiting);
  });

  test("nor does an erasure", async () => {
    const { page, canvas } = await openHeld();
    const map = () => page.locator("#view-map").innerText();
    expect(await map()).toContain("resumable");
    await canvas.erase({ text: "resumable" });
    await expect.poll(map).not.toContain("resumable");
    expect(await claimIds(page)).not.toContain("roof");
  });
});

test("a replay shows the past alone, and leaves none of it behind", async () => {
  const { page } = await openHeld();
  await replayTo(page, 6);
  await shownIds(page).toContain("c-crdt");
  expect(await news(page).count()).toBe(0);
  await replayTo(page);
  await shownIds(page).toContain("roof");
  const returned = await claimIds(page);
  await page.reload();
  await shownIds(page).toEqual(returned);
});

test("a replay to before the selected claim shows what that turn changed", async () => {
  const { page } = await openHeld(PANE);
  await wheel(page, 2_000);
  await page.locator('[data-node-id][aria-level="3"]').last().click();
  await replayTo(page, 12);
  await settledNodes(page);
  expect(await isInSight(node(page, "c-budget"))).toBe(true);
});

test("the way to the news does not cover a quote that was just opened", async () => {
  const { page } = await openHeld(PANE);
  await wheel(page, 2_000);
  await page.getByRole("treeitem", { name: /Does the login token/ }).click();
  const quote = (await settledNodes(page)).find(({ id }) => id.startsWith("quote:"));
  expect(quote.y + quote.height).toBeLessThan((await news(page).boundingBox()).y);
});

test("a jump to a claim that waits brings the present, and holds that", async () => {
  const { page, server } = await openHeld();
  await card(page, "t21").locator("mark").click();
  await expect.poll(() => focusedId(page)).toBe("roof");
  await expect.poll(() => isInSight(node(page, "roof"))).toBe(true);
  expect(await news(page).count()).toBe(0);
  await server.play(saying("gate", "Fix the gate"));
  await news(page).waitFor();
});

test("a key acts on the claim shown as selected, after it was hidden and shown again", async () => {
  const { canvas } = await startCanvas(SAMPLES.en);
  const page = await openPage(canvas.url);
  await node(page, "a-spike").click();
  for (const key of "hhp") await page.keyboard.press(key);
  const marks = async () =>
    (await canvas.json()).claims.flatMap(({ id, mark }) => (mark ? [[id, mark]] : []));
  await expect.poll(marks).toEqual([["a-spike", "pinned"]]);
  expect(await focusedId(page)).toBe("a-spike");
});

test("a mend of a claim whose merge waits changes no other", async () => {
  const { server, canvas, page } = await openHeld({ width: 1440, height: 900 });
  await node(page, "a-spike").click();
  await server.sync({ userText: "Those are one task.", notes: "a-spike into a-doc" });
  await expect
    .poll(() => page.locator("#view-structure").getByText("Spike resumable").count())
    .toBe(0);
  await page.locator("#view-map").getByRole("button", { name: "Mark done" }).click();
  await page.getByText("has changed meanwhile").waitFor();
  expect((await canvas.json()).claims.find(({ id }) => id === "a-doc").status).toBe("active");
});

test("a choice that has been replaced meanwhile is not un-chosen in its successor's place", async () => {
  const { turns } = SAMPLES.en;
  const { server, canvas } = await startCanvas({ ...SAMPLES.en, turns: turns.slice(0, 14) });
  const page = await openPage(canvas.url, { width: 1440, height: 900 });
  await page.locator("[data-node-id]", { hasText: "Buy a hosted sync service" }).last().click();
  for (const each of turns.slice(14, 17)) await server.play(each);
  await page.locator("#view-structure").getByText("Build an outbox").first().waitFor();
  await page.locator("#view-map").getByRole("button", { name: "Un-choose" }).click();
  await page.getByText("has changed meanwhile").waitFor();
  expect((await canvas.json()).claims.find(({ id }) => id === "c-outbox").outcome).toBe("chosen");
});

test("a click holds the map as a scroll does", async () => {
  const turns = syntheticTurns(45);
  const { server, canvas } = await startCanvas({ turns: turns.slice(0, 40) });
  const page = await openPage(canvas.url);
  const middle = (await settledNodes(page)).find(({ id, y }) => /^claim/.test(id) && y > 350);
  await node(page, middle.id).click();
  const before = await settledNodes(page);
  for (const next of turns.slice(40)) await server.play(next);
  await card(page, "t45").waitFor();
  expect(await settledNodes(page)).toEqual(before);
});

test("a control that goes hands the focus to what replaced it, or what it led to", async () => {
  const { page, server } = await openHeld(PANE);
  const focusAfter = async (control) => {
    await control.press("Enter");
    return page.locator(":focus").innerText();
  };
  await news(page).press("Enter");
  await expect.poll(() => focusedId(page)).toBe("roof");
  await expect.poll(() => isInSight(node(page, "roof"))).toBe(true);
  await server.play(saying("gate", "Fix the gate"));
  await shownIds(page).toContain("gate");

  expect(await focusAfter(button(page, "Show all"))).toBe("Show fewer");
  expect(await focusAfter(button(page, "Show fewer"))).toBe("Show all");
  await button(page, "Filter").click();
  await button(page, "Decision").click();
  expect(await focusAfter(button(page, "Clear"))).toBe("Filter");
});

describe("an address", () => {
  test("names no claim once the reader follows again", async () => {
    const { server, canvas } = await startCanvas(SAMPLES.en);
    const page = await openPage(canvas.url, PANE);
    await page.getByRole("tab", { name: "Turns" }).click();
    await card(page, "t18").locator("mark", { hasText: "design for seven days" }).first().click();
    await expect.poll(() => page.url()).toContain("&claim=c-seven");
    await server.play(inNewTopic("roof", "Paint the roof"));
    await news(page).click();
    expect(page.url()).not.toContain("claim=");
    await page.reload();
    await settledNodes(page);
    await server.play(inNewTopic("gate", "Fix the gate"));
    await expect.poll(() => isInSight(node(page, "gate"))).toBe(true);
  });

  test("is said to be missing only until its place is back", async () => {
    const { canvas } = await startCanvas(SAMPLES.en);
    await canvas.pick("t19", false);
    const page = await openPage(`${canvas.url}&claim=a-spike`);
    const notice = page.getByText("not on the canvas");
    await notice.waitFor();
    await pickBox(page, "t19").click();
    await notice.waitFor({ state: "detached" });
  });
});

test("in the html export, Back returns from a quote to the table", async () => {
  const { server } = await startCanvas(SAMPLES.en);
  const { path } = await server.tool("export", { format: "html" });
  const page = await openPage(pathToFileURL(path).href, PANE);
  const view = () => page.getByRole("tab", { selected: true }).innerText();
  await page.getByRole("tab", { name: "Structure" }).click();
  await page.locator("#view-structure table td").getByRole("button").first().click();
  await expect.poll(view).toContain("Turns");
  await page.goBack();
  await expect.poll(view).toContain("Structure");
});

test("after any walk, returning to the present gives the map of a fresh load", async () => {
  let state = Number(process.env.WALK_SEED ?? 30);
  const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
  const { turns } = SAMPLES.en;
  let synced = 10;
  const { server, canvas } = await startCanvas({ ...SAMPLES.en, turns: turns.slice(0, synced) });
  const page = await openPage(canvas.url, { width: 1440, height: 700 });
  const fresh = await page.context().newPage();
  await fresh.setViewportSize(page.viewportSize());
  await page.bringToFront();
  const picture = (of) =>
    of.locator("[data-node-id]").evaluateAll((nodes) => {
      const top = (element) => new DOMMatrix(element.style.transform).f;
      return nodes.map((each) => [
        each.dataset.nodeId,
        each.textContent,
        top(each) - top(nodes[0]),
      ]);
    });
  const steps = {
    scroll: () => wheel(page, below(600) - 200),
    pick: () =>
      pickBox(page, `t${2 + below(synced - 1)}`).evaluateAll((boxes) => boxes[0]?.click()),
    async mend() {
      const ids = await claimIds(page);
      if (ids.length === 0) return;
      // Unfolded and folded again, since a fresh load unfolds nothing.
      await node(page, ids[below(ids.length)]).evaluate((each) => (each.click(), each.click()));
      await page.keyboard.press(["x", "x", "p", "h", "Control+z"][below(5)]);
    },
    async sync() {
      await server.play(turns[synced++] ?? saying(`late${synced}`, `Point number ${synced}`));
    },
    replay: () => replayTo(page, 1 + below(8)),
    now: () => replayTo(page),
  };
  const walked = [];
  for (let round = 0; round < 4; round++) {
    const deck = [...Object.keys(steps), "pick", "mend", "sync"];
    while (deck.length > 0) {
      walked.push(...deck.splice(below(deck.length), 1));
      await steps[walked.at(-1)]();
    }
    // Only a replay that is under way is ended, since that lets go of the map as well.
    if (walked.lastIndexOf("replay") > walked.lastIndexOf("now")) await steps.now();
    walked.push("now");
    await card(page, `t${synced}`).waitFor();
    await page.keyboard.press("Escape");
    await fresh.goto(canvas.url);
    await expect
      .poll(
        async () => {
          await news(page).evaluateAll((buttons) => buttons[0]?.click());
          const [returned, loaded] = await Promise.all([picture(page), picture(fresh)]);
          return [returned, loaded].map((rows) => rows.map(String)).reduce(differences);
        },
        { message: walked.join() },
      )
      .toEqual([]);
  }
}, 90_000);

function differences(some, others) {
  return [...some, ...others].filter((row) => some.includes(row) !== others.includes(row));
}
