import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { connection, openPage } from "../support/browser.ts";
import { sessionPath } from "../support/folders.ts";
import { queueTurn, RULE_TURN, startProject } from "../support/project.ts";

const DESIGN = [
  RULE_TURN,
  queueTurn(),
  [
    "I must write the migration. Do we keep <b>rows</b>?",
    `# d
mig action depends_on outbox: Write the migration | I must write the migration
keep question: | Do we keep <b>rows</b>?`,
  ],
];

async function open(options = {}) {
  const project = await startProject();
  const first = await project.canvas("Design", DESIGN);
  const later = await project.canvas("Rethink");
  const reverse = () =>
    later.say(
      "Forget the table, we stream with Debezium.",
      `# r Rethink\ncdc decision supersedes ${first.ref("outbox")}: Stream with Debezium | Forget the table, we stream with Debezium`,
    );
  const url = `${new URL(first.url).origin}/?key=${first.key}`;
  const page = await openPage(url, { width: 420, height: 700, ...options });
  const region = (name) => page.getByRole("region", { name });
  const row = (list, name) => region(list).getByRole("button", { name });
  await region("Rules").waitFor();
  return { project, first, later, reverse, page, region, row };
}

test.each(["light", "dark"])(
  "a reversal shows by itself, in what holds and in the timeline, and leads to its turn, %s",
  async (colorScheme) => {
    const { later, reverse, page, region, row } = await open({ colorScheme });
    await row("Decisions", "Poll every second").waitFor();
    await row("Open questions", "Do we keep <b>rows</b>?").waitFor();
    await row("Ruled out", /Kafka as the queue.*It costs too much.*Design.*20\d\d/).waitFor();
    await reverse();
    await row("Tasks to do", /Write the migration.*Premise fell/).click();
    expect(await region("Decisions").innerText()).not.toContain("outbox");
    expect(await region("Timeline").getByRole("button").allInnerTexts()).toEqual([
      expect.stringMatching(/^Stream with Debezium\s+Replaces: Use an outbox table\s+Design/),
      expect.stringMatching(/^Use an outbox table\s+Reversed later/),
    ]);
    await row("Ruled out", /Use an outbox table.*Replaced by: Stream with Debezium/).click();
    expect(await violations(page)).toEqual([]);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(
      0,
    );
    await page.getByRole("link", { name: /Superseded.*Forget the table.*Rethink/ }).click();
    await page.waitForURL(new RegExp(`session=${later.id}.*turn=t1`));
  },
);

test("what is unfolded and scrolled to outlasts a change, a search and a visit to a canvas", async () => {
  const { later, page, region, row } = await open({ height: 400 });
  await row("Open questions", "Do we keep").click();
  const link = region("Open questions").getByRole("link", { name: "Open in its canvas" });
  const questions = [1, 2, 3, 4, 5, 6, 7].map((number) => `Is ${number} enough?`);
  await later.say(
    questions.join(" "),
    `# r Rethink\n${questions.map((text, at) => `q${at} question: | ${text}`).join("\n")}`,
  );
  await row("Open questions", "Show all (+1)").waitFor();
  await link.scrollIntoViewIfNeeded();
  const { y } = await link.boundingBox();
  await page.getByRole("searchbox").fill("zeppelin");
  await region("Rules").waitFor({ state: "detached" });
  await later.say("A zeppelin, then.");
  await page.getByRole("link", { name: /A zeppelin/ }).waitFor();
  await page.getByRole("searchbox").fill("");
  expect((await link.boundingBox()).y).toBe(y);
  await link.click();
  await page.waitForURL(/claim=keep/);
  await page.goBack();
  expect((await link.boundingBox()).y).toBe(y);
});

test("a task is ticked and a decision dropped by keyboard, in their own canvas, and both are undone", async () => {
  const { first, page, region, row } = await open();
  await page.getByRole("checkbox", { name: /Write the migration/ }).press("Space");
  await region("Tasks to do").waitFor({ state: "detached" });
  await expect.poll(() => page.locator(":focus").innerText()).toBe("Undo");
  expect(await first.claim("mig")).toMatchObject({ status: "done" });

  await row("Decisions", "Use an outbox table").press("Enter");
  await row("Decisions", "Drop").press("Enter");
  await row("Timeline", /Retracted: Use an outbox table/).waitFor();
  expect(await first.claim("outbox")).toMatchObject({ status: "retracted" });
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press("Enter");
  await row("Decisions", "Use an outbox table").waitFor();
  await page.keyboard.press("Control+z");
  await expect.poll(() => page.locator(":focus").innerText()).toContain("Write the migration");
  expect(await first.claim("mig")).toMatchObject({ status: "active" });
});

test("a canvas that is left out stays listed, and counts again when it is taken back in", async () => {
  const { reverse, page, row } = await open();
  await reverse();
  await row("Decisions", "Stream with Debezium").waitFor();
  await row("Canvases", "Leave out: Rethink").click();
  await row("Decisions", "Use an outbox table").waitFor();
  await page.getByRole("link", { name: /Rethink.*Left out/ }).waitFor();
  expect(await violations(page)).toEqual([]);
  await row("Canvases", "Take back in: Rethink").click();
  await row("Decisions", "Stream with Debezium").waitFor();
});

test("the page says that the server is out of reach, that a change was not saved, and which file is damaged", async () => {
  const { project, later, page, row } = await open();
  await page.route("**/api/**", (route) => route.abort());
  await expect.poll(() => connection(page)).toBe("Offline");
  await page.getByRole("checkbox").click();
  await page.getByRole("alert").filter({ hasText: "Not saved." }).waitFor();
  expect(await page.getByRole("checkbox").isChecked()).toBe(false);
  expect(await violations(page)).toEqual([]);
  const path = sessionPath(project.workspace, later.id);
  writeFileSync(path, "{");
  await page.unroute("**/api/**");
  await page.getByText(path).waitFor();
  expect(await connection(page)).toBe("Live");
  await row("Decisions", "Use an outbox table").waitFor();
});

test("lists that were opened whole stay open after Back", async () => {
  const { later, page, region, row } = await open();
  const numbers = [1, 2, 3, 4, 5, 6, 7];
  const notes = numbers.map((n) => `q${n} question: | Is ${n} enough?\na${n} action: | Try ${n}.`);
  await later.say(
    numbers.map((n) => `Is ${n} enough? Try ${n}.`).join(" "),
    `# r Rethink\n${notes.join("\n")}`,
  );
  const lists = ["Open questions", "Tasks to do"];
  for (const list of lists) await row(list, "Show all").click();
  await row("Tasks to do", "Write the migration").click();
  await region("Tasks to do").getByRole("link", { name: "Open in its canvas" }).click();
  await page.waitForURL(/claim=mig/);
  await page.goBack();
  for (const list of lists) await row(list, "Show fewer").waitFor();
});
