// A host's side pane may allow less than a browser does.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { claimIds, connection, newWindow, node, pickBox } from "../support/browser.ts";
import { saying } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

async function openPane() {
  const opened = await startCanvas({ turns: [saying("a", "First"), saying("b", "Second")] });
  const page = await (await newWindow({ width: 420, acceptDownloads: false })).newPage();
  await page.addInitScript(() => {
    delete window.EventSource;
    delete Navigator.prototype.clipboard;
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });
  await page.goto(opened.canvas.url);
  await node(page, "a").waitFor();
  return { ...opened, page };
}

test("with no EventSource and no storage, the page follows, saves and survives a reload", async () => {
  const { server, canvas, page } = await openPane();
  await expect.poll(() => connection(page)).toBe("Polling");
  await server.sync(saying("c", "Third"));
  await expect.poll(() => claimIds(page)).toEqual(["a", "b", "c"]);
  await pickBox(page, "t3").click();
  await page.getByRole("switch").click();
  await expect.poll(async () => (await canvas.json()).theme).toBe("warm");
  await page.reload();
  await expect.poll(() => claimIds(page)).toEqual(["a", "b"]);
  await page.getByRole("link", { name: "All canvases" }).click();
  await page.getByRole("link", { name: /Test/ }).click();
  await node(page, "a").waitFor();
});

test("with no clipboard, Copy selects the export for the keyboard", async () => {
  const { page } = await openPane();
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("button", { name: "Copy Markdown" }).click();
  await page.getByText("The clipboard is not available").waitFor();
  expect(await page.evaluate(() => getSelection().toString())).toContain("Second");
});

test("with no downloads, the page stays, and Save writes the file", async () => {
  const { page } = await openPane();
  await page.getByRole("button", { name: "Export" }).click();
  const download = page.waitForEvent("download");
  await page.getByLabel("Download Markdown").click();
  expect(await (await download).failure()).not.toBeNull();
  await page.getByRole("button", { name: "Save Markdown" }).click();
  const path = await page.getByText(/^\/.*\.md$/).innerText();
  expect(readFileSync(path, "utf8")).toContain("Second");
});
