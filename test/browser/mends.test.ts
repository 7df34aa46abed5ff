import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import {
  isInSight,
  node,
  openPage,
  pickBox,
  replaySlider,
  settledNodes,
} from "../support/browser.ts";
import { claim, evidence, link, merge, saying, topic, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const option = (id, text) => saying(id, text, { type: "option" }, link(id, "option_for", "q"));
const TURNS = [
  saying("q", "Where do notes live?", { type: "question" }),
  option("files", "Plain files"),
  option("sqlite", "SQLite"),
  saying("task", "Write the schema", { type: "action" }, link("task", "depends_on", "sqlite")),
  saying("cheap", "Hosting is cheap", { primaryTopicId: "cost" }, topic("cost", "Cost")),
  turn("Tables come first", [evidence("task", "Tables come first")]),
  saying("twin", "Draw the logo", {}, merge("twin", "cheap")),
];

async function open(options = {}, turns = TURNS, language = "en") {
  const { server, canvas } = await startCanvas({ turns });
  const page = await openPage(`${canvas.url}&lang=${language}`, options);
  await settledNodes(page);
  const panel = page.locator("#view-map > section");
  const button = (name, within = panel) => within.getByRole("button", { name, exact: true });
  const walk = async (...names) => {
    for (const name of names) await page.getByRole("menuitem", { name }).first().click();
  };
  const stored = (id) =>
    expect.poll(async () => (await canvas.json()).claims.find((each) => each.id === id));
  return { server, canvas, page, panel, button, walk, stored, foot: page.locator(".foot") };
}

test("a tick is marked as the user's, and is undone at once or after a reload", async () => {
  const { page, button, stored, foot } = await open();
  await node(page, "task").click();
  await button("Mark done").click();
  await node(page, "task").getByLabel("Mended by you").waitFor();
  await stored("task").toMatchObject({ status: "done" });
  await button("Undo", foot).click();
  await stored("task").toMatchObject({ status: "active" });
  await node(page, "task").press("x");
  await stored("task").toMatchObject({ status: "done" });
  await page.reload();
  await node(page, "task").click();
  await button("Undo: Marked done").click();
  await stored("task").toMatchObject({ status: "active" });
});

test("options are chosen instead of each other, rejected and un-chosen", async () => {
  const { page, button, walk, stored } = await open();
  await node(page, "files").click();
  await button("Choose").click();
  await node(page, "q").getByText("+1").click();
  await node(page, "sqlite").click();
  await button("Reject").click();
  await stored("sqlite").toMatchObject({ outcome: "rejected" });
  await button("More").click();
  await walk("Choose");
  await stored("q").toMatchObject({ answerIds: ["sqlite"] });
  await button("Un-choose").click();
  await stored("q").toMatchObject({ status: "active" });
});

test.each([
  ["task", ["Change type", "Insight"], "task", /Type changed: Insight/],
  ["task", ["Move to topic", "Cost"], "task", /Moved: Cost/],
  ["task", ["Merge into", "Hosting"], "cheap", /Merged: Write the schema/],
  ["cheap", ["Split off", "Draw the logo"], "twin", /Split off/],
  ["task", ["Use a quote", "Tables"], "task", /Tables come first.*Reworded/s],
  ["task", ["Detach", "Tables"], "task", /Quote detached: Turn 6/],
  ["files", ["Detach", "Plain"], "files", /Quote detached: Turn 2/],
  ["task", ["Remove a link", "SQLite"], "task", /Link removed: SQLite/],
])("from %s the menu's %j is stored, and Ctrl+Z takes it back", async (id, path, then, told) => {
  const { canvas, page, panel, button, walk } = await open();
  const content = async () => {
    const { claims, relations } = await canvas.json();
    return { claims, relations };
  };
  const before = await content();
  await node(page, id).click();
  await button("More").click();
  await walk(...path);
  await expect.poll(content).not.toEqual(before);
  await node(page, then).click();
  expect(await panel.innerText()).toMatch(told);
  await page.keyboard.press("Control+z");
  await expect.poll(content).toEqual(before);
});

test("Ctrl+Z takes back a hide and an un-pick before the mend that came earlier", async () => {
  const { page, button, stored } = await open();
  await node(page, "task").click();
  await button("Mark done").click();
  await settledNodes(page);
  await node(page, "files").click();
  await button("Hide").click();
  await pickBox(page, "t3").uncheck();
  await stored("sqlite").toBeUndefined();

  await page.keyboard.press("Control+z");
  await stored("sqlite").toBeDefined();
  await stored("files").toMatchObject({ mark: "hidden" });
  await page.keyboard.press("Control+z");
  await stored("files").not.toMatchObject({ mark: "hidden" });
  await stored("task").toMatchObject({ status: "done" });
  await page.keyboard.press("Control+z");
  await stored("task").toMatchObject({ status: "active" });
});

test("in Structure the keyboard alone changes a type, and merges and parts topics", async () => {
  const { page, stored } = await open({ width: 420 });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("2");
  await page.locator(".topics .row", { hasText: "Hosting" }).press("e");
  await page.getByRole("menu").waitFor();
  const visited = [];
  for (const key of ["c", "ArrowRight", "ArrowLeft", "Enter", "ArrowUp", "q"]) {
    await press(key);
    visited.push(await page.locator(":focus").innerText());
  }
  expect(visited.join()).toMatch(/^Change type,(\w+),Change type,\1,Rule,Question$/);
  await press("Enter");
  await stored("cheap").toMatchObject({ type: "question" });
  await page.getByLabel("Mend the topic Cost").press("Enter");
  await press("Enter");
  await stored("cheap").toMatchObject({ primaryTopicId: "main" });
  await expect.poll(() => page.locator(":focus").innerText()).toMatch("Undo");
  await page.locator(".topics").getByLabel("Mend the topic Main").press("Enter");
  await press("Enter");
  await stored("cheap").toMatchObject({ primaryTopicId: "cost" });
});

test("a mend applies once when its copy outruns the reply, and can be undone meanwhile", async () => {
  const { page, panel, button, stored } = await open();
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/mends", async (route) => {
    const response = await route.fetch();
    await held;
    await route.fulfill({ response });
  });
  await node(page, "task").click();
  const copy = page.waitForResponse(/since=/);
  await button("Mark done").click();
  await (await copy).finished();
  await settledNodes(page);
  expect(await panel.getByText("Marked done").count()).toBe(1);
  await page.keyboard.press("Control+z");
  await button("Mark done").waitFor();
  release();
  await stored("task").toMatchObject({ status: "active" });
});

test("an undo of an unanswered mend holds if the page is put away and comes back", async () => {
  const { page, button, stored } = await open();
  const held = [];
  await page.route("**/mends", (route) => held.push(route));
  await node(page, "task").click();
  await button("Mark done").click();
  await expect.poll(() => held.length).toBe(1);
  await page.keyboard.press("Control+z");
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  const undone = page.waitForResponse((response) => response.request().method() === "DELETE");
  await Promise.all([undone, held[0].continue()]);
  await stored("task").toMatchObject({ status: "active" });
});

test("a refused mend is taken back, with its cause", async () => {
  const { page, button } = await open();
  const error = { code: "bad_request", message: "Not mended: the claim is gone." };
  await page.route("**/mends", (route) => route.fulfill({ status: 400, json: { error } }));
  await node(page, "task").click();
  await button("Mark done").click();
  expect(await page.getByRole("alert").innerText()).toBe(error.message);
  await button("Mark done").waitFor();
});

test("on a Chinese page a refused mend is told in Chinese", async () => {
  const { page } = await open({}, TURNS, "zh");
  const error = { code: "bad_request", message: "Not mended: the claim is gone." };
  await page.route("**/mends", (route) => route.fulfill({ status: 400, json: { error } }));
  await node(page, "task").click();
  await page.keyboard.press("x");
  expect(await page.getByRole("alert").innerText()).toMatch(/^未能修正[^a-z]+$/i);
});

test.each([420, 1440])("at %i px a claim is dragged to a topic, and Esc cancels", async (width) => {
  const { page, stored } = await open({ width });
  const carry = async () => {
    await settledNodes(page);
    await node(page, "task").hover();
    await page.mouse.down();
    const { x, y } = await node(page, "topic:cost").boundingBox();
    await page.mouse.move(x + 10, y + 10, { steps: 4 });
  };
  if (width === 420) {
    const { x, y } = await node(page, "task").boundingBox();
    await carry();
    await page.mouse.up();
    const panned = await node(page, "task").boundingBox();
    expect(panned.y).toBeGreaterThan(y);
    expect(Math.abs(panned.x - x)).toBeLessThan(16);
    await node(page, "task").click();
  }
  await carry();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  expect(await page.getByLabel("Mended by you").count()).toBe(0);
  await carry();
  await page.getByText("Move to topic: Cost").waitFor();
  await page.mouse.up();
  await stored("task").toMatchObject({ primaryTopicId: "cost" });
});

test("among 1,000 claims the likely duplicate comes first, and the rest by topic", async () => {
  const crowd = Array.from({ length: 25 }, (_, at) =>
    turn(`Batch ${at}`, [
      topic(`t${at}`),
      ...Array.from({ length: 40 }, (_, n) =>
        claim(`c${at}-${n}`, `The point ${at}-${n}`, undefined, { primaryTopicId: `t${at}` }),
      ),
    ]),
  );
  const turns = [saying("old", "A schema must be written"), ...crowd, saying("new", "The schema")];
  const { page, walk, stored } = await open({}, turns);
  await node(page, "new").press("e");
  await walk("Merge into");
  const items = await page.getByRole("menuitem").allInnerTexts();
  expect([items[0], items.length]).toEqual(["A schema must be written", 31]);
  await walk("Topic t24", "The point 24-39");
  await stored("c24-39").toMatchObject({ mergedIds: ["new"] });
});

test("a replayed past shows its mends, and offers none", async () => {
  const { server, page, panel, button, stored } = await open();
  await node(page, "task").click();
  await button("Mark done").click();
  await stored("task").toMatchObject({ status: "done" });
  await server.play(saying("later", "A later thought"));
  await page.getByRole("button", { name: /See what changed/ }).waitFor();
  await (await replaySlider(page)).press("ArrowLeft");
  await page.keyboard.press("Control+z");
  await node(page, "task").press("e");
  expect(await panel.innerText()).toMatch("Marked done");
  expect(await page.getByRole("button", { name: /Undo|More|Reopen|Mend the/ }).count()).toBe(0);
  expect(await page.getByRole("menu").count()).toBe(0);
});

test.each(["en", "zh"])(
  "at 420 × 500 in %s every action is in sight, and axe finds nothing",
  async (language) => {
    const { page, panel, foot } = await open({ width: 420, height: 500 }, TURNS, language);
    await node(page, "sqlite").press("Enter");
    for (const key of "xx") await page.keyboard.press(key);
    await settledNodes(page);
    const controls = await panel.locator(".chip").or(foot.locator("button, input")).all();
    expect(await Promise.all(controls.map(isInSight))).toEqual(Array(7).fill(true));
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("e");
    await page.getByRole("menu").waitFor();
    expect(await violations(page)).toEqual([]);
  },
);

test("a double click on a mend does it once", async () => {
  const { page, button, stored, foot } = await open();
  const item = (name) => page.getByRole("menuitem", { name });
  await node(page, "files").click();
  await button("Choose").dblclick();
  await node(page, "task").click();
  await button("Mark done").dblclick();
  await button("Pin").dblclick();
  await button("More").click();
  await item("Change type").dblclick();
  await item("Insight").dblclick();
  await stored("task").toMatchObject({ type: "insight" });
  await button("Undo", foot).dblclick();
  await stored("task").toMatchObject({ type: "action", status: "done" });
  await stored("files").toMatchObject({ outcome: "chosen" });
  await button("Unpin").waitFor();
});

test("a quote is split off into a claim of its own, and that is undone", async () => {
  const { page, button, walk, foot } = await open({}, [
    saying("lease", "Renew the lease"),
    turn("Paint the roof", [evidence("lease", "Paint the roof")]),
  ]);
  const roof = page.locator("[data-node-id][aria-level='3']", { hasText: "Paint the roof" });
  await node(page, "lease").click();
  await button("More").click();
  await walk("Split off", "Paint the roof");
  await roof.getByLabel("Mended by you").waitFor();
  expect(await node(page, "lease").innerText()).not.toContain("Sources");
  await button("Undo", foot).click();
  await roof.waitFor({ state: "detached" });
  expect(await node(page, "lease").innerText()).toContain("Sources 2");
});
