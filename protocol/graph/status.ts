import { hasFallen } from "../base/vocabulary.ts";
import type { Statuses } from "../ledger/statuses.ts";
import { isMendedSince } from "./claim.ts";
import type { Claim, Relation } from "./graph.ts";
import { AFTER_MENDS, type Crossings, type Moment } from "./guests.ts";
import { settleParts } from "./parts.ts";

/** A superseded answer passes to its successor; one that is dropped or parked answers nothing. */
export function passAnswersOn(claims: ReadonlyMap<string, Claim>): void {
  const heirs = new Map<string, string | undefined>();
  const heirOf = (answerId: string): string | undefined => {
    const chain = new Set([answerId]);
    let heir: string | undefined;
    for (const id of chain) {
      const claim = claims.get(id);
      if (heirs.has(id)) heir = heirs.get(id);
      // A guest's successor is not known here, so it stands in for that.
      else if (claim?.home?.hasHeir) heir = id;
      else if (claim && !hasFallen(claim) && claim.status !== "parked") heir = id;
      else if (claim?.successorId !== undefined) chain.add(claim.successorId);
    }
    for (const id of chain) heirs.set(id, heir);
    return heir;
  };
  for (const claim of claims.values()) {
    if (claim.status !== "answered" || claim.home) continue;
    claim.answerIds = [...new Set(claim.answerIds.flatMap((id) => heirOf(id) ?? []))];
    if (claim.answerIds.length === 0) claim.status = "active";
  }
}

/** After the answers are known: an option that answers a question is chosen. */
export function settleOutcomes(
  claims: ReadonlyMap<string, Claim>,
  relations: Relation[],
  statuses: Statuses,
  { refs, chosen }: Crossings,
): void {
  for (const claim of claims.values()) {
    if (claim.status !== "active") claim.reports = [];
    if (claim.type !== "option" || claim.home) continue;
    claim.outcome = hasFallen(claim) ? "rejected" : claim.status === "parked" ? "parked" : "open";
  }
  for (const [id, choice] of chosen) {
    const option = claims.get(id);
    if (option?.outcome !== "open") continue;
    const questions = relations.flatMap(({ fromId, toId, type }) =>
      fromId === id && (type === "option_for" || type === "answers")
        ? (claims.get(toId) ?? [])
        : [],
    );
    if (!questions.some((each) => hasChangedSince(each, choice, statuses)))
      option.outcome = "chosen";
  }
  for (const { answerIds } of claims.values()) {
    for (const id of answerIds) {
      const answer = claims.get(id);
      if (answer?.outcome && !answer.home) answer.outcome = "chosen";
    }
  }
  // The other canvas may be gone, and the user chose it all the same.
  for (const { act, fromId = "", toId = "" } of refs) {
    const [option, target] = [claims.get(fromId), claims.get(toId)];
    const chooses = act === "answers" ? target?.status !== "active" : act === "supersedes";
    if (chooses && option?.outcome === "open") option.outcome = "chosen";
  }
  // An option that was chosen once, and is no longer, has not been rejected. What rested on it is shaken all the same.
  for (const { fromId, toId, type, reported, turnNumber } of relations) {
    const option = type === "answers" && !reported ? claims.get(fromId) : undefined;
    if (option?.home || (option?.outcome !== "open" && option?.outcome !== "parked")) continue;
    const settledId = option.outcome === "open" ? toId : fromId;
    const settled = claims.get(settledId);
    const isHere = !settled?.settledIn && !settled?.home;
    option.fellAt = isHere ? statuses.of(settledId)?.at : turnNumber + AFTER_MENDS;
  }
  settleParts(claims);
}

/** A choice that was made elsewhere lasts until its question is reopened, or settled anew. */
function hasChangedSince(question: Claim, { at, position }: Moment, statuses: Statuses): boolean {
  return (
    isMendedSince(question, at) ||
    (statuses.of(question.id)?.at ?? 0) > position ||
    (question.status === "active" && (question.settledIn?.at ?? "") > at)
  );
}

export function flagFallenPremises(
  fresh: ReadonlyMap<string, Claim>,
  claims: ReadonlyMap<string, Claim>,
  relations: Relation[],
): void {
  for (const { fromId, toId, type, fromTopic, toTopic } of relations) {
    const needs =
      type === "depends_on" || (type === "part_of" && claims.get(fromId)?.type === "action");
    if ((!needs && type !== "supports" && type !== "opposes") || fromTopic || toTopic) continue;
    const [claim, premise] = [fresh.get(needs ? fromId : toId), claims.get(needs ? toId : fromId)];
    if (
      !claim ||
      claim.home ||
      !premise ||
      !(needs ? premise.fellAt !== undefined : hasFallen(premise))
    )
      continue;
    const restsOnIt = type === "opposes" ? claim.outcome === "rejected" : !hasFallen(claim);
    if (restsOnIt && !claim.fallenPremiseIds.includes(premise.id))
      claim.fallenPremiseIds = [...claim.fallenPremiseIds, premise.id];
  }
}
