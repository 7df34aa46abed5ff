import { SvelteSet } from "svelte/reactivity";
import {
  isRecording,
  markClaim,
  pickTurn,
  setTheme,
  themeOf,
  type Edit,
} from "../../protocol/facts/choices.ts";
import { mendsOf, undoMend } from "../../protocol/facts/mends.ts";
import { sessionAfterTurns } from "../../protocol/facts/past.ts";
import type { Mend, Operation, Session } from "../../protocol/facts/session.ts";
import { deriveGraph } from "../../protocol/graph/derive.ts";
import type { Claim, Graph } from "../../protocol/graph/types.ts";
import { Ledger } from "../../protocol/ledger/ledger.ts";
import { POLL_INTERVAL_MS } from "../../protocol/limits.ts";
import type { Fields } from "../../protocol/notes/notation.ts";
import { judgeMend } from "../../protocol/operations/judge-mend.ts";
import type { Mark, Theme } from "../../protocol/vocabulary.ts";
import { applyFacts } from "../../protocol/wire/deltas.ts";
import { CanvasError } from "../../protocol/wire/errors.ts";
import { ROUTES, type Selection, type Show } from "../../protocol/wire/routes.ts";
import { ask, patch } from "./api.ts";
import type { CanvasSource } from "./canvas-source.ts";
import { RevisionFeed } from "./revision-feed.ts";
import { SentMend } from "./sent-mend.ts";

type Send = () => Promise<{ revision: number }>;

interface PendingChange {
  edit: Edit;
  /** The revision that holds it, once the server has said. */
  revision?: number;
}

/** The newest revision the server has confirmed, plus this page's own pending changes. */
export class LiveCanvas implements CanvasSource {
  status = $state<"connecting" | "live" | "polling" | "offline">("connecting");
  /** Why the server will not give this canvas. */
  refusal = $state.raw<CanvasError>();
  /** The place that the model last asked to show. Each request is a new object. */
  shown = $state.raw<Omit<Show, "at">>();
  /** The number of turns being replayed, or undefined for the present. */
  replayedTurns = $state<number>();
  /** The controls whose last change was not saved: `turn ID`, `claim ID` or `theme`. */
  readonly unsaved = new SvelteSet<string>();

  private confirmed = $state.raw<Session>();
  private pending = $state.raw<PendingChange[]>([]);
  private ownMends = $state.raw<SentMend[]>([]);
  private readonly ledger = new Ledger();
  private announced?: number;
  private isFetching = false;
  private sending: Promise<unknown> = Promise.resolve();

  readonly isLoaded: boolean = $derived(this.confirmed !== undefined);
  readonly session: Session = $derived.by(() => {
    if (!this.confirmed) throw new Error("The canvas has not loaded yet.");
    const stamp = { revision: this.confirmed.revision + 1, at: "" };
    return this.pending.reduce((session, { edit }) => edit(session, stamp), this.confirmed);
  });
  readonly graph: Graph = $derived(
    deriveGraph(sessionAfterTurns(this.session, this.replayedTurns ?? Infinity), this.ledger),
  );
  readonly theme: Theme = $derived(themeOf(this.session));
  readonly isRecording: boolean = $derived(isRecording(this.session));
  /** The newest mend that this page made and that still stands. */
  readonly lastOwnMend: Mend | undefined = $derived.by(() => {
    const standing = mendsOf(this.session);
    const ids = new Set(this.ownMends.map((sent) => sent.idIn(this.session)));
    return standing.findLast(({ id }) => ids.has(id));
  });

  constructor(readonly id: string) {
    new RevisionFeed(id, {
      onRevision: (revision, via) => {
        this.status = via;
        this.announced = revision;
        if (this.confirmed) this.refusal = undefined;
        if (revision !== this.confirmed?.revision) void this.catchUp();
      },
      onShow: (place) => (this.shown = place),
      onFailure: (error) => this.fail(error),
    });
    void this.catchUp();
  }

  pick(turnId: string, picked: boolean | null): void {
    this.changeControl(`turn ${turnId}`, pickTurn(turnId, picked), () =>
      patch(ROUTES.pick, { id: this.id, turnId }, { picked }),
    );
  }

  mark(claim: Claim, mark: Mark | null): void {
    this.changeControl(`claim ${claim.id}`, markClaim(claim, mark), () =>
      patch(ROUTES.mark, { id: this.id, claimId: claim.id }, { mark }),
    );
  }

  setTheme(theme: Theme): void {
    this.changeControl("theme", setTheme(theme), () =>
      patch(ROUTES.theme, { id: this.id }, { theme }),
    );
  }

  /** Throws if the page's own judge refuses it. The server's refusal comes later, to `onFailure`. */
  mend(fields: Fields, onFailure: (error: unknown) => void): Operation {
    const operation = judgeMend(fields, this.ledger.follow(this.session));
    const sent = new SentMend(operation, `pending ${this.ownMends.length}`);
    this.ownMends = [...this.ownMends, sent];
    const send: Send = async () => {
      sent.sentAfter = Math.max(this.session.revision, this.announced ?? 0);
      const reply = await patch(ROUTES.mend, { id: this.id }, { ...fields, op: operation.op });
      sent.mendId = reply.mendId;
      return reply;
    };
    this.change(sent.edit, send, onFailure);
    return operation;
  }

  undoMend(id: string, onFailure: (error: unknown) => void): void {
    const sent = this.ownMends.find(({ standInId }) => standInId === id);
    const edit: Edit = (session, stamp) => {
      const mendId = sent?.idIn(session) ?? id;
      const stands = mendsOf(session).some((mend) => mend.id === mendId);
      return stands ? undoMend(mendId)(session, stamp) : session;
    };
    const send: Send = async () => {
      const mendId = sent ? sent.mendId : id;
      // A mend that the server refused leaves nothing to undo.
      if (mendId === undefined) return { revision: 0 };
      return ask(ROUTES.undoMend, { id: this.id, mendId }, { keepalive: true });
    };
    this.change(edit, send, onFailure);
  }

  /** The wording of this very id, even if a merge has swallowed it. */
  wordingOf(claimId: string): string | undefined {
    const { claims } = this.shownLedger;
    const entry = claims.find(claimId);
    return entry?.id === claimId ? entry.text : claims.lastAssertion(claimId)?.text;
  }

  titleOf(topicId: string): string | undefined {
    return this.shownLedger.topics.titleOf(topicId);
  }

  /** The user's merges that a topic has come of. */
  mergesInto(topicId: string): Mend[] {
    const { mends, topics } = this.shownLedger;
    return mends.filter(
      ({ operation }) =>
        operation.op === "merge_topics" && topics.resolve(operation.targetId) === topicId,
    );
  }

  /** Tells the model what the user points at. If that fails, the connection's status already shows why. */
  point(selection: Selection | null): void {
    this.sending = this.sending
      .then(() => patch(ROUTES.select, { id: this.id }, { selection }))
      .catch(() => undefined);
  }

  /** Reading the graph brings the ledger up to it, and makes the caller follow both. */
  private get shownLedger(): Ledger {
    void this.graph;
    return this.ledger;
  }

  private changeControl(control: string, edit: Edit, send: Send): void {
    this.unsaved.delete(control);
    this.change(edit, send, () => this.unsaved.add(control));
  }

  /** Shows a change at once. Changes are sent one at a time, so they land in the order they were made. */
  private change(edit: Edit, send: Send, onFailure: (error: unknown) => void): void {
    const change: PendingChange = { edit };
    this.pending = [...this.pending, change];
    this.sending = this.sending.then(send).then(
      ({ revision }) => {
        change.revision = revision;
        this.announced = Math.max(revision, this.announced ?? 0);
        if (revision > (this.confirmed?.revision ?? 0)) void this.catchUp();
        else this.dropConfirmedChanges();
      },
      (error: unknown) => {
        this.pending = this.pending.filter((other) => other !== change);
        onFailure(error);
      },
    );
  }

  /** One fetch at a time, so no reply is older than what the page holds. */
  private async catchUp(): Promise<void> {
    if (this.isFetching) return;
    this.isFetching = true;
    try {
      for (let isBehind = true; isBehind;) {
        const announcedBefore = this.announced;
        const facts = await ask(ROUTES.facts, { id: this.id, since: this.confirmed?.revision });
        this.confirmed = applyFacts(this.confirmed, facts);
        isBehind = this.announced !== announcedBefore && (this.announced ?? 0) > facts.revision;
      }
      this.refusal = undefined;
      this.dropConfirmedChanges();
    } catch (error) {
      // A stream will not announce this revision again, as a poll would.
      if (this.status === "live") setTimeout(() => void this.catchUp(), POLL_INTERVAL_MS);
      else this.fail(error);
    } finally {
      this.isFetching = false;
    }
  }

  private dropConfirmedChanges(): void {
    const stillPending = this.pending.filter(
      ({ revision = Infinity }) => revision > (this.confirmed?.revision ?? 0),
    );
    if (stillPending.length < this.pending.length) this.pending = stillPending;
  }

  private fail(error: unknown): void {
    this.status = "offline";
    this.refusal = error instanceof CanvasError ? error : undefined;
  }
}
