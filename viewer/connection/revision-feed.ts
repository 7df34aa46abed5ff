import { PING_INTERVAL_MS, POLL_INTERVAL_MS } from "../../protocol/limits.ts";
import {
  pathTo,
  revisionSchema,
  ROUTES,
  showSchema,
  type Show,
} from "../../protocol/wire/routes.ts";
import { ask } from "./api.ts";

const FIRST_EVENT_MS = 1_500;
const SILENCE_MS = PING_INTERVAL_MS + 3_000;
const STREAM_RETRY_MS = 4_000;
const POLL_PATIENCE_MS = 5_000;

export interface FeedListener {
  onRevision(revision: number, via: "live" | "polling"): void;
  /** Once for each request that the model has made since the page loaded. */
  onShow(place: Omit<Show, "at">): void;
  onFailure(error: unknown): void;
}

/** Learns of new revisions by SSE, and by polling for as long as SSE fails or stays silent. */
export class RevisionFeed {
  private stream?: EventSource;
  private streamTimer?: number;
  private polling?: AbortController;
  private shownUpTo = Date.now();

  constructor(
    private readonly id: string,
    private readonly listener: FeedListener,
  ) {
    // A hidden tab gives up its stream, since a browser has only six connections to a host.
    const followVisibility = (): void => (document.hidden ? this.rest() : this.connect());
    document.addEventListener("visibilitychange", followVisibility);
    followVisibility();
  }

  private connect(): void {
    this.closeStream();
    this.expectEventWithin(FIRST_EVENT_MS);
    if (typeof EventSource === "undefined") return;
    this.stream = new EventSource(pathTo(ROUTES.events, { id: this.id }));
    this.stream.addEventListener("error", () => this.fallBack());
    this.stream.addEventListener("ping", () => this.expectEventWithin(SILENCE_MS));
    this.stream.addEventListener("show", ({ data }) =>
      this.show(showSchema.parse(JSON.parse(data))),
    );
    this.stream.addEventListener("revision", ({ data }) => {
      this.expectEventWithin(SILENCE_MS);
      this.stopPolling();
      this.listener.onRevision(revisionSchema.parse(JSON.parse(data)).revision, "live");
    });
  }

  private show({ at, ...place }: Show): void {
    if (at <= this.shownUpTo) return;
    this.shownUpTo = at;
    this.listener.onShow(place);
  }

  private expectEventWithin(milliseconds: number): void {
    clearTimeout(this.streamTimer);
    this.streamTimer = setTimeout(() => this.fallBack(), milliseconds);
  }

  private fallBack(): void {
    this.closeStream();
    this.streamTimer = setTimeout(() => this.connect(), STREAM_RETRY_MS);
    if (!this.polling) void this.poll((this.polling = new AbortController()).signal);
  }

  private async poll(stopped: AbortSignal): Promise<void> {
    while (!stopped.aborted) {
      const nextPoll = new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
      try {
        const { revision, show } = await ask(
          ROUTES.revision,
          { id: this.id },
          { signal: AbortSignal.timeout(POLL_PATIENCE_MS) },
        );
        if (!stopped.aborted) this.listener.onRevision(revision, "polling");
        if (show) this.show(show);
      } catch (error) {
        if (!stopped.aborted) this.listener.onFailure(error);
      }
      await nextPoll;
    }
  }

  private rest(): void {
    this.closeStream();
    this.stopPolling();
  }

  private closeStream(): void {
    clearTimeout(this.streamTimer);
    this.stream?.close();
  }

  private stopPolling(): void {
    this.polling?.abort();
    this.polling = undefined;
  }
}
