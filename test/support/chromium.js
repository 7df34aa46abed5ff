import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";

/** The headless shell comes first: it opens a window in a third of the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/snap/bin/chromium",
  "/opt/google/chrome/chrome",
];

export const onPath = (name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name));

export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  return [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find((path) =>
    existsSync(path),
  );
}

/** Each new window would start a renderer for its own toolbar, which costs more than most tests. */
const TOOLBAR_FEATURES =
  "InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton";
/** Playwright turns these off too, but Chromium reads only the last such flag. */
const DISTURBING_FEATURES =
  "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,ThirdPartyStoragePartitioning";
/** A test's page lives for a second or two: too short to repay optimising its code, or collecting often. */
const V8_FLAGS = "--no-opt --no-maglev --min-semi-space-size=16 --single-threaded-gc";

export function launchChromium({ isBrief = false } = {}) {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-quic",
      "--process-per-site",
      `--disable-features=${TOOLBAR_FEATURES},${DISTURBING_FEATURES}`,
      ...(isBrief ? ["--disable-gpu", `--js-flags=${V8_FLAGS}`] : []),
    ],
  });
}
