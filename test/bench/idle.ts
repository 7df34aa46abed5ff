import { setTimeout as sleep } from "node:timers/promises";
import { withCanvas } from "./canvas.ts";

/** The bytes that an open page receives in a minute in which nothing happens. */
export function measureIdleTraffic(browser) {
  return withCanvas(100, async ({ open }) => {
    const page = await browser.newPage();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await page.goto((await open()).url);
    await page.getByText("Live", { exact: true }).waitFor();
    await sleep(2_000);
    let bytes = 0;
    devtools.on(
      "Network.responseReceived",
      ({ response }) => (bytes += response.encodedDataLength),
    );
    devtools.on("Network.dataReceived", ({ dataLength }) => (bytes += dataLength));
    await sleep(60_000);
    return bytes;
  });
}
