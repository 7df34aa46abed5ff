import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { overlapsIn } from "../support/boxes.ts";
import { claimIds, isInSight, level, node, openPage, settledNodes } from "../support/browser.ts";
import { claim, link, saying, status, topic, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const option = (id, text, rest = {}) =>
  saying(id, text, { type: "option", ...rest }, topic("other"), link(id, "option_for", "q"));
const setting = (id, to) => turn(`Make ${id} ${to}`, [status(id, to, `Make ${id} ${to}`)]);

const WEIGHING = [
  saying("q", "Where do the notes live?", { type: "question" }),
  saying("cheap", "It costs nothing to run"),
  option("files", "Plain files"),
  option("sqlite", "SQLite"),
  option("postgres", "Postgres", { primaryTopicId: "other" }),
  option("cloud", "A hosted store"),
  saying("admin", "Nobody can run a server", {}, link("admin", "opposes", "postgres")),
  turn("Weigh them", [link("cheap", "supports", "sqlite"), link("cheap", "opposes", "cloud")]),
  setting("postgres", "rejected"),
  setting("cloud", "parked"),
];
const DECIDED = [
  ...WEIGHING,
  turn("SQLite then", [
    claim("sqlite", "SQLite", "SQLite then", { type: "option" }),
    link("sqlite", "answers", "q"),
  ]),
  saying(
    "task",
    "Write the schema",
    { type: "action", owner: "Backend", due: "2027-03-01" },
    link("task", "depends_on", "sqlite"),
  ),
  saying("ship", "Ship in May", { type: "decision" }),
  saying("fair", "The fair is in June", {}, link("fair", "supports", "ship")),
];
const CROWDED = [
  ...DECIDED,
  option("long", "Keep every note in a content-addressed store that each device replicates"),
  option("han", "把所有笔记放进按内容寻址的存储，并由每台设备各自复制一份"),
  option("unbroken", "X".repeat(70)),
  setting("admin", "retracted"),
];

async function openStructure(turns, options = {}, language = "en") {
  const { canvas } = await startCanvas({ turns });
  const page = await openPage(`${canvas.url}&lang=${language}`, options);
  await page.keyboard.press("2");
  const view = page.locator("#view-structure");
  await view.locator("h3").first().waitFor();
  return { page, view, section: (title) => view.locator(`h3:has-text("${title}") + ul`) };
}

test("an open question is listed once, with its options and each one's reasons", async () => {
  const { view, section } = await openStructure(WEIGHING.slice(0, 7));
  expect(await section("Open questions").innerText()).toMatch(
    /notes live\?\s+Plain files\s+SQLite.*Postgres\s+Nobody can run a server\s+A hosted/s,
  );
  expect([await section("weighed").count(), await view.getByRole("table").count()]).toEqual([0, 0]);
});

test.each([420, 1440])("at %i px a mark in the table leads to its quote", async (width) => {
  const { page, view } = await openStructure(DECIDED, { width });
  expect(await view.getByRole("columnheader").allTextContents()).toEqual(
    ["Reason", "files (Not chosen)", "SQLite (Chosen)", "Postgres (Rejected)", "(Parked)"].map(
      (name) => expect.stringContaining(name),
    ),
  );
  await view.getByRole("table").getByLabel("Against “A hosted store”: It costs nothing").click();
  const span = page.locator("mark.sought");
  await expect.poll(() => isInSight(span)).toBe(true);
  expect(await span.innerText()).toBe("It costs nothing to run");
});

test("the main decision says why, and the others do on request", async () => {
  const { section } = await openStructure(DECIDED);
  const decisions = section("Decisions");
  expect(await decisions.innerText()).toMatch(
    /^SQLite.*costs nothing.*Chosen over:\s+Plain files.*Postgres.*Proposed by you in turn 4 · Decided in turn 11 · \w+ \d+, \d{4}\s+Ship in May\s+Why$/s,
  );
  await decisions.getByRole("button", { name: "Why", expanded: false }).click();
  expect(await decisions.innerText()).toMatch(/The fair is in June\s+Proposed by you · Turn 13/);
});

test("an option of the assistant's that the user rejects is not called accepted", async () => {
  const { page } = await openStructure([
    { ...WEIGHING[0], reply: "You could use Postgres." },
    option("postgres", "Not Postgres", { replyQuote: "use Postgres" }),
    setting("postgres", "rejected"),
  ]);
  await node(page, "postgres").getByLabel("Proposed by the assistant", { exact: true }).waitFor();
  expect(await page.locator("main").innerHTML()).not.toContain("accepted by you");
});

test("a rejected option whose reason fell is worth another look", async () => {
  const { page, section } = await openStructure(CROWDED);
  expect(await section("Worth another look").innerText()).toMatch(/Postgres.*run a server/s);
  expect(await node(page, "postgres").innerText()).toContain("Worth another look");
  expect(await page.getByText("Premise fell").count()).toBe(0);
});

test.each(["Pacific/Honolulu", "Pacific/Kiritimati"])(
  "an action shows its owner, and the same day in %s",
  async (timezoneId) => {
    const { page, section } = await openStructure(DECIDED, { timezoneId });
    for (const place of [section("Actions"), node(page, "task")])
      expect(await place.innerText()).toMatch(/Owner: Backend\s+Due: Mar 1, 2027/);
  },
);

test.each([420, 900, 1440, 2200])("at %i px options hang under their question", async (width) => {
  const page = await openPage((await startCanvas({ turns: DECIDED })).canvas.url, { width });
  const states = { files: "Not chosen", sqlite: "Chosen", postgres: "Rejected", cloud: "Parked" };
  await node(page, "q").waitFor();
  expect((await claimIds(page)).slice(0, 3)).toEqual(["q", "sqlite", "cheap"]);
  await node(page, "q").getByText("+3").click();
  await node(page, "q").click();
  await node(page, "sqlite").click();
  const nodes = await settledNodes(page);
  const left = (id) => nodes.find((each) => each.id === id).x;
  expect((await claimIds(page)).slice(0, 5)).toEqual(["q", ...Object.keys(states)]);
  for (const [id, state] of Object.entries(states)) {
    expect(await node(page, id).locator(".status").innerText()).toBe(state);
    expect(left(id)).toBeGreaterThan(left("q") + 15);
  }
  expect(await level(page, 4).count()).toBe(3);
  expect(overlapsIn(nodes)).toEqual([]);
});

test("the filters find options by outcome, and a chosen one as a decision", async () => {
  const page = await openPage((await startCanvas({ turns: DECIDED })).canvas.url);
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await press("Filter");
  for (const [chip, ids] of Object.entries({
    Decision: ["sqlite", "ship"],
    Option: ["files", "sqlite", "postgres", "cloud"],
    Rejected: ["postgres"],
    Parked: ["cloud"],
  })) {
    await press(chip);
    expect(await claimIds(page)).toEqual(ids);
    await press(chip);
  }
});

test.each([
  [420, "zh"],
  [1440, "en"],
])("at %i px in %s seven options fit, and axe finds nothing", async (width, language) => {
  const { page, view } = await openStructure(CROWDED, { width }, language);
  const table = view.getByRole("table");
  await table.scrollIntoViewIfNeeded();
  const box = await table.boundingBox();
  const pane = await view.boundingBox();
  expect(box.x + box.width).toBeLessThanOrEqual(pane.x + pane.width);
  expect((await table.getByRole("rowheader").first().boundingBox()).width).toBeGreaterThan(125);
  expect(await violations(page)).toEqual([]);
});
