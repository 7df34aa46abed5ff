import { copyFileSync, existsSync } from "node:fs";
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { node, openPage, pickBox, replaySlider } from "../support/browser.ts";
import { filesOf, sessionPath } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { expectOutlets } from "../support/outlets.ts";
import { startCanvas } from "../support/server.ts";

const KEY = "acct-4f9a7c21";
const TURNS = [
  {
    ...saying("key", `Bill with ${KEY} from now on`),
    reply: `I will use **${KEY}** for Smith &amp; *Sons* Ltd\\!\n\n- See [the log](https://example.com/${KEY})`,
  },
  saying("seat", "Charge per seat"),
];
const card = (page, turnId) => page.locator(`[data-turn-id="${turnId}"]`);
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Selects from the start of one shown text to the end of another. */
const select = (locator, first, last = first) =>
  locator.evaluate(
    (element, [first, last]) => {
      const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      const [from, to] = [first, last].map((text) => nodes.find(({ data }) => data.includes(text)));
      const end = to.data.indexOf(last) + last.length;
      getSelection().setBaseAndExtent(from, from.data.indexOf(first), to, end);
    },
    [first, last],
  );

test("a selected text is erased after a confirmation, from this tab and from others", async () => {
  const { canvas, server } = await startCanvas({ turns: TURNS });
  const { path } = await server.tool("export", { format: "md" });
  const [page, exporting, asking] = await Promise.all([1, 2, 3].map(() => openPage(canvas.url)));
  await button(exporting, "Export").click();
  await exporting.getByLabel("Preview").getByText(KEY).waitFor();
  await button(asking, "Erase turn 1").click();

  await select(card(page, "t1"), KEY);
  await button(page, "Erase this text").click();
  await expect
    .poll(() => page.getByRole("dialog").innerText())
    .toMatch(
      /4 places.*Turn 1 · Your message\s+Bill with.*1 backup or saved export.*test-\w+\.md.*transcript.*cannot be undone/s,
    );
  expect(await page.locator(":focus").innerText()).toBe("Cancel");
  expect(await violations(page)).toEqual([]);
  await button(page, "Erase").click();

  for (const tab of [page, exporting, asking])
    await expect.poll(async () => (await tab.content()).includes(KEY)).toBe(false);
  expect(await card(page, "t1").getByRole("img", { name: "Erased text" }).count()).toBe(2);
  for (const view of ["map", "structure"])
    expect(
      await page.locator(`#view-${view}`).getByRole("img", { name: "Erased text" }).count(),
    ).toBe(1);
  await expect.poll(() => existsSync(path)).toBe(false);
  expect(await violations(page)).toEqual([]);
});

test("a selection in a rendered reply erases the source that it stands for", async () => {
  const { canvas } = await startCanvas({ turns: TURNS });
  const page = await openPage(canvas.url);
  await select(card(page, "t1").locator(".reply"), "Smith", "Ltd!");
  await button(page, "Erase this text").waitFor();
  await page.keyboard.press("Delete");
  expect(await page.locator("dialog mark").innerText()).toBe("Smith &amp; *Sons* Ltd\\!");
  await button(page, "Erase").click();
  await expect.poll(async () => (await canvas.json()).turns[0].reply).toMatch(/\*\* for █+\n\n- /);
});

test("a turn is erased by keyboard, and stays as a placeholder with no Pick box", async () => {
  const { canvas } = await startCanvas({ turns: TURNS });
  const page = await openPage(canvas.url, { width: 420 });
  await page.keyboard.press("3");
  await button(page, "Erase turn 1").press("Enter");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await canvas.export("json")).toContain(KEY);

  await page.keyboard.press("Enter");
  await page.getByText("It cannot be undone.").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await page.content()).includes(KEY)).toBe(false);
  expect(await card(page, "t1").innerText()).toMatch(/Turn 1\s+Erased/);
  expect([await pickBox(page, "t1").count(), await pickBox(page, "t2").count()]).toEqual([0, 1]);
  expect(await violations(page)).toEqual([]);
});

test.each([
  ["en", /too short/],
  ["zh", /太短/],
])("a refusal shows its cause in %s, and cannot be confirmed", async (language, cause) => {
  const { canvas } = await startCanvas({ turns: TURNS });
  const page = await openPage(`${canvas.url}&lang=${language}`);
  await select(card(page, "t2"), "per");
  await page.locator("[aria-keyshortcuts=Delete]").click();
  expect(await page.getByRole("alert").innerText()).toMatch(cause);
  expect(await page.locator("dialog button").last().isDisabled()).toBe(true);
});

test("a replayed past and an export offer no erasing", async () => {
  const { canvas } = await startCanvas({ turns: TURNS });
  const page = await openPage(canvas.url);
  const offers = async () => {
    await select(card(page, "t1"), KEY);
    await page.waitForTimeout(100);
    return page.getByRole("button", { name: /^Erase/ }).count();
  };
  expect(await offers()).toBe(3);
  await (await replaySlider(page)).press("ArrowLeft");
  expect(await offers()).toBe(0);
  await page.goto(`${canvas.api}/export/html`);
  expect(await offers()).toBe(0);
});

test.each([1440, 420])(
  "at %i px a turn with a key is marked, and the key is erased here and in another canvas",
  async (width) => {
    const key = "sk_test_4f9Qz7Lm2Xw8Rt5vKp3Hn6Yb";
    const { canvas, server, workspace } = await startCanvas({ turns: [TURNS[1]] });
    const page = await openPage(canvas.url, { width });
    await server.sync(saying("key", `Bill with ${key}`));
    copyFileSync(sessionPath(workspace, canvas.id), sessionPath(workspace, "twin"));
    await button(page, "Export").click();
    await page.getByText("Changed for sharing (2)").click();
    await page.getByText("What looks like a key, token or password is masked.").waitFor();
    expect(await page.getByRole("dialog").innerText()).not.toContain(key);
    await page.keyboard.press("Escape");

    await button(card(page, "t2"), "Erase key").click();
    await page.getByLabel("Erase it in 1 other canvas too").check();
    expect(await violations(page)).toEqual([]);
    await button(page, "Erase").click();
    await expect.poll(() => button(page, "Erase key").count()).toBe(0);
    expectOutlets(filesOf(workspace), { out: /4f9Qz7/ });
  },
);

test("a turn's rare word is offered, and goes with it if chosen", async () => {
  const turns = [
    { userText: "My diagnosis is narcolepsy" },
    {
      userText: "So no nights",
      notes: "# w Work\nn decision: No nights, for narcolepsy | no nights",
    },
  ];
  const { canvas } = await startCanvas({ turns });
  const page = await openPage(canvas.url);
  await button(page, "Erase turn 1").click();
  const word = page.getByLabel("Erase “narcolepsy” too");
  await word.waitFor();

  // A preview that fails after the choice has changed again is no news.
  const held = [];
  await page.route(/eras/, (route) => held.push(route), { times: 1 });
  await word.check();
  await expect.poll(() => held.length).toBe(1);
  await word.uncheck();
  await Promise.all([page.waitForEvent("requestfailed"), held[0].abort()]);
  await word.check();
  await button(page, "Erase").click({ trial: true });
  expect(await page.getByRole("dialog").getByRole("alert").count()).toBe(0);

  await button(page, "Erase").click();
  await expect.poll(() => canvas.export("json")).not.toContain("narcolepsy");
});

test("an erased text leaves the library's results and an open menu", async () => {
  const { canvas } = await startCanvas({ turns: TURNS });
  const [page, mending] = [await openPage(canvas.url), await openPage(canvas.url)];
  await node(mending, "key").click();
  await button(mending, "More").click();
  await mending.getByRole("dialog").getByText(KEY).waitFor();
  const library = await openPage(canvas.url);
  await library.getByRole("link", { name: "All canvases" }).click();
  await library.getByRole("searchbox").fill("Bill");
  await library.getByRole("link", { name: KEY }).first().waitFor();

  await select(card(page, "t1"), KEY);
  await button(page, "Erase this text").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^Erase/ })
    .click();
  for (const tab of [mending, library])
    await expect.poll(() => tab.content(), { timeout: 5000 }).not.toContain(KEY);
});
