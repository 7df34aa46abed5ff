import pLimit from "p-limit";

const PATIENCE_MS = 2_500;
const LONGEST_FRAME_MS = 100;

/** Saving competes with the redraw for the processor, so it goes second. A hidden tab gets no frame. */
export function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}

/** Sends one request at a time, so that changes land in the order they were made. */
export class Outbox {
  /** Whether the server has kept a request waiting for longer than it should. */
  isStalled = $state(false);
  private readonly inTurn = pLimit(1);

  send<Reply>(request: () => Promise<Reply>, due?: Promise<unknown>): Promise<Reply> {
    let reply: Promise<Reply> | undefined;
    const start = (): Promise<Reply> => (reply ??= request());
    // A page that is leaving hears no more answers, so all that waits goes at once.
    const startNow = (): void => void start().catch(() => undefined);
    addEventListener("pagehide", startNow);
    return this.inTurn(async () => {
      await due;
      removeEventListener("pagehide", startNow);
      const timer = setTimeout(() => (this.isStalled = true), PATIENCE_MS);
      try {
        return await start();
      } finally {
        clearTimeout(timer);
        this.isStalled = false;
      }
    });
  }
}
