// Other canvases' claims take part in a graph as guests: they can replace, answer and be rested on.
import { NONE } from "../base/collections.ts";
import { hasFallen, isRefLink, type ClaimStatus } from "../base/vocabulary.ts";
import { claimIdAt, shareAnAnchor } from "../facts/anchors.ts";
import type { Anchor } from "../facts/operations.ts";
import type { Session } from "../facts/session.ts";
import type { ClaimEntry } from "../ledger/claims.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { evidenceIn } from "../ledger/turn-view.ts";
import { isMendedSince, statusFor } from "./claim.ts";
import { proposedIn } from "./decisions.ts";
import type { Elsewhere, Guest, Incoming } from "./elsewhere.ts";
import type { Claim, Ref, Relation } from "./graph.ts";

/** Between a turn's mends, which stand at a half, and the next turn. */
export const AFTER_MENDS = 0.6;
/** Keeps the changes that come between two turns in order. */
const STEP = 1e-6;

/** When something was said elsewhere: by the clock, and among the turns here. */
export interface Moment {
  at: string;
  position: number;
}

export interface Crossings {
  guests: Map<string, Claim>;
  relations: Relation[];
  refs: Ref[];
  /** Where another canvas last said that a claim stands. */
  upheld: Map<string, number>;
  /** When another canvas took a claim in place of something else. */
  chosen: Map<string, Moment>;
}

/** Gives the `fresh` claims the statuses that were set elsewhere, and returns what crosses either way. */
export function meetElsewhere(
  session: Session,
  ledger: Ledger,
  { incoming, targets }: Elsewhere,
  fresh: ReadonlyMap<string, Claim>,
): Crossings {
  const guests = new Map<string, Claim>();
  const relations = new Map<string, Relation>();
  const upheld = new Map<string, number>();
  const chosen = new Map<string, Moment>();
  const entryAt = (anchors: Anchor[] = NONE): ClaimEntry | undefined => {
    const noted = claimIdAt(session, anchors);
    return noted === undefined ? undefined : ledger.claims.find(noted);
  };
  const invite = (guest: Guest): string => {
    if (!guests.has(guest.ref)) guests.set(guest.ref, claimOf(guest));
    return guest.ref;
  };
  const relate = (relation: Relation): void =>
    void relations.set(`${relation.fromId} ${relation.type} ${relation.toId}`, relation);

  const refs = refsIn(ledger).map(({ replacedId, ...ref }) => {
    const guest = targets.find(({ anchors }) => shareAnAnchor(anchors, ref.anchors))?.guest;
    const { fromId, act: type, turnNumber, evidence } = ref;
    const toId = guest && invite(guest);
    if (toId && fromId !== undefined && isRefLink(type))
      relate({ fromId, toId, type, turnNumber, quoteStart: evidence?.start });
    const target = guests.get(toId ?? "");
    if (target && fromId !== undefined) {
      if (type === "supersedes" && target.status === "superseded") target.successorId = fromId;
      if (type === "answers" && target.status === "answered")
        target.answerIds = [...target.answerIds, fromId];
    }
    if (toId && replacedId !== undefined && !guest.isLeftOut) {
      relate({ fromId: toId, toId: replacedId, type: "supersedes", turnNumber });
      replaceBy(toId, fresh.get(replacedId), turnNumber);
    }
    return { ...ref, toId };
  });
  for (const change of incoming) {
    const { act, origin } = change;
    const [entry, heir] = [entryAt(change.anchors), entryAt(change.heir)];
    // The two may have been merged since.
    if (!entry || entry === heir) continue;
    // A canvas's own claim is no guest of it.
    const by = heir ? undefined : change.by;
    const turnNumber = session.turns.findLastIndex(({ at }) => at <= origin.at) + 1;
    if (by && isRefLink(act)) relate({ fromId: invite(by), toId: entry.id, type: act, turnNumber });
    const claim = fresh.get(entry.id);
    if (!claim || isMendedSince(claim, origin.at)) continue;
    // What one turn says elsewhere shares a position.
    const position =
      turnNumber + AFTER_MENDS + incoming.findIndex((each) => each.origin.at === origin.at) * STEP;
    const bornAt = proposedIn(claim) ?? 0;
    const settledAt = Math.max(entry.restoredAt, ledger.statuses.of(entry.id)?.at ?? 0);
    // An answer may be older than its question, and stands beside a later one.
    if (by && act === "answers" && claim.status === "answered")
      claim.answerIds = [...claim.answerIds, by.ref];
    if (position > settledAt && (position > bornAt || act === "answers")) {
      settle(claim, change, position, heir?.id ?? by?.ref);
      if (act === "active") upheld.set(claim.id, position);
      if (change.isChosen) chosen.set(claim.id, { at: origin.at, position });
      else if (claim.status !== "active") chosen.delete(claim.id);
    }
  }
  return { guests, relations: [...relations.values()], refs, upheld, chosen };
}

/** For a claim that a turn took back in returning to a guest, unless something later has changed it. */
function replaceBy(guestId: string, claim: Claim | undefined, turnNumber: number): void {
  if (claim?.status !== "retracted" || claim.fellAt !== turnNumber) return;
  [claim.status, claim.successorId] = ["superseded", guestId];
  claim.statusQuotes = claim.statusQuotes.map((each) =>
    each.turnNumber === turnNumber ? { ...each, status: "superseded" } : each,
  );
}

type SaidRef = Ref & { replacedId?: string };

/** Those that still count: their claim shows, and no `unlink` came after. */
function refsIn({ refs: said, claims }: Ledger): SaidRef[] {
  let refs: SaidRef[] = [];
  const shownId = (id?: string): string | undefined => id && claims.find(id)?.id;
  for (const { operation, turn } of said) {
    const { act, anchors, heir, isChosen, quote } = operation;
    const [fromId, replacedId] = [shownId(operation.fromId), shownId(operation.replacedId)];
    if (operation.fromId !== undefined && fromId === undefined) continue;
    const isUnlinked = (ref: Ref): boolean =>
      (ref.act === "contradicts" || ref.act === "depends_on") &&
      ref.fromId === fromId &&
      shareAnAnchor(ref.anchors, anchors);
    const evidence = quote && evidenceIn(turn, quote);
    const ref = { act, anchors, fromId, replacedId, heir, isChosen, evidence };
    if (act === "unlink") refs = refs.filter((each) => !isUnlinked(each));
    else refs.push({ ...ref, turnNumber: turn.number });
  }
  return refs;
}

function settle(claim: Claim, { act, origin }: Incoming, position: number, byId?: string): void {
  if (act === "contradicts" || act === "depends_on" || act === "unlink") return;
  const status: ClaimStatus =
    act === "supersedes" ? "superseded" : act === "answers" ? "answered" : act;
  if (act !== "answers" || claim.status !== "answered")
    claim.answerIds = act === "answers" && byId ? [byId] : NONE;
  claim.status = statusFor(claim.type, status);
  claim.successorId = act === "supersedes" ? byId : undefined;
  claim.fellAt = hasFallen(claim) ? position : undefined;
  claim.statusEvidence = undefined;
  claim.settledIn = origin;
}

function claimOf(guest: Guest): Claim {
  const { ref, claimId, text, type, status, outcome, origin } = guest;
  return {
    id: ref,
    text,
    type,
    status,
    outcome,
    primaryTopicId: "",
    relatedTopicIds: NONE,
    author: "user",
    evidence: NONE,
    proposals: NONE,
    reports: NONE,
    earlierWordings: NONE,
    mergedIds: NONE,
    lastTurn: 0,
    answerIds: NONE,
    statusQuotes: NONE,
    fellAt: guest.isGone ? 0 : undefined,
    fallenPremiseIds: NONE,
    mends: NONE,
    mark: guest.isHidden ? "hidden" : undefined,
    home: { ...origin, claimId, hasHeir: guest.hasHeir },
  };
}
