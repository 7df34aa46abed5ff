import { expect, test } from "vitest";
import { branchColour } from "../../protocol/layout/palette.ts";
import { level, newWindow, openPage } from "../support/browser.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const turns = [saying("a", "First")];
const background = (page) =>
  page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number));
const isDark = async (page) => Math.max(...(await background(page))) < 50;

test("both themes follow the system as it changes, and warm stays warm", async () => {
  const page = await openPage((await startCanvas({ turns })).canvas.url);
  const branch = () =>
    level(page, 2).evaluate((topic) => {
      topic.style.outlineColor = "var(--branch)";
      const channels = getComputedStyle(topic).outlineColor.match(/\d+/g);
      return `#${channels.map((each) => Number(each).toString(16).padStart(2, "0")).join("")}`;
    });
  for (const theme of ["blue", "warm"]) {
    await page.emulateMedia({ colorScheme: "light" });
    expect([await isDark(page), await branch()]).toEqual([false, branchColour(theme, 0)]);
    await page.emulateMedia({ colorScheme: "dark" });
    const [red, , blue] = await background(page);
    expect([await isDark(page), red > blue]).toEqual([true, theme === "warm"]);
    expect(await branch()).not.toBe(branchColour(theme, 0));
    await page.getByRole("switch").click();
  }
});

test("the page and the html export are dark before any script has run", async () => {
  const { canvas } = await startCanvas({ turns });
  const page = await (await newWindow({ colorScheme: "dark", javaScriptEnabled: false })).newPage();
  await page.goto(canvas.url);
  expect(await isDark(page)).toBe(true);
  await page.goto("about:blank");
  await page.setContent(await canvas.export("html"));
  expect(await isDark(page)).toBe(true);
});
