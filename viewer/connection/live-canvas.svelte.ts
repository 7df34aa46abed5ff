import type { Mark, Theme } from "../../protocol/base/vocabulary.ts";
import {
  isRecording,
  markClaim,
  pickTurn,
  setTheme,
  stampAfter,
  themeOf,
  type Edit,
} from "../../protocol/facts/choices.ts";
import { mendsOf, undoMend } from "../../protocol/facts/mends.ts";
import { sessionAfterTurns } from "../../protocol/facts/past.ts";
import type { Mend, Operation, Session } from "../../protocol/facts/session.ts";
import { Deriver } from "../../protocol/graph/derive.ts";
import type { Elsewhere } from "../../protocol/graph/elsewhere.ts";
import type { Claim, Graph } from "../../protocol/graph/graph.ts";
import type { Ledger } from "../../protocol/ledger/ledger.ts";
import { judgeMend } from "../../protocol/operations/judge-mend.ts";
import type { Fields } from "../../protocol/operations/notes/notation.ts";
import { ROUTES, type Selection, type Show } from "../../protocol/wire/routes.ts";
import { AS_CHANGE, ask, isTimeout, patch, VersionMismatch } from "./api.ts";
import type { CanvasSource } from "./exported-canvas.svelte.ts";
import { afterPaint, Outbox } from "./outbox.svelte.ts";
import { Pointer } from "./pointer.ts";
import { SentMend } from "./sent-mend.ts";
import { ServerCopy } from "./server-copy.svelte.ts";
import { Unsaved } from "./unsaved.svelte.ts";

type Send = () => Promise<{ revision: number }>;

interface PendingChange {
  edit: Edit;
  /** The revision that holds it, once the server has said. */
  revision?: number;
}

/** The newest revision the server has confirmed, plus this page's own pending changes. */
export class LiveCanvas implements CanvasSource {
  /** The place that the model last asked to show. Each request is a new object. */
  shown = $state.raw<Omit<Show, "at">>();
  /** The number of turns being replayed, or undefined for the present. */
  replayedTurns = $state<number>();
  readonly unsaved = new Unsaved();

  private pending = $state.raw<PendingChange[]>([]);
  private ownMends = $state.raw<SentMend[]>([]);
  private readonly deriver = new Deriver();
  private readonly outbox = new Outbox();
  private readonly pointer: Pointer;
  private readonly copy: ServerCopy;

  readonly isLoaded: boolean = $derived(this.confirmed !== undefined);
  readonly session: Session = $derived.by(() => {
    if (!this.confirmed) throw new Error("The canvas has not loaded yet.");
    return this.pending.reduce(
      (session, { edit }) => tryEdit(session, edit) ?? session,
      this.confirmed,
    );
  });
  /** What the other canvases say is of the present, so a replayed past goes without. */
  readonly graph: Graph = $derived(
    this.deriver.graphOf(
      sessionAfterTurns(this.session, this.replayedTurns ?? Infinity),
      this.replayedTurns === undefined ? this.elsewhere : undefined,
    ),
  );
  readonly theme: Theme = $derived(themeOf(this.session));
  readonly isRecording: boolean = $derived(isRecording(this.session));
  /** The mends that this page made and that still stand, oldest first. */
  readonly standingOwnMends: Mend[] = $derived.by(() => {
    const ids = new Set(this.ownMends.map((sent) => sent.idIn(this.session)));
    return mendsOf(this.session).filter(({ id }) => ids.has(id));
  });
  readonly lastOwnMend: Mend | undefined = $derived(this.standingOwnMends.at(-1));

  constructor(readonly id: string) {
    this.pointer = new Pointer(id, this.outbox);
    this.copy = new ServerCopy(id, {
      onContact: () => this.pointer.catchUp(),
      onShow: (place) => (this.shown = place),
      onFetch: () => {
        const landed = this.pending.filter(({ revision }) => revision !== undefined);
        return () => this.settle(landed);
      },
    });
  }

  /** Without this page's pending changes. */
  get confirmed(): Session | undefined {
    return this.copy.session;
  }

  get elsewhereState(): string {
    return this.copy.elsewhereState;
  }

  get elsewhere(): Elsewhere | undefined {
    return this.copy.elsewhere;
  }

  get failure(): unknown {
    return this.copy.failure;
  }

  get status(): "connecting" | "live" | "polling" | "silent" | "offline" | "outdated" {
    if (this.failure instanceof VersionMismatch) return "outdated";
    if (this.outbox.isStalled || isTimeout(this.failure)) return "silent";
    return this.failure ? "offline" : this.copy.via;
  }

  holdsCredential(turnId: string): boolean {
    return this.copy.credentials.includes(turnId);
  }

  pick(turnId: string, picked: boolean | null): void {
    this.changeControl(`turn ${turnId}`, pickTurn(turnId, picked), () =>
      patch(ROUTES.pick, { id: this.id, turnId }, { picked }),
    );
  }

  mark(claim: Claim, mark: Mark | null): void {
    this.changeControl(
      `claim ${claim.id}`,
      markClaim(claim, mark),
      () => patch(ROUTES.mark, { id: this.id, claimId: claim.id }, { mark }),
      () => (this.graph.lookup.claims.get(claim.id)?.mark ?? null) === mark,
    );
  }

  setTheme(theme: Theme): void {
    this.changeControl("theme", setTheme(theme), () =>
      patch(ROUTES.theme, { id: this.id }, { theme }),
    );
  }

  /** Throws if the page's own judge refuses it. The server's refusal comes later, to `onFailure`. */
  mend(fields: Fields, onFailure: (error: unknown) => void): Operation {
    const operation = judgeMend(fields, this.deriver.ledger.follow(this.session));
    const sent = new SentMend(operation, `pending ${this.ownMends.length}`);
    this.ownMends = [...this.ownMends, sent];
    const send: Send = async () => {
      sent.sentAfter = Math.max(this.session.revision, this.copy.announcedRevision);
      const asked = patch(ROUTES.mend, { id: this.id }, { ...fields, op: operation.op });
      sent.answered = asked.catch(() => undefined);
      const reply = await asked;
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
      if (sent && sent.mendId === undefined) await sent.answered;
      const mendId = sent ? sent.mendId : id;
      // A mend that the server refused leaves nothing to undo.
      if (mendId === undefined) return { revision: 0 };
      return ask(ROUTES.undoMend, { id: this.id, mendId }, AS_CHANGE);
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

  /** Tells the model what the user points at, now or when the server is back. */
  point(selection: Selection | null): void {
    void this.pointer.point(selection);
  }

  /** Reading the graph brings the ledger up to it, and makes the caller follow both. */
  private get shownLedger(): Ledger {
    void this.graph;
    return this.deriver.ledger;
  }

  private changeControl(
    control: string,
    edit: Edit,
    send: Send,
    isSaved = () => this.isAsLeftBy(edit),
  ): void {
    const retry = (): void => this.changeControl(control, edit, send, isSaved);
    this.unsaved.delete(control);
    this.change(edit, send, (error) => {
      this.unsaved.set(control, { error, isSaved, retry });
      this.settle();
    });
  }

  private isAsLeftBy(edit: Edit): boolean {
    return this.confirmed !== undefined && tryEdit(this.confirmed, edit) === this.confirmed;
  }

  /** Shows a change at once, and takes it back if it is not saved. */
  private change(edit: Edit, send: Send, onFailure: (error: unknown) => void): void {
    if (this.status === "outdated") return onFailure(this.failure);
    const change: PendingChange = { edit };
    this.pending = [...this.pending, change];
    this.outbox.send(send, afterPaint()).then(
      ({ revision }) => {
        change.revision = revision;
        if (revision <= this.copy.revision) this.settle();
        else this.copy.reach(revision);
      },
      (error: unknown) => {
        this.pending = this.pending.filter((other) => other !== change);
        onFailure(error);
      },
    );
  }

  /** Forgets the changes that the server holds. What `landed` before a fetch is in it, or was lost to a restore. */
  private settle(landed: PendingChange[] = []): void {
    const stillPending = this.pending.filter(
      (change) => !landed.includes(change) && (change.revision ?? Infinity) > this.copy.revision,
    );
    if (stillPending.length < this.pending.length) this.pending = stillPending;
    if (stillPending.length === 0) this.unsaved.dropSaved();
  }
}

/** Undefined if the edit no longer applies, as when a restore has taken its turn away. */
function tryEdit(session: Session, edit: Edit): Session | undefined {
  try {
    // Only its time lets a mend outrank what another canvas said.
    return edit(session, stampAfter(session));
  } catch {
    return undefined;
  }
}
