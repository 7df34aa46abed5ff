import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { openPage, replaySlider } from "../support/browser.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

const TURNS = [saying("a", "Charge <b>per seat</b>"), saying("b", "Private aside")];
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const preview = (page) => page.getByLabel("Preview").locator("pre").textContent();
const dialogText = (page) => page.getByRole("dialog").innerText();

async function openDialog(options = { turns: TURNS }) {
  const started = await startCanvas(options);
  const page = await openPage(started.canvas.url, { width: 420, height: 700 });
  await page.getByRole("button", { name: "Export" }).click();
  return { ...started, page };
}

test("the preview is the export itself, follows changes, and says what is left out", async () => {
  const { canvas, page } = await openDialog();
  expect(await preview(page)).toContain("Private aside");
  await canvas.pick("t2", false);
  await expect.poll(() => dialogText(page)).toContain("Left out: 1 turn not picked");
  for (const [format, name] of Object.entries({
    md: "Markdown",
    adr: "Decision records",
    tasks: "Task list",
    brief: "Brief",
    mermaid: "Mermaid",
    canvas: "JSON Canvas",
    json: "JSON",
  })) {
    await choose(page, name);
    expect(await preview(page)).toBe(await canvas.export(format));
  }
  expect(await dialogText(page)).toContain("JSON leaves nothing out");
  expect(await violations(page)).toEqual([]);
});

test("html shows its turns and claims and no script, and svg is a picture", async () => {
  const { canvas, page } = await openDialog();
  await canvas.pick("t2", false);
  await choose(page, "Web page");
  await expect
    .poll(() => preview(page))
    .toMatch(/Main\n• Charge <b>per seat<\/b>\n\nTurn 1\nCharge <b>per seat<\/b>$/);
  await choose(page, "SVG");
  const picture = page.getByLabel("Preview").getByRole("img");
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(100);
  expect(await violations(page)).toEqual([]);
});

test("a huge export is cut, with a count of the rest", async () => {
  const { canvas, page } = await openDialog({ turns: [{ userText: "word ".repeat(12_000) }] });
  await choose(page, "JSON");
  const rest = (await canvas.export("json")).length - (await preview(page)).length;
  expect(await dialogText(page)).toContain(`${rest.toLocaleString("en")} more characters`);
});

test("during a replay the dialog says that the export is the present", async () => {
  const { page } = await openDialog();
  expect(await dialogText(page)).not.toContain("as it is now");
  await page.keyboard.press("Escape");
  await (await replaySlider(page)).press("ArrowLeft");
  await page.getByRole("button", { name: "Export" }).click();
  expect(await dialogText(page)).toContain("as it is now");
  expect(await preview(page)).toContain("Private aside");
});

test("a second Save keeps the earlier file, and the same content keeps its path", async () => {
  const { canvas, page } = await openDialog();
  const save = async () => {
    await page.getByLabel("Save Markdown").click();
    return page.locator("dialog [role=status] pre").innerText();
  };
  const first = await save();
  expect(await save()).toBe(first);
  writeFileSync(first, "My edit");
  const second = await save();
  expect(second).toBe(first.replace(/\.md$/, "-2.md"));
  expect(await save()).toBe(second);
  expect([first, second].map((path) => readFileSync(path, "utf8"))).toEqual([
    "My edit",
    await canvas.export("md"),
  ]);
});

test("a download keeps its name, and a failed one is reported with its cause", async () => {
  const { server, page } = await openDialog({ alone: true, title: "定价 café", turns: TURNS });
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByLabel("Download Markdown").click(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^定价-café-\w{8}\.md$/);
  await server.close();
  await page.getByLabel("Download Markdown").click();
  await expect
    .poll(() => dialogText(page))
    .toContain("The download failed. The server did not answer.");
});
