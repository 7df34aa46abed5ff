// Debian's Firefox, over WebDriver BiDi. From 1.65 on, Playwright sends it a command that it does not know.
import { existsSync } from "node:fs";
import { firefox } from "playwright";
import { onPath } from "./chromium.js";

export const IN_FIREFOX = process.env.TEST_BROWSER === "firefox";

export function findFirefox() {
  return ["firefox-esr", "firefox"].flatMap(onPath).find((path) => existsSync(path));
}

export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: findFirefox(),
    firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
  });
}
