import { POLL_INTERVAL_MS } from "../../protocol/base/limits.ts";
import type { Session } from "../../protocol/facts/session.ts";
import type { Elsewhere } from "../../protocol/graph/elsewhere.ts";
import { applyFacts } from "../../protocol/wire/deltas.ts";
import {
  HEADER,
  headerValueOf,
  ROUTES,
  type Facts,
  type Show,
} from "../../protocol/wire/routes.ts";
import { address } from "./address.ts";
import { ask, VersionMismatch } from "./api.ts";
import { RevisionFeed, type Announcement } from "./revision-feed.ts";

interface Follower {
  /** The server is in reach. Resolves when it has been told what it missed. */
  onContact(): Promise<void>;
  onShow(place: Omit<Show, "at">): void;
  /** Called before each fetch. What it returns is called once the fetch is in. */
  onFetch(): () => void;
}

/** The newest revision that the server has confirmed, kept up to date. */
export class ServerCopy {
  session = $state.raw<Session>();
  /** The same object until it changes, since a new one has every claim derived anew. */
  elsewhere = $state.raw<Elsewhere>();
  /** The ids of the turns that hold one. */
  credentials = $state.raw<string[]>([]);
  via = $state<"connecting" | "live" | "polling">("connecting");
  elsewhereState = $state("");
  announcedRevision = 0;

  /** What has been announced since the last fetch began. */
  private announced?: Announcement;
  private isFetching = false;
  private retryTimer?: number;
  private feedFailure = $state.raw<unknown>();
  private fetchFailure = $state.raw<unknown>();
  private readonly feed: RevisionFeed;

  constructor(
    private readonly id: string,
    private readonly follower: Follower,
  ) {
    this.feed = new RevisionFeed(id, {
      onRevision: (announcement, via) => {
        if (this.feedFailure) this.via = "connecting";
        this.announce(announcement);
        this.feedFailure = undefined;
        void follower.onContact().then(() => (this.via = via));
        if (this.fetchFailure || !this.holds(announcement)) void this.catchUp();
      },
      onChange: () => {
        this.announce({ revision: this.announcedRevision, elsewhereState: null });
        void this.catchUp();
      },
      onShow: follower.onShow,
      onFailure: (error) => (this.feedFailure = this.stopIfFinal(error)),
    });
    void this.catchUp();
  }

  /** Why the page cannot learn what the canvas now holds. */
  get failure(): unknown {
    return this.fetchFailure instanceof VersionMismatch
      ? this.fetchFailure
      : (this.feedFailure ?? this.fetchFailure);
  }

  get revision(): number {
    return this.session?.revision ?? 0;
  }

  /** Fetches a revision that a reply has named, without waiting for the feed to. */
  reach(revision: number): void {
    if (revision > this.announcedRevision) this.announce({ revision });
    void this.catchUp();
  }

  /** A bare revision must not make the page forget a change elsewhere that it has yet to fetch. */
  private announce(announcement: Announcement): void {
    this.announced = { elsewhereState: this.announced?.elsewhereState, ...announcement };
    this.announcedRevision = announcement.revision;
  }

  private holds({ revision, updatedAt, elsewhereState }: Announcement): boolean {
    if (elsewhereState !== undefined && elsewhereState !== this.elsewhereState) return false;
    if (revision !== this.session?.revision) return false;
    return updatedAt === undefined || updatedAt === headerValueOf(this.session.updatedAt);
  }

  /** One fetch at a time, so no reply is older than what the page holds. */
  private async catchUp(): Promise<void> {
    if (this.isFetching || this.failure instanceof VersionMismatch) return;
    this.isFetching = true;
    clearTimeout(this.retryTimer);
    try {
      do {
        const { session } = this;
        this.announced = undefined;
        const onFetched = this.follower.onFetch();
        const facts = await ask(
          ROUTES.facts,
          { id: this.id, since: session?.revision, key: address.libraryKey ?? undefined },
          { headers: session && { [HEADER.updatedAt]: headerValueOf(session.updatedAt) } },
        );
        this.session = applyFacts(session, facts);
        this.takeElsewhere(facts);
        this.takeCredentials(facts);
        onFetched();
      } while (this.announced && !this.holds(this.announced));
      this.fetchFailure = undefined;
    } catch (error) {
      this.fetchFailure = this.stopIfFinal(error);
      // A stream will not announce this revision again, as a poll would.
      if (!this.feedFailure)
        this.retryTimer = setTimeout(() => void this.catchUp(), POLL_INTERVAL_MS);
    } finally {
      this.isFetching = false;
    }
  }

  private takeElsewhere({ elsewhere, elsewhereState = "" }: Facts): void {
    if (elsewhereState !== this.elsewhereState)
      [this.elsewhere, this.elsewhereState] = [elsewhere, elsewhereState];
  }

  private takeCredentials({ since, turns, credentials = [] }: Facts): void {
    if (credentials.length + this.credentials.length === 0) return;
    const isUnchanged = (turnId: string): boolean =>
      since !== null && !turns.some(({ id }) => id === turnId);
    this.credentials = [...this.credentials.filter(isUnchanged), ...credentials];
  }

  private stopIfFinal(error: unknown): unknown {
    if (error instanceof VersionMismatch) this.feed.stop();
    return error;
  }
}
