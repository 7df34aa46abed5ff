// Makes docs/images from the bundled samples, with the committed bundle and a real browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Browser, Page } from "playwright";
import type { Language } from "../../protocol/base/vocabulary.ts";
import { launchChromium } from "../../test/support/chromium.js";
import { BUNDLE, connect } from "../../test/support/client.ts";
import { SAMPLES } from "../../test/support/conversations.ts";

const IMAGES = join(import.meta.dirname, "../images");
const UNFOLDED_CLAIM: Record<Language, string> = { en: "c-outbox", zh: "c-fix" };
const WIDE = { width: 1440, height: 860 };
const NARROW = { width: 420, height: 800 };

async function openPage(
  browser: Browser,
  url: string,
  viewport: typeof WIDE,
  first = "[data-node-id]",
): Promise<Page> {
  const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, reducedMotion: "reduce" });
  await page.goto(url);
  await page.locator(first).first().waitFor();
  return page;
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  // Labels are measured, and then placed, over a few frames.
  await page.waitForTimeout(800);
  await page.screenshot({ path: join(IMAGES, `${name}.png`) });
}

async function shootSample(browser: Browser, language: Language): Promise<void> {
  const workspace = mkdtempSync(join(tmpdir(), "vibe-canvas-"));
  const server = await connect({ workspace, threadId: "screenshots" });
  const { title, turns } = SAMPLES[language];
  const canvas = await server.open({ title });
  for (const [index, { reply, ...turn }] of turns.entries()) {
    const host = { turnId: String(index) };
    await server.hook({ prompt: turn.userText, ...host });
    await server.sync(turn, host);
    if (reply) await server.hook({ reply, ...host });
  }
  const url = `${canvas.url}&lang=${language}`;

  await shoot(await openPage(browser, url, WIDE), `wide-${language}`);

  const pane = await openPage(browser, url, NARROW);
  const claim = pane.locator(`[data-node-id="${UNFOLDED_CLAIM[language]}"]`);
  // A scroll that the page hears of after the click would count as the reader moving on.
  await claim.scrollIntoViewIfNeeded();
  await pane.waitForTimeout(300);
  await claim.click();
  await shoot(pane, `pane-map-${language}`);
  await canvas.patch("/theme", { theme: "warm" });
  await pane.keyboard.press("Escape");
  await pane.getByRole("tab").nth(1).click();
  await shoot(pane, `pane-structure-${language}`);

  await server.close();
  rmSync(workspace, { recursive: true });
}

/** The command plays the earlier sample too, which the project's page needs. */
async function shootProject(browser: Browser, language: Language): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "vibe-canvas-"));
  const replay = spawn(process.execPath, [BUNDLE, "replay", "--instant", "--lang", language], {
    env: { HOME: home },
  });
  const lines = createInterface({ input: replay.stdout });
  const link = new Promise<string>((found) =>
    lines.on("line", (line) => line.startsWith("http") && found(line)),
  );
  for await (const line of createInterface({ input: replay.stderr }))
    if (line.includes("Played")) break;
  const url = new URL(await link);
  url.searchParams.delete("session");
  url.searchParams.set("lang", language);
  await shoot(await openPage(browser, url.href, WIDE, "#holds"), `project-${language}`);
  replay.kill();
  await once(replay, "close");
  rmSync(home, { recursive: true });
}

const browser = await launchChromium();
for (const language of ["en", "zh"] as const) {
  await shootSample(browser, language);
  await shootProject(browser, language);
}
await browser.close();
