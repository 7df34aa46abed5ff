import pLimit from "p-limit";

const PATIENCE_MS = 2_500;
const LONGEST_FRAME_MS = 100;

/** Saving competes with the redraw for the processor, so it goes second, unless the page is leaving. */
export function afterPaint(): Promise<unknown> {
  const signal = AbortSignal.timeout(LONGEST_FRAME_MS);
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    addEventListener("pagehide", resolve, { signal });
    signal.addEventListener("abort", resolve);
  });
}

/** Sends one request at a time, so that changes land in the order they were made. */
export class Outbox {
  /** Whether the server has kept a request waiting for longer than it should. */
  isStalled = $state(false);
  private readonly inTurn = pLimit(1);

  send<Reply>(request: () => Promise<Reply>, due?: Promise<unknown>): Promise<Reply> {
    return this.inTurn(async () => {
      await due;
      const timer = setTimeout(() => (this.isStalled = true), PATIENCE_MS);
      try {
        return await request();
      } finally {
        clearTimeout(timer);
        this.isStalled = false;
      }
    });
  }
}
