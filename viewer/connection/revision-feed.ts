import { PING_INTERVAL_MS, POLL_INTERVAL_MS } from "../../protocol/base/limits.ts";
import {
  HEADER,
  pathTo,
  revisionSchema,
  ROUTES,
  showSchema,
  type Show,
} from "../../protocol/wire/routes.ts";
import { replyOf, send } from "./api.ts";

const FIRST_EVENT_MS = 1_500;
const SILENCE_MS = PING_INTERVAL_MS + 3_000;
const STREAM_RETRY_MS = 4_000;
const POLL_PATIENCE_MS = 5_000;

/** `updatedAt` is as a header holds it. A revision that follows another on a stream comes without. */
export interface Announcement {
  revision: number;
  updatedAt?: string;
  /** Empty if no other canvas bears on this one. Null if it has changed, and is yet to be fetched. */
  elsewhereState?: string | null;
}

export interface FeedListener {
  onRevision(announcement: Announcement, via: "live" | "polling"): void;
  /** The canvas, or what the others mean to it, has changed without a new revision. */
  onChange(): void;
  /** Once for each request that the model has made since the page loaded. */
  onShow(place: Omit<Show, "at">): void;
  onFailure(error: unknown): void;
}

/** Learns of new revisions by SSE, and by polling for as long as SSE fails or stays silent. */
export class RevisionFeed {
  private stream?: EventSource;
  private streamTimer?: number;
  private polling?: AbortController;
  private readonly stopping = new AbortController();
  private shownUpTo = Date.now();

  constructor(
    private readonly id: string,
    private readonly listener: FeedListener,
  ) {
    // A hidden tab gives up its stream, since a browser has only six connections to a host.
    const followVisibility = (): void => (document.hidden ? this.rest() : this.connect());
    document.addEventListener("visibilitychange", followVisibility, {
      signal: this.stopping.signal,
    });
    followVisibility();
  }

  stop(): void {
    this.stopping.abort();
    this.rest();
  }

  private connect(): void {
    this.closeStream();
    this.expectEventWithin(FIRST_EVENT_MS);
    if (typeof EventSource === "undefined") return;
    const stream = (this.stream = new EventSource(pathTo(ROUTES.events, { id: this.id })));
    const isOpen = (): boolean => stream.readyState !== EventSource.CLOSED;
    let checked: Promise<unknown> | undefined;
    const onceChecked = (tell: () => void): void => void checked?.then(() => isOpen() && tell());
    stream.addEventListener("error", () => this.fallBack());
    stream.addEventListener("ping", () => this.expectEventWithin(SILENCE_MS));
    for (const change of ["replaced", "elsewhere"])
      stream.addEventListener(change, () => onceChecked(() => this.listener.onChange()));
    stream.addEventListener("show", ({ data }) => this.show(showSchema.parse(JSON.parse(data))));
    stream.addEventListener("revision", ({ data }) => {
      this.expectEventWithin(SILENCE_MS);
      this.stopPolling();
      onceChecked(() => this.listener.onRevision(revisionSchema.parse(JSON.parse(data)), "live"));
      // A stream's first number may be of another history than the page's, so the page asks.
      checked ??= this.askOnce("live", isOpen).catch(() => isOpen() && this.fallBack());
    });
  }

  private async askOnce(via: "live" | "polling", isWanted: () => boolean): Promise<void> {
    const signal = AbortSignal.timeout(POLL_PATIENCE_MS);
    const response = await send(ROUTES.revision, { id: this.id }, { signal });
    const { revision, elsewhereState = "", show } = await replyOf(ROUTES.revision, response);
    if (!isWanted()) return;
    const updatedAt = response.headers.get(HEADER.updatedAt) ?? undefined;
    this.listener.onRevision({ revision, updatedAt, elsewhereState }, via);
    if (show) this.show(show);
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
        await this.askOnce("polling", () => !stopped.aborted);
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
