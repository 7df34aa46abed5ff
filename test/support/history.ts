import { markClaim, pickTurn } from "../../protocol/facts/choices.ts";
import { addMend, mendIdAt } from "../../protocol/facts/mends.ts";
import { FORMAT_VERSION } from "../../protocol/facts/session.ts";
import { Deriver } from "../../protocol/graph/derive.ts";
import { judgeMend } from "../../protocol/operations/judge-mend.ts";
import { KeptOut } from "../../server/canvas/erasure/kept-out.ts";
import { planErasure, targetOf } from "../../server/canvas/erasure/plan.ts";
import { Views } from "../../server/canvas/gate/views.ts";
import { addReply } from "../../server/canvas/intake/reply-text.ts";
import { readSyncCall } from "../../server/canvas/intake/sync-call.ts";
import { applySync } from "../../server/canvas/intake/sync.ts";

const AT = "2026-01-01T00:00:00.000Z";

/** A canvas in memory, built by the real intake. */
export class History {
  session = {
    formatVersion: FORMAT_VERSION,
    id: "00000000-0000-4000-8000-000000000000",
    title: "Test",
    revision: 0,
    createdAt: AT,
    updatedAt: AT,
    choices: [],
    turns: [],
  };

  deriver = new Deriver();
  ledger = this.deriver.ledger;
  keptOut = new KeptOut();

  constructor(turns = []) {
    for (const turn of turns) this.sync(turn);
  }

  get views() {
    this.latestViews ??= new Views(this.session, this.deriver);
    return (this.latestViews = this.latestViews.next(this.session));
  }

  get graph() {
    return this.views.forUser;
  }

  claim(id) {
    return this.graph.claims.find((claim) => claim.id === id);
  }

  quotes(id) {
    return this.claim(id).evidence.map(({ quote }) => quote);
  }

  sync(args, hostTurnId) {
    let outcome;
    this.edit((session, stamp) => {
      outcome = applySync(session, stamp, this.ledger, readSyncCall(args), { hostTurnId });
      return outcome.session;
    });
    if (args.reply) this.edit(addReply(outcome.turnId, args.reply));
    return outcome;
  }

  pick(turnId, picked) {
    this.edit(pickTurn(turnId, picked));
  }

  mark(claimId, mark) {
    const claim = this.claim(claimId);
    if (claim && (claim.mark ?? null) !== mark) this.edit(markClaim(claim, mark));
  }

  mend(fields) {
    this.edit(addMend(judgeMend(fields, this.ledger.follow(this.session))));
    return mendIdAt(this.session.revision);
  }

  erase(request) {
    const plan = planErasure(this.session, targetOf(this.session, request));
    this.edit(() => plan.session);
    this.keptOut.add(plan.eraser, this.session);
    return plan;
  }

  edit(edit) {
    const revision = this.session.revision + 1;
    const next = edit(this.session, { revision, at: AT });
    if (next !== this.session)
      this.session = Object.assign(this.keptOut.from(next, this.session), { revision });
  }
}
