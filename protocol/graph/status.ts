import { hasFallen } from "../base/vocabulary.ts";
import type { Claim, Relation } from "./graph.ts";

/** A superseded answer passes to its successor; one that is dropped or parked answers nothing. */
export function passAnswersOn(claims: ReadonlyMap<string, Claim>): void {
  const heirs = new Map<string, string | undefined>();
  const heirOf = (answerId: string): string | undefined => {
    const chain = new Set([answerId]);
    let heir: string | undefined;
    for (const id of chain) {
      const claim = claims.get(id);
      if (heirs.has(id)) heir = heirs.get(id);
      else if (claim && !hasFallen(claim) && claim.status !== "parked") heir = id;
      else if (claim?.successorId !== undefined) chain.add(claim.successorId);
    }
    for (const id of chain) heirs.set(id, heir);
    return heir;
  };
  for (const claim of claims.values()) {
    if (claim.status !== "answered") continue;
    claim.answerIds = [...new Set(claim.answerIds.flatMap((id) => heirOf(id) ?? []))];
    if (claim.answerIds.length === 0) claim.status = "active";
  }
}

/** After the answers are known: an option that answers a question is chosen. */
export function settleOutcomes(claims: ReadonlyMap<string, Claim>): void {
  for (const claim of claims.values()) {
    if (claim.status !== "active") claim.reports = [];
    if (claim.type !== "option") continue;
    claim.outcome = hasFallen(claim) ? "rejected" : claim.status === "parked" ? "parked" : "open";
  }
  for (const { answerIds } of claims.values()) {
    for (const id of answerIds) {
      const answer = claims.get(id);
      if (answer?.outcome) answer.outcome = "chosen";
    }
  }
}

export function flagFallenPremises(
  fresh: ReadonlyMap<string, Claim>,
  claims: ReadonlyMap<string, Claim>,
  relations: Relation[],
): void {
  for (const { fromId, toId, type, fromTopic, toTopic } of relations) {
    if (
      (type !== "depends_on" && type !== "supports" && type !== "opposes") ||
      fromTopic ||
      toTopic
    )
      continue;
    const claim = fresh.get(type === "depends_on" ? fromId : toId);
    const premise = claims.get(type === "depends_on" ? toId : fromId);
    if (!claim || !premise || !hasFallen(premise)) continue;
    const restsOnIt = type === "opposes" ? claim.outcome === "rejected" : !hasFallen(claim);
    if (restsOnIt && !claim.fallenPremiseIds.includes(premise.id))
      claim.fallenPremiseIds = [...claim.fallenPremiseIds, premise.id];
  }
}
