import { stampAfter, type Edit } from "../../protocol/facts/choices.ts";
import type { Session, Stamp } from "../../protocol/facts/session.ts";
import { Deriver } from "../../protocol/graph/derive.ts";
import { NOTHING_ELSEWHERE, type Elsewhere } from "../../protocol/graph/elsewhere.ts";
import type { Ledger } from "../../protocol/ledger/ledger.ts";
import { forgetDigests } from "../store/cache.ts";
import type { DataFolder } from "../store/data-folder.ts";
import { SessionStore } from "../store/session-store.ts";
import { KeptOut } from "./erasure/kept-out.ts";
import type { Views } from "./gate/views.ts";
import type { Neighbours } from "./intake/refs.ts";
import type { SyncCall } from "./intake/sync-call.ts";
import type { SyncOutcome } from "./intake/turn-syncs.ts";
import type { Origin } from "./intake/turn-text.ts";

/** An open canvas: its file, what has been derived from it, and what must be kept out of it. */
export class Canvas extends SessionStore {
  readonly deriver = new Deriver();
  readonly keptOut = new KeptOut();
  /** Kept by `viewsOf`, so that a task without a canvas never loads the gate. */
  latestViews?: Views;

  constructor(
    folder: DataFolder,
    id: string,
    private readonly neighbours: Neighbours & { elsewhere: ReadonlyMap<string, Elsewhere> },
  ) {
    super(folder, id);
  }

  /** As the project was last followed. */
  get elsewhere(): Elsewhere {
    return this.neighbours.elsewhere.get(this.id) ?? NOTHING_ELSEWHERE;
  }

  async edit(edit: Edit, planned?: Stamp): Promise<Session> {
    const { session } = await this.transact(
      (before, stamp) => ({ session: edit(before, stamp) }),
      planned,
    );
    // The library's copy may hold a message that was blocked.
    if (session.correctedAt === session.revision) await forgetDigests([this.folder], [this.id]);
    return session;
  }

  /** For an edit that mostly finds nothing to do, and then need not wait for the lock. */
  async editIfNeeded(edit: Edit): Promise<void> {
    const session = this.read();
    const planned = stampAfter(session);
    const edited = edit(session, planned);
    if (edited === session) return;
    await this.edit(
      (before, stamp) => (before === session ? edited : edit(before, stamp)),
      planned,
    );
  }

  async sync(call: SyncCall, origin?: Origin): Promise<SyncOutcome> {
    const { applySync } = await import("./intake/sync.ts");
    return this.transact((session, stamp, ledger) =>
      applySync(session, stamp, ledger, call, origin, { id: this.id, neighbours: this.neighbours }),
    );
  }

  /** Resolves once the change is on disk. `change` may run again if another process writes first. */
  transact<Outcome extends { session: Session }>(
    change: (session: Session, stamp: Stamp, ledger: Ledger) => Outcome,
    planned?: Stamp,
  ): Promise<Outcome> {
    return this.commit((before, stamp) => {
      const outcome = change(before, stamp, this.deriver.ledger);
      return { ...outcome, session: this.keptOut.from(outcome.session, before) };
    }, planned);
  }

  protected override onReplaced(before: Session, now: Session): void {
    this.keptOut.notice(before, now);
  }
}
