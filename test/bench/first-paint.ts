import { withCanvas } from "./canvas.ts";
import { medians, timeOf } from "./timing.ts";

/** From navigation to the first placed node, with and without replies, in turn. */
export function measureFirstPaint(browser, size) {
  const paint = async (url) => {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const took = await timeOf(async () => {
      await page.goto(url, { waitUntil: "commit" });
      await page.evaluate(async () => {
        while (!document.querySelector("[data-node-id]:not(.unplaced)"))
          await new Promise(requestAnimationFrame);
      });
    });
    await page.close();
    return took;
  };
  return withCanvas(size, (plain) =>
    withCanvas(
      size,
      async (replied) => {
        const [without, withReplies] = [await plain.open(), await replied.open()];
        return medians(5, {
          without: () => paint(without.url),
          withReplies: () => paint(withReplies.url),
        });
      },
      { replies: true },
    ),
  );
}
