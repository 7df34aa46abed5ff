import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { node, openPage } from "../support/browser.ts";
import { openDialogs } from "../support/dialogs.ts";

const card = (page, turnId) => page.locator(`[data-turn-id="${turnId}"]`);
const wordsOf = async (locator) =>
  (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());

test("a turn says how it came and what it responds to, and a click is marked as one", async () => {
  const { canvas } = await openDialogs();
  const page = await openPage(canvas.url);
  await card(page, "t5").waitFor();
  expect(await wordsOf(page.locator(".via"))).toEqual([
    "Attachment A picture, file or plan, sent with no words",
    "Answer Which database? How often should it be backed up?",
    "Refusal Move the notes",
    "Approval Copy the notes",
    "Refusal",
  ]);
  expect(await wordsOf(page.locator("[data-turn-id] .source"))).toEqual(["clicked", "clicked"]);
  await node(page, "daily").click();
  await page.locator("#view-map [data-node-id]").getByText("You (clicked)").waitFor();
  expect(await violations(page)).toEqual([]);

  await page.goto(`${canvas.url}&lang=zh`);
  await card(page, "t2").getByText("点选", { exact: true }).waitFor();
});

test("a question is framed in its reply, where it is highlighted and can be erased from", async () => {
  const { canvas } = await openDialogs();
  const page = await openPage(canvas.url);
  await card(page, "t1").getByRole("button", { name: "Show reply" }).click();
  const questions = card(page, "t1").getByRole("group", { name: "Question" });
  expect(await wordsOf(questions)).toEqual([
    "Question Which database? SQLite: one file DuckDB: columns",
    "Question How often should it be backed up? Daily Weekly",
  ]);
  expect(await wordsOf(questions.locator("mark"))).toEqual(["SQLite: one file"]);

  await questions.getByText("DuckDB: columns").selectText();
  await page.getByRole("button", { name: "Erase this text" }).click();
  await page.getByRole("button", { name: "Erase", exact: true }).click();
  await expect
    .poll(() => wordsOf(questions))
    .toEqual([
      expect.stringMatching(/one file █+$/),
      "Question How often should it be backed up? Daily Weekly",
    ]);
});

test("an exported page, which holds no replies, still marks each turn", async () => {
  const { canvas } = await openDialogs();
  const page = await openPage(canvas.url);
  const html = await canvas.export("html");
  await page.route("**/exported", (route) =>
    route.fulfill({ contentType: "text/html", body: html }),
  );
  await page.goto(`${canvas.origin}/exported`);
  await card(page, "t5").waitFor();
  expect((await wordsOf(page.locator(".via"))).slice(1, 3)).toEqual(["Answer", "Refusal"]);
});
