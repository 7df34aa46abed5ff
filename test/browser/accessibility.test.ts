import { expect, test } from "vitest";
import { violations } from "../support/axe.ts";
import { level, openPage, settledNodes } from "../support/browser.ts";
import { SAMPLES } from "../support/conversations.ts";
import { claim, turn } from "../support/operations.ts";
import { startCanvas } from "../support/server.ts";

// Every pair of width, language and scheme occurs once, which takes half the runs of every triple.
const layouts = [
  { width: 420, language: "en", colorScheme: "light" },
  { width: 420, language: "zh", colorScheme: "dark" },
  { width: 1440, language: "en", colorScheme: "dark" },
  { width: 1440, language: "zh", colorScheme: "light" },
];

test.each(layouts)(
  "axe finds nothing at $width px in $language, $colorScheme, in either theme",
  async ({ width, language, colorScheme }) => {
    const turns = [
      ...SAMPLES[language].turns,
      turn("Go on", [claim("idea", "An idea of the assistant's")]),
    ];
    const { canvas } = await startCanvas({ turns });
    const page = await openPage(`${canvas.url}&lang=${language}`, { width, colorScheme });
    await page.locator("#view-map .view-bar button").first().click();
    await level(page, 3).first().click();
    await settledNodes(page);
    for (const theme of ["blue", "warm"]) {
      await expect.poll(async () => (await canvas.json()).theme).toBe(theme);
      for (const view of width < 1_000 ? ["1", "2", "3"] : ["1"]) {
        await page.keyboard.press(view);
        expect(await violations(page)).toEqual([]);
      }
      await page.getByRole("switch").click();
    }
  },
);

test.each(["light", "dark"])(
  "axe finds nothing in the empty canvas, its dialogs or the library, %s",
  async (colorScheme) => {
    const page = await openPage((await startCanvas()).canvas.url, { width: 640, colorScheme });
    expect(await violations(page)).toEqual([]);
    for (const name of ["Export", "Keyboard shortcuts", "All canvases"]) {
      await page.getByLabel(name, { exact: true }).click();
      await page.locator("dialog pre, dialog kbd, time").first().waitFor();
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press("Escape");
    }
  },
);
