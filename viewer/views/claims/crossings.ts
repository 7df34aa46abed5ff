// What a claim or a turn has to do with the project's other canvases, ready to be shown.
import { NONE } from "../../../protocol/base/collections.ts";
import { hasFallen, isRefLink, type ClaimStatus } from "../../../protocol/base/vocabulary.ts";
import type { Origin } from "../../../protocol/graph/elsewhere.ts";
import { isHidden, type Claim, type Graph } from "../../../protocol/graph/graph.ts";
import { settledFromHere } from "../../../protocol/graph/where-we-stand.ts";
import { connectionsOf } from "../../../protocol/graph/words.ts";
import type { Revival } from "../../../protocol/wire/project.ts";
import { t } from "../../messages/index.ts";

/** A claim in a canvas, or else a turn there. */
export type Whereabouts = Origin & { claimId?: string };

export interface Crossing {
  /** `settled` gave the claim its status. */
  kind: "settled" | "linked" | "revived";
  phrase: string;
  /** The other claim's wording. */
  text?: string;
  isFallen?: boolean;
  reason?: string;
  where: Whereabouts;
}

export function crossingsOf(graph: Graph, claim: Claim, revived?: Revival["item"]): Crossing[] {
  const crossings = graph.guests.length > 0 ? linksOf(graph, claim) : [];
  const where = settledIn(claim);
  if (where && !crossings.some(({ kind }) => kind === "settled"))
    crossings.unshift({ kind: "settled", phrase: t.elsewhere.became[changeTo(claim)], where });
  if (revived && !hasFallen(claim))
    crossings.push({ kind: "revived", phrase: t.elsewhere.ruledOut, ...revived });
  return crossings;
}

/** A part that fell with its whole has the whole's story, whatever was said of it before. */
export function settledIn(claim: Claim): Origin | undefined {
  return claim.fellWithId === undefined ? claim.settledIn : undefined;
}

/** A question or a task is open again, and anything else holds again. */
function changeTo({ type, status }: Pick<Claim, "type" | "status">): ClaimStatus | "restored" {
  return status === "active" && type !== "question" && type !== "action" ? "restored" : status;
}

function statusGiven({ type, text, home }: Claim, status: ClaimStatus): Crossing[] {
  const phrase = t.elsewhere.made[changeTo({ type, status })];
  return home ? [{ kind: "linked", phrase, text, where: home }] : [];
}

/** The statuses that a turn gave to other canvases' claims. Its links show at their claims. */
export function crossingsIn(graph: Graph, turnNumber: number): Crossing[] {
  if (graph.refs.length === 0) return NONE;
  return graph.refs.flatMap(({ act, heir, toId = "", turnNumber: saidIn }) => {
    const guest = saidIn === turnNumber && graph.lookup.claims.get(toId);
    if (!guest || isHidden(guest) || isRefLink(act) || act === "unlink") return [];
    return statusGiven(guest, heir ? "superseded" : act);
  });
}

/** Those of all its turns that still hold. */
export function standingCrossings(graph: Graph): Crossing[] {
  return settledFromHere(graph).flatMap(([guest]) =>
    isHidden(guest) ? [] : statusGiven(guest, guest.status),
  );
}

function linksOf(graph: Graph, claim: Claim): Crossing[] {
  const origin = settledIn(claim);
  const settlerId = claim.successorId ?? claim.answerIds.at(-1);
  return connectionsOf(graph, claim, t).flatMap(({ kind, id, type, phrase }): Crossing[] => {
    const guest = kind === "claim" && graph.lookup.claims.get(id);
    if (!guest || !guest.home) return [];
    const link = { phrase, text: guest.text, isFallen: hasFallen(guest) };
    // The user may have gone back to it in a third canvas.
    const claimId = guest.home.canvasId === origin?.canvasId ? guest.home.claimId : undefined;
    return origin && id === settlerId && (type === "supersedes" || type === "answers")
      ? [{ ...link, kind: "settled", where: { ...origin, claimId } }]
      : [{ ...link, kind: "linked", where: guest.home }];
  });
}
