import pLimit from "p-limit";

const PATIENCE_MS = 2_500;

/** Sends one request at a time, so that changes land in the order they were made. */
export class Outbox {
  /** Whether the server has kept a request waiting for longer than it should. */
  isStalled = $state(false);
  private readonly inTurn = pLimit(1);

  send<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    return this.inTurn(async () => {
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
