import { expect, test } from "vitest";
import { overlapsIn } from "../support/boxes.ts";
import {
  claimIds,
  connection,
  isInSight,
  newWindow,
  node,
  openPage,
  pickBox,
  settledNodes,
} from "../support/browser.ts";
import { plantSession } from "../support/folders.ts";
import { saying } from "../support/operations.ts";
import { startCanvas, startCli, startServer } from "../support/server.ts";

const turns = [saying("a", "First"), saying("b", "Second")];

test("a sync arrives by SSE, and the page fetches only what changed", async () => {
  const { server, canvas } = await startCanvas({ turns });
  const page = await openPage(canvas.url);
  await expect.poll(() => connection(page)).toBe("Live");
  const urls = [];
  page.on("request", (request) => request.url().includes("/api/") && urls.push(request.url()));
  await server.sync(saying("c", "Third"));
  await expect.poll(() => claimIds(page)).toEqual(["a", "b", "c"]);
  expect(urls.filter((url) => !url.includes("/revivals"))).toEqual([
    `${canvas.api}?since=2&key=${canvas.key}`,
  ]);
});

test.each([
  ["fails", (route) => route.abort()],
  ["stays silent", () => undefined],
])(
  "when SSE %s the page polls, fetches only on change, and returns to SSE",
  async (_, interfere) => {
    const { server, canvas } = await startCanvas({ turns });
    const page = await (await newWindow()).newPage();
    await page.route("**/events", interfere);
    await page.goto(canvas.url);
    await expect.poll(() => connection(page)).toBe("Polling");

    const fetches = [];
    page.on("request", (request) => request.url().includes("since") && fetches.push(request.url()));
    for (let poll = 0; poll < 2; poll++) await page.waitForResponse("**/revision");
    await server.sync(saying("c", "Third"));
    await expect.poll(() => claimIds(page)).toEqual(["a", "b", "c"]);
    expect(fetches).toHaveLength(1);

    await page.unroute("**/events");
    await expect.poll(() => connection(page)).toBe("Live");
  },
);

test("eight tabs all load, and a pick in the last shows in each", async () => {
  const { canvas } = await startCanvas({ turns });
  const window = await newWindow();
  const pages = [];
  for (let tab = 0; tab < 8; tab++) {
    pages.push(await window.newPage());
    await pages[tab].goto(canvas.url);
    await node(pages[tab], "a").waitFor();
  }
  await pickBox(pages[7], "t1").click();
  for (const page of pages) await expect.poll(() => claimIds(page)).toEqual(["b"]);
});

test.each(["is left", "gets no frame"])("quick picks are all saved if the page %s", async (how) => {
  const { canvas } = await startCanvas({ turns });
  const page = await openPage(canvas.url);
  await page.getByRole("checkbox").evaluateAll((boxes, isLeft) => {
    window.requestAnimationFrame = () => 0;
    if (isLeft) window.setTimeout = () => 0;
    for (const box of boxes) box.click();
  }, how === "is left");
  if (how === "is left") await page.goto("about:blank");
  const picks = async () => (await canvas.json()).turns.map(({ picked }) => picked);
  await expect.poll(picks).toEqual([false, false]);
});

test("a page loaded while hidden, synced and then shown is laid out correctly", async () => {
  const { server, canvas } = await startCanvas({ turns });
  const page = await (await newWindow({ width: 420 })).newPage();
  // Headless Chromium never hides a tab, so this hides it as a closed pane does.
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("html { display: none }");
    document.adoptedStyleSheets = [sheet];
    Object.defineProperty(document, "hidden", {
      get: () => document.adoptedStyleSheets.length > 0,
    });
  });
  await page.goto(canvas.url);
  await page.locator("h1").waitFor({ state: "attached" });
  await server.sync(saying("c", "Third"));
  await page.evaluate(() => {
    document.adoptedStyleSheets = [];
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => claimIds(page)).toEqual(["a", "b", "c"]);
  expect(overlapsIn(await settledNodes(page))).toEqual([]);
  for (const id of ["a", "c"]) expect(await isInSight(node(page, id))).toBe(true);
});

test("when the server stops, the page keeps its content, owns up to a lost pick, and catches up", async () => {
  const { server, canvas, workspace } = await startCanvas({ turns, threadId: "task" });
  const page = await openPage(canvas.url);
  await server.close();
  await expect.poll(() => connection(page)).toBe("Offline");
  await pickBox(page, "t1").click();
  await page.locator('[data-turn-id="t1"]').getByText("Not saved").waitFor();
  expect([await pickBox(page, "t1").isChecked(), await claimIds(page)]).toEqual([true, ["a", "b"]]);

  await (await startServer({ workspace, threadId: "task" })).sync(saying("c", "Third"));
  await expect.poll(() => claimIds(page)).toEqual(["a", "b", "c"]);
  await expect.poll(() => connection(page)).toBe("Live");
});

test("empty, unknown and damaged canvases each say what to do next", async () => {
  const { canvas, workspace } = await startCanvas();
  plantSession(workspace, "bad", "{");
  const page = await openPage(canvas.url);
  const says = async (query, advice) => {
    await page.goto(`${canvas.origin}/${query}`);
    await expect.poll(() => page.locator("main").innerText()).toContain(advice);
  };
  await says(`?session=${canvas.id}`, "Say what is on your mind");
  await says("?session=unknown", "vibe-canvas list");
  await says("?session=bad", "bad.json cannot be opened");
  await says("?key=wrong", "vibe-canvas serve");
  await page.route("**/api/**", () => undefined);
  await says(`?session=${canvas.id}`, "ask the assistant to open it again");
});

test("the library lists the canvases with no Codex running, and each leads back to it", async () => {
  const { server, workspace } = await startCanvas({
    alone: true,
    title: "Pricing",
    turns: [{ ...turns[0], overview: "Per seat." }],
  });
  await server.open({ title: "Hiring" });
  await server.close();
  const page = await openPage((await startCli(["serve"], { cwd: workspace })).url);
  await page.getByRole("link", { name: /Pricing.*Per seat\..*20\d\d.*1 turn/ }).click();
  await node(page, "a").waitFor();
  await page.getByRole("link", { name: "All canvases" }).click();
  await page.getByRole("button", { name: /nothing was noted/ }).click();
  await expect.poll(() => page.locator("a h3").allInnerTexts()).toEqual(["Pricing", "Hiring"]);
});
