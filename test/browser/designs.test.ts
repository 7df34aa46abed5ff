import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { overlapsIn } from "../support/boxes.ts";
import { claimIds, isInSight, node, openPage, settledNodes } from "../support/browser.ts";
import { startCanvas, startCli } from "../support/server.ts";

const said = (userText, notes, reply) => ({ userText, notes: notes.join("\n"), reply });
const list = (items) => items.map((item, at) => `${at + 1}. ${item}`).join("\n");

const DESIGN = [
  said("How do edits sync? Data stays in the EU. Always use pnpm here.", [
    "# sync Syncing edits",
    "q question: How do edits sync? | How do edits sync?",
    "eu constraint: | Data stays in the EU",
    "pnpm rule: Always use `pnpm` here | Always use pnpm here",
  ]),
  said("Either an outbox, or a CRDT with a merge log.", [
    "outbox option: An outbox on each device | an outbox",
    "crdt option: A CRDT | a CRDT",
    "poll option: Poll the server | Either",
    "log fact: A merge log | a merge log",
    "outbox option_for q",
    "crdt option_for q",
    "poll option_for q",
    "log part_of crdt",
  ]),
  said("The outbox retries, and the retries back off. No CRDT.", [
    "retry fact: Failed sends are retried by `src/outbox.ts` | The outbox retries",
    "backoff fact: Retries back off, up to a minute | the retries back off",
    "retry part_of outbox",
    "backoff part_of retry",
    "crdt rejected | No CRDT",
  ]),
  said("Go with the outbox. Bo writes the queue. What about photos? Leave photos for now.", [
    "outbox answers q | Go with the outbox",
    "queue action @Bo: Write the queue | Bo writes the queue",
    "queue depends_on outbox",
    "photos question: What about photos? | What about photos?",
    "photos parked | Leave photos for now",
  ]),
  said("Back to photos after all.", ["photos active | Back to photos"]),
  said("No, photos can wait.", ["photos parked | photos can wait"]),
];

const IDEAS = Array.from({ length: 30 }, (_, at) => `Idea ${at + 1} for bringing in new readers`);
const POINTS = ["Rye has little gluten.", "Its starch holds the water.", "Acid keeps it firm."];
const BRAINSTORM = [
  said(
    "We open in May. How do we find readers?",
    [
      "# launch The launch",
      "may decision: | We open in May",
      "q question: | How do we find readers?",
    ],
    list(IDEAS),
  ),
  said(
    "Why is rye bread dense?",
    [
      "q options | Idea 1 for … Idea 30 for bringing in new readers",
      "# rye Rye",
      "why question: | Why is rye bread dense?",
    ],
    list(POINTS),
  ),
  said(
    "Take 2 and 19. What should it cost?",
    [
      "why points | Rye has little … keeps it firm.",
      "q.2 answers q | Take 2 and 19",
      "q.19 answers q | Take 2 and 19",
      "# launch",
      "cost question: | What should it cost?",
    ],
    `${"It depends on the rent.\n\n".repeat(8)}About five pounds.`,
  ),
];

async function open(turns, options = {}, language = "en") {
  const { canvas } = await startCanvas({ turns });
  const page = await openPage(`${canvas.url}&lang=${language}`, options);
  const view = page.locator("#view-structure");
  return {
    page,
    view,
    section: (title) => view.locator(`h3:has-text("${title}") + ul`).first(),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
  };
}

test("one click makes a constraint a rule, one makes it a constraint again, and each can be undone", async () => {
  const { page, view, section, press } = await open(DESIGN);
  const rules = () => section("Rules").innerText();
  await view.getByText("A rule holds for the whole project").waitFor();
  expect(await section("Rules").locator("code").innerText()).toBe("pnpm");
  await node(page, "eu").click();
  await press("Make it a project rule");
  await expect.poll(rules).toContain("in the EU");
  await press("Make it a constraint");
  await expect.poll(rules).not.toContain("in the EU");
  await page.keyboard.press("Control+z");
  await expect.poll(rules).toContain("in the EU");
  await press("Filter");
  await press("Rule");
  expect(await claimIds(page)).toEqual(["eu", "pnpm"]);
});

test.each([420, 900, 1440])("at %i px parts hang under their whole", async (width) => {
  const { page } = await open(DESIGN, { width });
  await node(page, "retry").click();
  const nodes = await settledNodes(page);
  const line = ["q", "outbox", "retry", "backoff"];
  const lefts = line.map((id) => nodes.find((each) => each.id === id).x);
  expect((await claimIds(page)).slice(0, 4)).toEqual(line);
  for (const at of [1, 2, 3]) expect(lefts[at]).toBeGreaterThan(lefts[at - 1] + 15);
  expect(overlapsIn(nodes)).toEqual([]);
  await page.getByRole("tree").getByLabel("1 dropped").click();
  expect(await node(page, "log").innerText()).toContain("Dropped with its design");
});

test("a decision shows its parts, each of its turns, and its deciding quote first", async () => {
  const { section } = await open(DESIGN);
  const decisions = section("Decisions");
  expect(await decisions.innerText()).toMatch(
    /^An outbox.*Failed sends.*back off.*Proposed by you in turn 2 · Decided in turn 4 · /s,
  );
  await decisions.getByText("An outbox").click();
  expect(await decisions.locator("q").allInnerTexts()).toEqual(["Go with the outbox", "an outbox"]);
});

test("a choice on the page is dated, and flags the old choice's task without rejecting anything", async () => {
  const { page, section, press } = await open(DESIGN);
  await press("Show all");
  await node(page, "poll").click();
  await press("Choose");
  await expect.poll(() => section("Decisions").innerText()).toMatch(/Decided on the page · \w+ \d/);
  expect(await node(page, "outbox").locator(".status").innerText()).toBe("Not chosen");
  expect(await node(page, "queue").innerText()).toContain("Choice changed");
  expect(await section("Shaken").innerText()).toContain("No longer chosen: An outbox");
  expect(await section("Shaken").locator("s").count()).toBe(0);
});

test("the library flags a task whose option is no longer chosen", async () => {
  const { canvas, server, workspace } = await startCanvas({ turns: DESIGN, alone: true });
  await canvas.mend({ op: "link", fromId: "poll", type: "answers", toId: "q" });
  await server.close();
  const page = await openPage((await startCli(["serve"], { cwd: workspace })).url);
  await page.getByRole("button", { name: /Write the queue.*Choice changed/ }).waitFor();
});

test("a question is parked and reopened, and every status quote is shown and highlighted", async () => {
  const { page, section, press } = await open(DESIGN);
  const quotes = ["Leave photos for now", "Back to photos", "photos can wait"];
  await section("Parked questions").waitFor();
  await node(page, "photos").click();
  expect(await page.getByLabel("Selected").locator("q").allInnerTexts()).toEqual(quotes);
  for (const quote of quotes) await page.locator("mark", { hasText: quote }).waitFor();
  await press("Reopen");
  await section("Open questions").getByText("What about photos?").waitFor();
  await press("Park");
  await section("Parked questions").getByText("What about photos?").waitFor();
});

test("a long list is counted at its question, and several choices are named as several", async () => {
  const { page, press } = await open(BRAINSTORM);
  await node(page, "may").waitFor();
  const items = async () => (await claimIds(page)).filter((id) => id.startsWith("q."));
  const shown = await items();
  expect(shown).toEqual(expect.arrayContaining(["q.2", "q.19"]));
  await node(page, "q")
    .getByText(`+${30 - shown.length}`)
    .click();
  expect(await items()).toHaveLength(30);
  await node(page, "q.1").click();
  await press("Choose only this");
  await expect.poll(() => node(page, "q.2").locator(".status").innerText()).toBe("Not chosen");
});

test("the assistant's points are drawn once, under their question", async () => {
  const { page, view } = await open(BRAINSTORM);
  await node(page, "why").click();
  expect((await claimIds(page)).slice(-4)).toEqual(["why", "why.1", "why.2", "why.3"]);
  for (const place of [page.getByRole("tree"), view])
    for (const point of POINTS) expect(await place.getByText(point.slice(0, -1)).count()).toBe(1);
});

test.each([420, 1440])("at %i px an open question leads to its unmapped reply", async (width) => {
  const { page } = await open(BRAINSTORM, { width, height: 1200 });
  await node(page, "cost").waitFor();
  expect(await page.getByRole("tree").getByText("Reply not mapped yet").count()).toBe(1);
  await node(page, "cost").getByText("Reply not mapped yet").click();
  await expect.poll(() => isInSight(page.getByText("About five pounds.").first())).toBe(true);
});

test.each([
  ["a design", "zh", DESIGN],
  ["a brainstorm", "en", BRAINSTORM],
])("axe finds nothing in %s, in %s", async (_, language, turns) => {
  const { page } = await open(turns, {}, language);
  await settledNodes(page);
  expect(await violations(page)).toEqual([]);
});

test("the user's own answer is drawn once, a part is called one, and so is an acceptance", async () => {
  const { page } = await open([
    said(
      "Who hosts it?",
      ["# h Hosting", "who question: | Who hosts it?"],
      "Use a queue that retries.",
    ),
    said("Bo hosts it. Yes to that.", [
      "# ops Running it",
      "queue decision: Use a queue | Yes to that",
      "queue proposed | Use a queue",
      "retry option part_of queue: It retries",
      "bo fact answers who: | Bo hosts it",
    ]),
  ]);
  await node(page, "retry").getByRole("img", { name: "Part", exact: true }).waitFor();
  expect(await page.getByRole("tree").getByText("Bo hosts it").count()).toBe(1);
  await node(page, "queue").click();
  await page.getByLabel("Selected").waitFor();
  expect((await page.locator("#view-map").innerText()).match(/accepted/gi)).toHaveLength(1);
});
