import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { openPage } from "../support/browser.ts";
import { temporaryFolder } from "../support/folders.ts";
import { codexWith } from "../support/host-scripts.ts";
import { DESIGN } from "../support/project.ts";
import { startCanvas } from "../support/server.ts";

async function open(hook) {
  const bin = join(temporaryFolder(), "bin");
  mkdirSync(bin);
  writeFileSync(join(bin, "codex"), `#!${process.execPath}\n${codexWith([{}], hook)}`, {
    mode: 0o700,
  });
  const { server, canvas } = await startCanvas({
    threadId: crypto.randomUUID(),
    env: { PATH: bin },
    turns: DESIGN.map(([userText, notes]) => ({ userText, notes })),
  });
  const page = await openPage(`${canvas.origin}/?key=${canvas.key}`, { width: 420, height: 700 });
  const startTask = (prompt) =>
    server.hook({ prompt, turnId: "a" }, { thread: crypto.randomUUID() });
  return { page, canvas, startTask, toggle: page.getByRole("switch") };
}

test("the switch says its cost, shows what a new task is told, and folds empty canvases away", async () => {
  const { page, startTask, toggle } = await open();
  await page.getByText(/about [\d,]+ tokens a task/).waitFor();
  // The tests' windows ask for reduced motion.
  expect(await toggle.evaluate((it) => getComputedStyle(it, "::before").transitionDuration)).toBe(
    "0s",
  );
  await page.getByRole("button", { name: "What a new task is told" }).click();
  const told = await page.locator("pre").textContent();
  expect(told).toContain("Use an outbox table");
  expect(await startTask("Fix the build")).toBe("");

  await toggle.click();
  await page.getByRole("switch", { checked: true }).waitFor();
  expect(await startTask("Fix the build")).toContain(told);
  const fold = page.getByRole("button", { name: "1 canvas in which nothing was noted" });
  await fold.waitFor();
  expect(await page.getByText("Fix the build").count()).toBe(0);
  await fold.click();
  await page.getByRole("link", { name: /Fix the build/ }).waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await violations(page)).toEqual([]);

  await toggle.click();
  await page.getByRole("switch", { checked: false }).waitFor();
  expect(await startTask("Fix the tests")).toBe("");
});

test("it says when Codex does not trust the hooks, and takes no change without the key", async () => {
  const { page, canvas, toggle } = await open({ trustStatus: "untrusted" });
  const body = JSON.stringify({ isOn: true });
  const refusal = await fetch(`${canvas.origin}/api/library/switch`, { method: "PATCH", body });
  expect(refusal.status).toBe(403);
  await toggle.click();
  expect(await page.getByRole("alert").innerText()).toMatch(/Codex is not running.*\/hooks/);
});
